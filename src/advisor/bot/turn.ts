import { apply, type Game, isAction, type Move, RULES, reveals, type Verb, waitingFor } from '../../engine/index.js';
import { type BotContext, outlookOf } from './model/outlook.js';
import { ModelPosition } from './model/position.js';
import { search } from './model/search.js';
import { MODELLED } from './model/successors.js';
import { bestForm, bestOf, isPermitted, openVerbs } from './trial.js';
import { judge } from './value/judge.js';

/** So that a move which changes nothing of worth is not made. */
const MARGIN = 0.01;
/** The share of the budget that the network gets to see, which takes far longer over a position than the terms do. */
const JUDGED = 0.02;

/** The rest of an action phase, without its `end`. It may hold the discards that the model expects. */
export interface Plan {
  readonly moves: readonly Move[];
  readonly value: number;
}

/** The imagined game before each move and after the last, as far as the moves are legal and permitted. */
export function statesOf(game: Game, moves: readonly Move[], context: BotContext): Game[] {
  const states = [game];
  let state = game;
  for (const move of moves) {
    const result = apply(state, move);
    if (!result.ok || !isPermitted(state, move, context)) break;
    state = result.game;
    states.push(state);
    if (result.facts.some(reveals) || waitingFor(state)?.for !== 'action') break;
  }
  return states;
}

export function modelPlans(game: Game, context: BotContext, budget: number, count: number, ahead = 0): Plan[] {
  const outlook = outlookOf(game, context, ahead);
  const shortlist = context.network ? Math.max(count, Math.ceil(budget * JUDGED)) : count;
  return search(outlook, ModelPosition.of(outlook), budget, shortlist, context.meter)
    .map((end) => ({ end, value: judge(context, outlook, end, end.value) }))
    .sort((a, b) => b.value - a.value)
    .slice(0, count)
    .map(({ end, value }) => ({ moves: end.moves, value }));
}

/** The best way to work a move that the model does not know into a plan, at its start or wherever the move opens up. */
function withOtherMove(game: Game, plan: Plan, context: BotContext, budget: number): Plan | null {
  const states = statesOf(game, plan.moves, context);
  const tried = new Set<Verb>();
  const options = states.flatMap((state, index) => {
    if (waitingFor(state)?.for !== 'action') return [];
    return openVerbs(state, context).map(({ seat, verb }): Plan | null => {
      const isLast = index === plan.moves.length && !isAction(verb);
      if (MODELLED.has(verb) || RULES[verb].softensInfection || (tried.has(verb) && !isLast)) return null;
      tried.add(verb);
      const trial = bestForm(state, seat, { verb }, context);
      if (!trial) return null;
      const [rest] = waitingFor(trial.game)?.for === 'action' ? modelPlans(trial.game, context, budget, 1) : [];
      return {
        moves: [...plan.moves.slice(0, index), trial.move, ...(rest?.moves ?? [])],
        value: (rest ?? trial).value,
      };
    });
  });
  return bestOf(options);
}

/** The best plans for the rest of the action phase, best first. */
export function plansFor(game: Game, context: BotContext, budget: number, count: number): Plan[] {
  const plans = modelPlans(game, context, budget, count);
  const [best] = plans;
  const other = best && withOtherMove(game, best, context, budget / 2);
  if (!other || other.value <= best.value + MARGIN) return plans;

  // Another such move may be worth making after this one.
  const fixed = other.moves.slice(
    0,
    other.moves.findIndex(({ verb }) => !MODELLED.has(verb) && verb !== 'discard') + 1,
  );
  const state = statesOf(game, fixed, context)[fixed.length];
  const [rest] = state && waitingFor(state)?.for === 'action' ? plansFor(state, context, budget / 2, 1) : [];
  const better = rest && rest.value > other.value ? { moves: [...fixed, ...rest.moves], value: rest.value } : other;
  return [better, ...plans];
}
