import { waitingFor } from './agenda.js';
import { isEvent } from './cards.js';
import { type Board, isActionPhase, type Player } from './game.js';
import { type Move, type Seat, type Verb, WAITS, type Waiting } from './move.js';
import { playableEvents, playerAt } from './players.js';
import type { Question } from './question.js';
import type { Rule } from './rule.js';
import { answers, isAction, LEGACY_VERBS, RULES, VERBS } from './rules.js';
import { handLimit, isGranted } from './traits.js';

export interface VerbQuestion {
  readonly pick: 'one';
  readonly slot: 'verb';
  readonly options: readonly Verb[];
}

/** A rule's conditions in one shape for all rules, which is faster: they are read for every verb before every move. */
interface Gate {
  readonly verb: Verb;
  readonly isAction: boolean;
  readonly isAbility: boolean;
  readonly isOffTurn: boolean;
  readonly isOpen: Rule['isOpen'];
  readonly ask: Rule['ask'];
}

function gateOf(verb: Verb): Gate {
  const { isAbility = false, isOffTurn = false, isOpen, ask } = RULES[verb];
  return { verb, isAction: isAction(verb), isAbility, isOffTurn, isOpen, ask };
}

const GATES = VERBS.map(gateOf);
const EVENT_GATES = new Map(GATES.filter(({ verb }) => isEvent(verb)).map((gate) => [gate.verb, gate]));
/** The moves other than events that answer each wait. */
const answersAmong = (gates: readonly Gate[]): ReadonlyMap<Waiting['for'], readonly Gate[]> =>
  new Map(WAITS.map((wait) => [wait, gates.filter(({ verb }) => !isEvent(verb) && answers(verb, wait))]));
const LEGACY_ANSWERS = answersAmong(GATES);
const ANSWERS = answersAmong(GATES.filter(({ verb }) => !LEGACY_VERBS.includes(verb)));

const OFF_TURN = VERBS.filter((verb) => RULES[verb].isOffTurn && RULES[verb].isAbility);

const hasOptions = (board: Board, seat: Seat, { verb, isOpen, ask }: Gate): boolean =>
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
  // Most seats have nothing to do most of the time.
  const isLegacy = board.edition === 'legacy';
  if (!isLegacy && seat !== board.active && events.length === 0 && isIdle(board, player)) return [];
  const waiting = waitingFor(board);
  if (!waiting) return [];
  const isWaitedFor = seat === waiting.seat;
  const verbs: Verb[] = [];
  for (const gate of (isLegacy ? LEGACY_ANSWERS : ANSWERS).get(waiting.for) ?? []) {
    if (!(isWaitedFor || gate.isOffTurn) || (gate.isAction && board.actionsLeft === 0)) continue;
    if ((gate.isAbility && !isGranted(player, gate.verb)) || board.used.includes(gate.verb)) continue;
    if (hasOptions(board, seat, gate)) verbs.push(gate.verb);
  }
  if (waiting.for === 'discard' && !isWaitedFor) return verbs;
  for (const event of events) {
    if (waiting.for === 'discard' && event === player.stored) continue;
    if (!answers(event, waiting.for) || (RULES[event].isBeforeDraw && !isActionPhase(board))) continue;
    if (hasOptions(board, seat, EVENT_GATES.get(event) as Gate)) verbs.push(event);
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
