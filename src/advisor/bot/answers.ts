import {
  answers,
  apply,
  choices,
  effectsThat,
  type Game,
  type InfectionCard,
  isAbility,
  isEvent,
  type Move,
  mattersBeforeInfection,
  playerAt,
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
import { bestForm, bestOf, openVerbs, tryMove, worthOf } from './trial.js';
import { MARGIN } from './turn.js';

// Everything that the game can wait for, other than the actions.

interface Option {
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
  return found.map((next) => ({ move: next.move as Move, value: evaluate(outlook, next) }));
}

/** The cards that Forecast would show are hidden, so it is valued as a share of a night with no infection at all. */
function forecastOption(game: Game, context: BotContext, verb: Verb): Option | null {
  const spent = tryMove(game, { verb }, context);
  if (!spent) return null;
  const board = { ...game, players: spent.game.players };
  const usual = worthOf(board, context);
  const quiet = worthOf({ ...board, effects: [...board.effects, ...effectsThat('skipsInfection')] }, context);
  return { move: spent.move, value: usual + context.weights.forecastSaves * (quiet - usual) };
}

function bestOption(game: Game, context: BotContext, seat: Seat, verb: Verb): Option | null {
  if (RULES[verb].reordersInfection) return forecastOption(game, context, verb);
  if (!MODELLED.has(verb) && verb !== 'discard') return bestForm(game, seat, { verb }, context);
  const events = verb === 'discard' ? playerAt(game, seat).hand.filter(isEvent) : [];
  return bestOf([
    ...modelOptions(game, context, verb, seat),
    ...events.map((card) => tryMove(game, { verb, card }, context)),
  ]);
}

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

/** The answer to a choice that the seat owes. */
export function owedMove(game: Game, seat: Seat, context: BotContext): Move | null {
  const verbs = choices(game, seat).options;
  if (verbs.includes('order')) return safestFirst(game, seat, context);
  if (verbs.includes('scar')) return mildestScar(game, seat);
  if (verbs.includes('panic')) return calmestCities(game, seat);
  if (verbs.includes('resolve')) return firstToResolve(game, seat);
  return bestOf(verbs.map((verb) => bestOption(game, context, seat, verb)))?.move ?? null;
}

function isWorthAsking(game: Game, window: Window, verb: Verb): boolean {
  if (verb === 'continue') return false;
  // An event that can be played before Intensify waits for the next one, and the others for the last moment before infecting.
  if (window === 'intensify') return true;
  const [step] = game.agenda;
  if (isAbility(verb)) return true;
  return (
    step?.kind === 'infection' && step.left === null && !answers(verb, 'intensify') && mattersBeforeInfection(verb)
  );
}

/** The events to play in a window, if any. */
export function windowMoves(game: Game, window: Window, context: BotContext): Move[] {
  const verbs = openVerbs(game, context).filter(({ verb }) => isWorthAsking(game, window, verb));
  if (verbs.length === 0) return [];
  const best = bestOf(
    verbs.map(({ seat, verb }) => {
      const option = bestOption(game, context, seat, verb);
      // What moves a pawn or changes a role is better planned with a turn, unless it is needed at once.
      const isEarly = MODELLED.has(verb) || RULES[verb].takes.includes('role');
      return option && { move: option.move, value: option.value - (isEarly ? context.weights.outOfTurn : 0) };
    }),
  );
  if (!best || best.value <= worthOf(game, context) + MARGIN) return [];
  const result = apply(game, best.move);
  if (!result.ok) return [];
  return [best.move, ...(waitingFor(result.game)?.for === window ? windowMoves(result.game, window, context) : [])];
}
