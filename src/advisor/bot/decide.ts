import { type Game, isWindow, type Move, waitingFor } from '../../engine/index.js';
import { owedMove, windowMoves } from './answers.js';
import { rankedPlans } from './look-ahead.js';
import type { Mind } from './model/outlook.js';
import { type Plan, statesOf } from './turn.js';

/** Spare plans, in case the engine knows a rule that the model does not. */
const PLANS = 4;

/** A plan up to `end`, or up to a move that shows a card or leaves the choice to someone else. Null if it is refused. */
export function carryOut(game: Game, { moves }: Plan, mind: Mind, budget: number): Move[] | null {
  const states = statesOf(game, moves, mind);
  const made = moves.slice(0, states.length - 1);
  const state = states.at(-1) ?? game;
  const waiting = waitingFor(state);
  if (state.known !== game.known || waiting?.seat !== mind.seat) return made;
  if (waiting.for === 'action') return made.length === moves.length ? [...made, { verb: 'end' }] : null;
  return [...made, ...restOfTurn(state, mind, budget / 2)];
}

function restOfTurn(game: Game, mind: Mind, budget: number): Move[] {
  if (waitingFor(game)?.for !== 'action') {
    const move = owedMove(game, mind.seat, mind);
    const state = move && statesOf(game, [move], mind)[1];
    if (!state) return [];
    const goesOn = state.known === game.known && waitingFor(state)?.seat === mind.seat;
    return [move, ...(goesOn ? restOfTurn(state, mind, budget) : [])];
  }
  const plans = rankedPlans(game, mind, budget, PLANS);
  for (const plan of plans) {
    const moves = carryOut(game, plan, mind, budget);
    if (moves) return moves;
  }
  const moves = plans[0]?.moves ?? [];
  return [...moves.slice(0, statesOf(game, moves, mind).length - 1), { verb: 'end' }];
}

/** What the thinking seat does now in an imagined game; nothing if it is not waited for. */
export function decide(game: Game, mind: Mind, budget: number): Move[] {
  const waiting = waitingFor(game);
  if (!waiting) return [];
  if (isWindow(waiting.for)) return windowMoves(game, waiting.for, mind);
  if (waiting.seat !== mind.seat) return [];
  if (waiting.for === 'action') return restOfTurn(game, mind, budget);
  const move = owedMove(game, mind.seat, mind);
  return move ? [move] : [];
}
