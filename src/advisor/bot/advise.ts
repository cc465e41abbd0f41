import { imagine, waitingFor } from '../../engine/index.js';
import type { Advice, Situation } from './advice.js';
import { decide } from './decide.js';
import type { Mind } from './model/outlook.js';
import { reasonsFor } from './reasons.js';
import { plansFor, playable } from './turn.js';
import { WEIGHTS } from './weights.js';

export const DEFAULT_BUDGET = 10_000;
const HINTS = 3;

const mindOf = ({ seat, willing }: Situation): Mind => ({
  weights: WEIGHTS,
  usable: [...new Set([seat, ...willing])].sort(),
  meter: { positions: 0 },
});

/** The moves for whatever the game waits for from the seat. No moves means passing. */
export function advise(situation: Situation): Advice {
  const { view, seat, budget = DEFAULT_BUDGET } = situation;
  const game = imagine(view, 'advice');
  const mind = mindOf(situation);
  const moves = decide(game, seat, mind, budget);
  return { moves, reasons: reasonsFor(game, moves, mind) };
}

/** The best few plans for the seat's actions, each with another purpose. At any other wait, just the advice. */
export function hints(situation: Situation): Advice[] {
  const { view, seat, budget = DEFAULT_BUDGET } = situation;
  const best = advise(situation);
  const waiting = waitingFor(view);
  if (waiting?.for !== 'action' || waiting.seat !== seat) return best.moves.length > 0 ? [best] : [];
  const game = imagine(view, 'advice');
  const mind = mindOf(situation);
  const found = new Map([[JSON.stringify(best.reasons), best]]);
  for (const plan of plansFor(game, mind, budget, 60)) {
    if (found.size === HINTS) break;
    const moves = playable(game, plan, mind);
    const reasons = moves && reasonsFor(game, moves, mind);
    if (moves && reasons && !found.has(JSON.stringify(reasons))) found.set(JSON.stringify(reasons), { moves, reasons });
  }
  return [...found.values()];
}
