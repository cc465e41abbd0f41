import { createHash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** The generator's 128 bits, as four integers. */
export type RandomState = readonly number[];

/** What is published before a game, so that the seed can be checked after it. */
export const seedHash = (seed: string): string => createHash('sha256').update(seed).digest('hex');

/** A seed for a deal that several teams play: each reshuffle orders their piles alike, whatever else is in them. */
export const matchedSeed = (seed: string): string => `matched-${seedHash(`matched:${seed}`).slice(0, 32)}`;

export const matchesReshuffles = (seed: string): boolean => /^matched-[0-9a-f]{32}$/.test(seed);

export function seedRandom(seed: string): RandomState {
  // The prefix keeps this apart from `seedHash`, which would otherwise give away every shuffle.
  const digest = createHash('sha256').update(`shuffle:${seed}`).digest();
  return [0, 4, 8, 12].map((offset) => digest.readInt32BE(offset));
}

/** Draws on a copy of a saved state. */
export class Dice {
  private readonly generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(state: RandomState) {
    this.generator = xoroshiro128plusFromState(state);
  }

  get state(): RandomState {
    return this.generator.getState();
  }

  /** A whole number from 0 up to, but not including, the limit. */
  below(limit: number): number {
    return uniformInt(this.generator, 0, limit - 1);
  }

  /** The way that this draws is part of the game file format. */
  shuffle<T>(cards: readonly T[]): T[] {
    const shuffled = [...cards];
    for (let place = 0; place < shuffled.length; place += 1) {
      let index = place + this.below(shuffled.length - place);
      const card = shuffled[index] as T;
      for (; index > place; index -= 1) shuffled[index] = shuffled[index - 1] as T;
      shuffled[place] = card;
    }
    return shuffled;
  }
}
