import { apply, asTurnOf, type Game, publicView, seatsOf, turnsLeft, waitingFor } from '../../engine/index.js';
import { harmNow, WON } from './model/evaluate.js';
import { type BotContext, outlookOf } from './model/outlook.js';
import { ModelPosition } from './model/position.js';
import { modelPlans, type Plan, plansFor } from './turn.js';

// The best plans are followed through the teammates' turns, to see what each of them sets up. No card is drawn or
// turned on the way: each infection step is charged at its expected harm, so there is no luck to average out.

/** With less than this, the positions are better spent on the turn itself. */
export const LEAST_FOR_LOOK_AHEAD = 5000;
const SHARE_OF_OWN_TURN = 0.2;
const MOST_TURNS = 4;
/** The share of the lines that is followed one turn further. */
const SURVIVORS = 0.6;
/** So that a sooner win is preferred. */
const TURN_OF_DELAY = 10;

/** A plan, and the turns that would follow it. */
interface Continuation {
  readonly plan: Plan;
  /** After the last turn's actions; null where the line cannot go on. */
  readonly game: Game | null;
  /** The harm of the infection steps passed so far. */
  readonly harm: number;
  /** The value after the last turn. */
  readonly latest: number;
  /** A weighted mean of the values after each turn. */
  readonly value: number;
}

function after(game: Game, { moves }: Plan): Game | null {
  let state = game;
  for (const move of moves) {
    const result = apply(state, move);
    if (!result.ok) return null;
    state = result.game;
  }
  return waitingFor(state)?.for === 'action' ? state : null;
}

function extend(line: Continuation, context: BotContext, budget: number, ahead: number): Continuation {
  const { game, plan } = line;
  const { nextTurn } = context.weights;
  const share =
    nextTurn ** ahead / Array.from({ length: ahead + 1 }, (_, turn) => nextTurn ** turn).reduce((a, b) => a + b);
  const blend = (latest: number): number => line.value + share * (latest - line.value);
  if (!game) return { ...line, value: blend(line.latest) };

  const outlook = outlookOf(game, context, ahead - 1);
  const harm = line.harm + harmNow(outlook, ModelPosition.of(outlook));
  const next = { ...asTurnOf(publicView(game), (game.active + 1) % game.players.length), hidden: game.hidden };
  const [reply] = modelPlans(next, context, budget, 1, ahead) as [Plan];
  const latest = (reply.value >= WON ? WON - TURN_OF_DELAY * ahead : reply.value) - harm;
  return { plan, game: after(next, reply), harm, latest, value: blend(latest) };
}

/** At least `count` plans for the rest of the action phase where there are so many, best first. */
export function rankedPlans(game: Game, context: BotContext, budget: number, count: number): Plan[] {
  const depth = Math.min(MOST_TURNS, turnsLeft(game) - 1, game.players.length);
  if (budget < LEAST_FOR_LOOK_AHEAD || depth < 1) return plansFor(game, context, budget, count);
  const width = Math.round(Math.sqrt(budget) / 12);
  const plans = plansFor(game, context, budget * SHARE_OF_OWN_TURN, Math.max(width, count));
  if ((plans[0]?.value ?? WON) >= WON) return plans;

  const widths = Array.from({ length: depth }, (_, turn) => Math.max(2, Math.round(width * SURVIVORS ** turn)));
  const each = (budget * (1 - SHARE_OF_OWN_TURN)) / widths.reduce((a, b) => a + b);
  // On their own turns, the others do as they like.
  const team = { ...context, usable: seatsOf(game) };
  let lines = plans
    .slice(0, width)
    .map((plan): Continuation => ({ plan, game: after(game, plan), harm: 0, latest: plan.value, value: plan.value }));
  if (lines[0]?.game === null) return plans;
  lines = lines.filter((line) => line.game !== null);
  let dropped: Continuation[] = [];
  widths.forEach((kept, turn) => {
    dropped = [...lines.slice(kept), ...dropped];
    lines = lines
      .slice(0, kept)
      .map((line) => extend(line, team, each, turn + 1))
      .sort((a, b) => b.value - a.value);
  });
  return [...[...lines, ...dropped].map(({ plan }) => plan), ...plans.slice(width)];
}
