import { EDITION_IDS, type Edition } from '../editions/registry.js';
import { isEvent } from '../state/cards.js';
import { type Board, isActionPhase, type Player } from '../state/game.js';
import { playableEvents, playerAt } from '../state/players.js';
import { handLimit, isGranted } from '../traits/combined.js';
import { waitingFor } from '../turn/agenda.js';
import { type Move, type Seat, type Verb, WAITS, type Waiting } from './move.js';
import type { Question } from './question.js';
import type { Rule } from './rule.js';
import { answers, isAction, isInEdition, isOpenToAll, RULES, VERBS } from './verbs.js';

export interface VerbQuestion {
  readonly pick: 'one';
  readonly slot: 'verb';
  readonly options: readonly Verb[];
}

/** A rule's conditions in one shape for all rules, which is faster: they are read for every verb before every move. */
interface Conditions {
  readonly verb: Verb;
  readonly isAction: boolean;
  readonly isAbility: boolean;
  readonly isOffTurn: boolean;
  readonly isOpen: Rule['isOpen'];
  readonly ask: Rule['ask'];
}

function conditionsOf(verb: Verb): Conditions {
  const { isAbility = false, isOffTurn = false, isOpen, ask } = RULES[verb];
  return { verb, isAction: isAction(verb), isAbility, isOffTurn, isOpen, ask };
}

const CONDITIONS = VERBS.map(conditionsOf);
const EVENT_CONDITIONS = new Map(CONDITIONS.filter(({ verb }) => isEvent(verb)).map((rule) => [rule.verb, rule]));
/** The moves other than events that answer each wait. */
const answersAmong = (rules: readonly Conditions[]): ReadonlyMap<Waiting['for'], readonly Conditions[]> =>
  new Map(WAITS.map((wait) => [wait, rules.filter(({ verb }) => !isEvent(verb) && answers(verb, wait))]));
interface EditionMoves {
  readonly answers: ReturnType<typeof answersAmong>;
  /** Whether a seat can step in with neither an event nor an ability. */
  readonly canAnyoneStepIn: boolean;
}

function movesOf(edition: Edition): EditionMoves {
  const rules = CONDITIONS.filter(({ verb }) => isInEdition(edition, verb));
  return { answers: answersAmong(rules), canAnyoneStepIn: rules.some(({ verb }) => isOpenToAll(verb)) };
}

const MOVES = new Map(EDITION_IDS.map((id) => [id, movesOf(id)]));

const OFF_TURN = VERBS.filter((verb) => RULES[verb].isOffTurn && RULES[verb].isAbility);

const hasOptions = (board: Board, seat: Seat, { verb, isOpen, ask }: Conditions): boolean =>
  isOpen?.(board, seat) !== false && ask?.(board, seat, { verb })?.options.length !== 0;

/** Whether a player who is not active and has no event can neither owe a choice nor step in. */
const isIdle = (board: Board, player: Player): boolean =>
  !board.agenda.some((step) => 'seat' in step) &&
  player.hand.length <= handLimit(player) &&
  !OFF_TURN.some((verb) => isGranted(player, verb));

/** The kinds of move that a seat can make now. */
function verbsFor(board: Board, seat: Seat): Verb[] {
  const player = playerAt(board, seat);
  const events = playableEvents(board, player);
  const moves = MOVES.get(board.edition) as EditionMoves;
  // Most seats have nothing to do most of the time.
  if (!moves.canAnyoneStepIn && seat !== board.active && events.length === 0 && isIdle(board, player)) return [];
  const waiting = waitingFor(board);
  if (!waiting) return [];
  const isWaitedFor = seat === waiting.seat;
  const verbs: Verb[] = [];
  for (const rule of moves.answers.get(waiting.for) ?? []) {
    if (!(isWaitedFor || rule.isOffTurn) || (rule.isAction && board.actionsLeft === 0)) continue;
    if ((rule.isAbility && !isGranted(player, rule.verb)) || board.used.includes(rule.verb)) continue;
    if (hasOptions(board, seat, rule)) verbs.push(rule.verb);
  }
  if (waiting.for === 'discard' && !isWaitedFor) return verbs;
  for (const event of events) {
    if (waiting.for === 'discard' && event === player.stored) continue;
    if (!answers(event, waiting.for) || (RULES[event].isBeforeDraw && !isActionPhase(board))) continue;
    if (hasOptions(board, seat, EVENT_CONDITIONS.get(event) as Conditions)) verbs.push(event);
  }
  return verbs;
}

/**
 * The next question about a move, or null once it is whole. Start with no move, and add each choice with `answer`.
 * There are no dead ends: every option leads to a move that `apply` accepts.
 */
export function choices(board: Board, seat: Seat): VerbQuestion;
export function choices(board: Board, seat: Seat, move: Move): Question | null;
export function choices(board: Board, seat: Seat, move?: Move): VerbQuestion | Question | null {
  if (!move) return { pick: 'one', slot: 'verb', options: verbsFor(board, seat) };
  return RULES[move.verb].ask?.(board, seat, move) ?? null;
}
