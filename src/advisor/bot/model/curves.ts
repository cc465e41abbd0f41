import { ACTIONS_A_TURN } from '../../../engine/index.js';
import type { Weights } from '../weights.js';
import { FAR, SUIT_SIZE } from './atlas.js';

/** The most cards that a cure can take. */
export const MOST_LACKING = 6;

/** Tables that follow from the weights alone. All but the last are by distance in actions. */
export interface Curves {
  readonly cover: readonly number[];
  /** How promising a meeting place is for whichever of two seats moves first, and for the other. */
  readonly meetFirst: readonly number[];
  readonly meetSecond: readonly number[];
  readonly meetAnywhere: readonly number[];
  /** By the number of cards of a suit that the team can still afford to lose. */
  readonly scarcity: readonly number[];
}

const table = (length: number, value: (index: number) => number): number[] =>
  Array.from({ length }, (_, index) => value(index));

function draw(weights: Weights): Curves {
  const meeting = (steps: number, fade: number): number =>
    Math.exp(-fade * steps - (steps >= ACTIONS_A_TURN ? weights.meetingOutOfReach : 0));
  return {
    cover: table(FAR, (steps) => weights.cover * Math.exp(-weights.coverFade * steps)),
    meetFirst: table(FAR, (steps) => meeting(steps, weights.meetingFadeFirst)),
    meetSecond: table(
      FAR,
      (steps) => meeting(steps, weights.meetingFadeSecond) / (steps > 0 ? 1 + weights.meetingNotThere : 1),
    ),
    meetAnywhere: table(FAR, (steps) => meeting(steps, weights.meetingAnywhereFade)),
    scarcity: table(SUIT_SIZE, (spare) => weights.noSpareCard * Math.exp(-weights.spareCardFade * spare)),
  };
}

const drawn = new WeakMap<Weights, Curves>();

export function curvesOf(weights: Weights): Curves {
  const curves = drawn.get(weights) ?? draw(weights);
  drawn.set(weights, curves);
  return curves;
}

/** The chance to draw at least 0, 1, 2… cards, for a seat that gets each of `toCome` cards with the chance `share`. */
export function drawChances(toCome: number, share: number): number[] {
  const chance = Math.min(share, 0.99);
  const chances = [1];
  let exactly = (1 - chance) ** toCome;
  for (let drawn = 0; drawn <= MOST_LACKING; drawn += 1) {
    chances.push((chances[drawn] ?? 0) - exactly);
    exactly *= ((toCome - drawn) / (drawn + 1)) * (chance / (1 - chance));
  }
  return chances;
}

/** What a cure costs by the cards lacking. A card costs more the less likely the seat is to draw it. */
export function lackCosts(weights: Weights, chances: readonly number[]): number[] {
  const steps = [weights.lacksOne, weights.lacksTwo, weights.lacksThree, weights.lacksFour];
  const costs = [weights.uncured];
  for (let lacking = 0; lacking <= MOST_LACKING; lacking += 1) {
    const tooFew = 1 - (chances[lacking + 1] ?? 0);
    costs.push((costs[lacking] ?? 0) + (steps[lacking] ?? weights.lacksMore) + weights.unlikelyDraw * tooFew);
  }
  return costs;
}
