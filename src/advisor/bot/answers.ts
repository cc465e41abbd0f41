import {
  answers,
  apply,
  check,
  choices,
  type Game,
  type InfectionCard,
  imagine,
  isAbility,
  isEvent,
  type Move,
  mattersBeforeInfection,
  playerAt,
  publicView,
  RULES,
  type Seat,
  type Verb,
  type Window,
  waitingFor,
} from '../../engine/index.js';
import { firstToResolve } from './challenges/mutation.js';
import { calmestCities, mildestScar } from './legacy/answers.js';
import { numberOf } from './model/atlas.js';
import { discarding } from './model/cards.js';
import { evaluate } from './model/evaluate.js';
import { type BotContext, outlookOf } from './model/outlook.js';
import { ModelPosition } from './model/position.js';
import { scopeOf } from './model/scope.js';
import { byEvent, MODELLED } from './model/successors.js';
import { bestForm, bestOf, isPermitted, openVerbs, tryMove, worthOf } from './trial.js';
import { judge } from './value/judge.js';

// Everything that the game can wait for, other than the actions.

/** Of the forms of one move, so many are judged. A full hand fits. */
const SHORTLIST = 10;
/** The deals on which an event that shows cards is tried. */
const DEALS = 4;

export interface Option {
  readonly move: Move;
  readonly value: number;
}

/** The options that the model makes from the position as it stands. */
function modelOptions(game: Game, context: BotContext, verb: Verb, seat: Seat): Option[] {
  const outlook = outlookOf(game, context);
  const root = ModelPosition.of(outlook);
  const found: ModelPosition[] =
    verb === 'discard' ? root.cardsOf(seat).map((card) => discarding(root, seat, card)) : [];
  const event = outlook.events.findIndex(({ card }) => card === verb);
  if (event >= 0)
    byEvent(
      scopeOf(outlook, root, (next) => found.push(next)),
      root,
      event,
    );
  context.meter.positions += found.length;
  return found
    .map((next) => ({ next, terms: evaluate(outlook, next) }))
    .sort((a, b) => b.terms - a.terms)
    .slice(0, SHORTLIST)
    .map(({ next, terms }) => ({ move: next.move as Move, value: judge(context, outlook, next, terms) }));
}

/** The cards that Forecast would show are hidden, so it is tried on a few deals that fit the view. */
function forecastOption(game: Game, context: BotContext, seat: Seat, verb: Verb): Option | null {
  const move = { verb };
  if (check(game, move) || !isPermitted(game, move, context)) return null;
  let value = 0;
  for (let deal = 0; deal < DEALS; deal += 1) {
    const shown = apply(imagine(publicView(game), `forecast ${deal}`), move);
    const ordered = shown.ok ? apply(shown.game, safestFirst(shown.game, seat, context)) : shown;
    if (!ordered.ok) return null;
    value += worthOf(ordered.game, context) / DEALS;
  }
  return { move, value };
}

function optionsOf(game: Game, context: BotContext, seat: Seat, verb: Verb): (Option | null)[] {
  if (RULES[verb].reordersInfection) return [forecastOption(game, context, seat, verb)];
  if (!MODELLED.has(verb) && verb !== 'discard') return [bestForm(game, seat, { verb }, context)];
  const events = verb === 'discard' ? playerAt(game, seat).hand.filter(isEvent) : [];
  return [...modelOptions(game, context, verb, seat), ...events.map((card) => tryMove(game, { verb, card }, context))];
}

const bestFirst = (options: readonly (Option | null)[]): Option[] =>
  options.filter((option) => option !== null).sort((a, b) => b.value - a.value);

/** The least harmful first: the later a card comes, the more time there is to treat its city. */
function safestFirst(game: Game, seat: Seat, context: BotContext): Move {
  const cards = (choices(game, seat, { verb: 'order' })?.options ?? []) as readonly InfectionCard[];
  const outlook = outlookOf(game, context);
  const root = ModelPosition.of(outlook);
  const guards = outlook.team.filter(({ quarantines }) => quarantines).map((guard) => root.cityOf(guard.seat));
  const harmOf = (card: InfectionCard): number => {
    const city = numberOf(card);
    if (city < 0) return context.weights.oneCube;
    return guards.some((guard) => guard === city || outlook.atlas.links[guard]?.includes(city))
      ? 0
      : root.spread.harmOfCard(city);
  };
  return { verb: 'order', cards: cards.toSorted().sort((a, b) => harmOf(a) - harmOf(b)) };
}

/** The ways to get back under the hand limit, best first. */
export const discardOptions = (game: Game, seat: Seat, context: BotContext): Option[] =>
  bestFirst(choices(game, seat).options.flatMap((verb) => optionsOf(game, context, seat, verb)));

/** The answer to a choice that the seat owes. */
export function owedMove(game: Game, seat: Seat, context: BotContext): Move | null {
  const verbs = choices(game, seat).options;
  if (verbs.includes('order')) return safestFirst(game, seat, context);
  if (verbs.includes('scar')) return mildestScar(game, seat);
  if (verbs.includes('panic')) return calmestCities(game, seat);
  if (verbs.includes('resolve')) return firstToResolve(game, seat);
  return discardOptions(game, seat, context)[0]?.move ?? null;
}

function isWorthAsking(game: Game, window: Window, verb: Verb): boolean {
  if (verb === 'continue') return false;
  // An event that can be played before Intensify waits for the next one, and the others for the last moment before a card.
  if (window === 'intensify') return true;
  const [step] = game.agenda;
  if (isAbility(verb)) return true;
  if (step?.kind !== 'infection' || answers(verb, 'intensify') || !mattersBeforeInfection(verb)) return false;
  // Once a card is turned, the number of cards is fixed, so an event that lowers it would only serve the next turn.
  return step.left === null || !RULES[verb].softensInfection || RULES[verb].reordersInfection === true;
}

/** The best form of each event that could be of use in a window, best first. */
export function windowOptions(game: Game, window: Window, context: BotContext): Option[] {
  const verbs = openVerbs(game, context).filter(({ verb }) => isWorthAsking(game, window, verb));
  return bestFirst(
    verbs.map(({ seat, verb }) => {
      const option = bestOf(optionsOf(game, context, seat, verb));
      // What moves a pawn or changes a role is better planned with a turn, unless it is needed at once.
      const isEarly = MODELLED.has(verb) || RULES[verb].takes.includes('role');
      return option && { move: option.move, value: option.value - (isEarly ? context.weights.outOfTurn : 0) };
    }),
  );
}

/** The events to play in a window, if any. */
export function windowMoves(game: Game, window: Window, context: BotContext): Move[] {
  const [best] = windowOptions(game, window, context);
  if (!best || best.value <= worthOf(game, context) + context.weights.eventMargin) return [];
  const result = apply(game, best.move);
  if (!result.ok) return [];
  return [best.move, ...(waitingFor(result.game)?.for === window ? windowMoves(result.game, window, context) : [])];
}
