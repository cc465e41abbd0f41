import { createHash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** The generator's 128 bits, as four integers. */
export type RandomState = readonly number[];

/** What is published before a game, so that the seed can be checked after it. */
export const seedHash = (seed: string): string => createHash('sha256').update(seed).digest('hex');

export function seedRandom(seed: string): RandomState {
  // The prefix keeps this apart from `seedHash`, which would otherwise give away every shuffle.
  const digest = createHash('sha256').update(`shuffle:${seed}`).digest();
  return [0, 4, 8, 12].map((offset) => digest.readInt32BE(offset));
}

export function shuffle<T>(cards: readonly T[], state: RandomState): [shuffled: T[], next: RandomState] {
  const generator = xoroshiro128plusFromState(state);
  const rest = [...cards];
  const shuffled: T[] = [];
  while (rest.length > 0) shuffled.push(...rest.splice(uniformInt(generator, 0, rest.length - 1), 1));
  return [shuffled, generator.getState()];
}
