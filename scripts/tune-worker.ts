import { decide } from '../src/advisor/bot/decide.js';
import { playOn } from '../src/advisor/bot/self-play.js';
import { WEIGHTS, type Weights } from '../src/advisor/bot/weights.js';
import { type Deal, deal, type Game, MAX_OUTBREAKS, seatsOf, turnsLeft } from '../src/engine/index.js';

export interface Duel {
  readonly terms: Deal;
  readonly budget: number;
  readonly sides: readonly Weights[];
}

export interface Outcome {
  readonly isWon: boolean;
  readonly score: number;
}

/** Near misses and easy wins count too, since they say more than the bare result. */
function scoreOf(game: Game): number {
  if (game.status !== 'won') return 0.15 * game.cured.length - 0.015 * Math.min(10, turnsLeft(game));
  return 0.85 + 0.025 * Math.min(6, turnsLeft(game)) + 0.025 * Math.min(5, MAX_OUTBREAKS - game.outbreaks);
}

/** Plays the same deal once with each side's weights. */
export function duel({ terms, budget, sides }: Duel): Outcome[] {
  const start = deal(terms).game;
  return sides.map((side) => {
    // A copy of the usual weights is read much faster than an object that came in a message.
    const weights = Object.assign({ ...WEIGHTS }, side);
    const mind = { weights, network: null, usable: seatsOf(start), meter: { positions: 0 } };
    const { game } = playOn(start, (state, seat) => decide(state, { ...mind, seat }, budget));
    return { isWon: game.status === 'won', score: scoreOf(game) };
  });
}
