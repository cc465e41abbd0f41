import { waitingFor } from './agenda.js';
import { isEvent } from './cards.js';
import type { Board } from './game.js';
import type { Move, Seat, Verb, Waiting } from './move.js';
import { eventsOf, playerAt } from './players.js';
import type { Question } from './rule.js';
import { answers, isAction, RULES, VERBS } from './rules.js';
import { isGranted } from './traits.js';

export interface VerbQuestion {
  readonly pick: 'one';
  readonly slot: 'verb';
  readonly options: readonly Verb[];
}

const TURN_VERBS = VERBS.filter((verb) => !isEvent(verb));

function candidates(board: Board, seat: Seat, waiting: Waiting): Verb[] {
  const player = playerAt(board, seat);
  if (seat !== waiting.seat) return waiting.for === 'discard' ? [] : eventsOf(player);
  const events = waiting.for === 'discard' ? player.hand.filter(isEvent) : eventsOf(player);
  const isLeft = (verb: Verb): boolean =>
    !isAction(verb) ||
    (board.actionsLeft > 0 && !board.used.includes(verb) && (!RULES[verb].isAbility || isGranted(player, verb)));
  return [...TURN_VERBS.filter(isLeft), ...events];
}

/** The kinds of move that a seat can make now. */
function verbsFor(board: Board, seat: Seat): Verb[] {
  const waiting = waitingFor(board);
  if (!waiting) return [];
  return candidates(board, seat, waiting).filter((verb) => {
    const rule = RULES[verb];
    if (!answers(verb, waiting.for) || rule.isOpen?.(board, seat) === false) return false;
    return rule.ask?.(board, seat, { verb })?.options.length !== 0;
  });
}

/**
 * The next question about a move, or null once it is whole. Start with no move, and add each answer to it.
 * There are no dead ends: every option leads to a move that `apply` accepts.
 */
export function choices(board: Board, seat: Seat): VerbQuestion;
export function choices(board: Board, seat: Seat, move: Move): Question | null;
export function choices(board: Board, seat: Seat, move?: Move): VerbQuestion | Question | null {
  if (!move) return { pick: 'one', slot: 'verb', options: verbsFor(board, seat) };
  return RULES[move.verb].ask?.(board, seat, move) ?? null;
}
