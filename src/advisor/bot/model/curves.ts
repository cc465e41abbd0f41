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

/**
 * What a cure costs by the cards lacking, for a seat that gets each of `toCome` cards with the chance `share`.
 * A card costs more the less likely the seat is to draw it.
 */
export function lackCosts(weights: Weights, toCome: number, share: number): number[] {
  const steps = [weights.lacksOne, weights.lacksTwo, weights.lacksThree, weights.lacksFour];
  const chance = Math.min(share, 0.99);
  const costs = [weights.uncured];
  let exactly = (1 - chance) ** toCome;
  let tooFew = 0;
  for (let lacking = 0; lacking <= MOST_LACKING; lacking += 1) {
    tooFew += exactly;
    costs.push((costs[lacking] ?? 0) + (steps[lacking] ?? weights.lacksMore) + weights.unlikelyDraw * tooFew);
    exactly *= ((toCome - lacking) / (lacking + 1)) * (chance / (1 - chance));
  }
  return costs;
}
