import { type Game, isWindow, type Move, waitingFor } from '../../engine/index.js';
import { owedMove, windowMoves } from './answers.js';
import { rankedPlans } from './look-ahead.js';
import type { BotContext } from './model/outlook.js';
import { type Plan, statesOf } from './turn.js';

/** Spare plans, in case the engine knows a rule that the model does not. */
const PLANS = 4;

/** A plan up to `end`, or up to a move that shows a card or leaves the choice to someone else. Null if it is refused. */
export function carryOut(game: Game, { moves }: Plan, context: BotContext, budget: number): Move[] | null {
  const states = statesOf(game, moves, context);
  const made = moves.slice(0, states.length - 1);
  const state = states.at(-1) ?? game;
  const waiting = waitingFor(state);
  if (state.known !== game.known || waiting?.seat !== context.seat) return made;
  if (waiting.for === 'action') return made.length === moves.length ? [...made, { verb: 'end' }] : null;
  return [...made, ...restOfTurn(state, context, budget / 2)];
}

function restOfTurn(game: Game, context: BotContext, budget: number): Move[] {
  if (waitingFor(game)?.for !== 'action') {
    const move = owedMove(game, context.seat, context);
    const state = move && statesOf(game, [move], context)[1];
    if (!state) return [];
    const goesOn = state.known === game.known && waitingFor(state)?.seat === context.seat;
    return [move, ...(goesOn ? restOfTurn(state, context, budget) : [])];
  }
  const plans = rankedPlans(game, context, budget, PLANS);
  for (const plan of plans) {
    const moves = carryOut(game, plan, context, budget);
    if (moves) return moves;
  }
  const moves = plans[0]?.moves ?? [];
  return [...moves.slice(0, statesOf(game, moves, context).length - 1), { verb: 'end' }];
}

/** What the thinking seat does now in an imagined game; nothing if it is not waited for. */
export function decide(game: Game, context: BotContext, budget: number): Move[] {
  const waiting = waitingFor(game);
  if (!waiting) return [];
  if (isWindow(waiting.for)) return windowMoves(game, waiting.for, context);
  if (waiting.seat !== context.seat) return [];
  if (waiting.for === 'action') return restOfTurn(game, context, budget);
  const move = owedMove(game, context.seat, context);
  return move ? [move] : [];
}
