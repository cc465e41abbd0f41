import {
  type Game,
  type HandCard,
  imagine,
  type Move,
  type PublicView,
  type Seat,
  seatsOf,
  waitingFor,
} from '../../engine/index.js';
import { type Concern, concernKey } from '../concerns.js';
import { rehearse } from '../rehearse.js';
import type { TeamPlan } from '../team-plan.js';
import type { Reason } from './advice.js';
import { contextOf, IMAGINED } from './advise.js';
import { discardOptions } from './answers.js';
import type { BotContext } from './model/outlook.js';
import { reasonsFor } from './reasons.js';
import { worthOf } from './trial.js';
import { modelPlans, type Plan } from './turn.js';
import { chanceOn } from './value/chance.js';
import { LOG_ODDS } from './value/judge.js';
import { TRAINED } from './value/trained.js';

/** Small, since it runs while a table is deciding: a few milliseconds. */
const BUDGET = 300;
/** A game that the bot gives up on still matters to its players. */
const LEAST_CHANCE = 0.1;
/** A large shortfall is only known roughly. */
const LEEWAY = 1.25;

interface Shortfall {
  /** In log odds of winning, and never negative. */
  readonly by: number;
  /** Of winning, after the moves. */
  readonly chance: number;
}

interface PlanShortfall extends Shortfall {
  /** What the best turn sees to, and the moves do not. */
  readonly concern: Concern;
}

/** The chance of winning that a shortfall costs, beyond the part of it that was accepted. */
export function costOf({ by, chance }: Shortfall, accepted = 0): number {
  const from = Math.max(chance, LEAST_CHANCE);
  return from / (from + (1 - from) * Math.exp(LEEWAY * accepted - by)) - from;
}

function bestPlan(game: Game, context: BotContext, isOver = false): Plan {
  const [plan] = !isOver && waitingFor(game)?.for === 'action' ? modelPlans(game, context, BUDGET, 1) : [];
  return plan ?? { moves: [], value: worthOf(game, context) };
}

function concernsIn(reason: Reason): Concern[] {
  switch (reason.kind) {
    case 'passes-card':
    case 'meets':
      return [{ kind: 'card', city: reason.card, to: reason.to }];
    case 'defuses':
      return reason.cities.map((city) => ({ kind: 'threat', city }));
    case 'treats':
    case 'shields':
      return reason.cities.map((city) => ({ kind: 'cubes', city }));
    case 'approaches':
      return [{ kind: 'cubes', city: reason.city }];
    case 'heads-for-station':
      return [{ kind: 'station', colour: reason.colour }];
    default:
      return [];
  }
}

/** How far the active player's moves fall short of the best turn that a quick search finds with the `partners`' help. */
export function shortfallOf(
  view: PublicView,
  moves: readonly Move[],
  teamPlan: TeamPlan,
  partners: readonly Seat[],
): PlanShortfall {
  // An event is no news to a plan, since its holder can play it whatever the plan is.
  const context = { ...contextOf({ view, seat: view.active, willing: partners, teamPlan }), keepsEvents: true };
  const game = imagine(view, IMAGINED);
  const best = bestPlan(game, context);
  const after = rehearse(view, moves);
  const played = imagine(after.view, IMAGINED);
  // Actions that the moves leave over are still their player's to use.
  const own = bestPlan(played, context, after.reachesUnseen);
  const seenTo = (line: readonly Move[]): Concern[] => reasonsFor(game, line, context).flatMap(concernsIn);
  const shared = seenTo(moves).map(concernKey);
  return {
    by: Math.max(0, best.value - own.value) / LOG_ODDS,
    chance: chanceOn(played, TRAINED, context),
    concern: seenTo(best.moves).find((concern) => !shared.includes(concernKey(concern))) ?? { kind: 'outdated' },
  };
}

/** How far discarding each card falls short of the seat's best way back under its hand limit, the least first. */
export function discardShortfalls(
  view: PublicView,
  seat: Seat,
  cards: readonly HandCard[],
  teamPlan: TeamPlan,
): (Shortfall & { readonly card: HandCard })[] {
  const context = contextOf({ view, seat, willing: seatsOf(view), ownEventsOnly: true, teamPlan });
  const game = imagine(view, IMAGINED);
  const options = discardOptions(game, seat, context);
  const chance = chanceOn(game, TRAINED, context);
  return options.flatMap(({ move, value }) => {
    const card = cards.find((each) => move.verb === 'discard' && each === move.card);
    return card ? [{ card, chance, by: ((options[0]?.value ?? value) - value) / LOG_ODDS }] : [];
  });
}
