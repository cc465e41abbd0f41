import { type Game, isWindow, type Move, type Seat, waitingFor } from '../../engine/index.js';
import { owedMove, windowMoves } from './answers.js';
import { rankedPlans } from './look-ahead.js';
import type { Mind } from './model/outlook.js';
import { playable, statesOf } from './turn.js';

/** Spare plans, in case the engine knows a rule that the model does not. */
const PLANS = 4;

/** The best plan as far as the engine accepts it. */
export function turnMoves(game: Game, mind: Mind, budget: number): Move[] {
  const plans = rankedPlans(game, mind, budget, PLANS);
  for (const plan of plans) {
    const moves = playable(game, plan, mind);
    if (moves) return moves;
  }
  const moves = plans[0]?.moves ?? [];
  return [...moves.slice(0, statesOf(game, moves, mind).length - 1), { verb: 'end' }];
}

/** What the seat does now in an imagined game; nothing if it is not waited for. */
export function decide(game: Game, seat: Seat, mind: Mind, budget: number): Move[] {
  const waiting = waitingFor(game);
  if (!waiting) return [];
  if (isWindow(waiting.for)) return windowMoves(game, waiting.for, mind);
  if (waiting.seat !== seat) return [];
  if (waiting.for === 'action') return turnMoves(game, mind, budget);
  const move = owedMove(game, seat, mind);
  return move ? [move] : [];
}
