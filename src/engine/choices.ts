import { waitingFor } from './agenda.js';
import { isEvent } from './cards.js';
import { type Board, isActionPhase } from './game.js';
import type { Move, Seat, Verb, Waiting } from './move.js';
import { eventsOf, playerAt } from './players.js';
import type { Question } from './question.js';
import { answers, isAction, RULES, VERBS } from './rules.js';
import { isGranted } from './traits.js';

export interface VerbQuestion {
  readonly pick: 'one';
  readonly slot: 'verb';
  readonly options: readonly Verb[];
}

const verbsAt = (wait: Waiting['for']): Verb[] => VERBS.filter((verb) => !isEvent(verb) && answers(verb, wait));

/** The moves other than events that answer each wait. */
const ANSWERS: Readonly<Record<Waiting['for'], readonly Verb[]>> = {
  action: verbsAt('action'),
  discard: verbsAt('discard'),
  order: verbsAt('order'),
  resolve: verbsAt('resolve'),
  intensify: verbsAt('intensify'),
  draw: verbsAt('draw'),
  infection: verbsAt('infection'),
};

function candidates(board: Board, seat: Seat, waiting: Waiting): Verb[] {
  const player = playerAt(board, seat);
  const isWaitedFor = seat === waiting.seat;
  const verbs = ANSWERS[waiting.for].filter(
    (verb) =>
      (isWaitedFor || RULES[verb].isOffTurn) &&
      (board.actionsLeft > 0 || !isAction(verb)) &&
      (!RULES[verb].isAbility || isGranted(player, verb)) &&
      !board.used.includes(verb),
  );
  if (waiting.for === 'discard' && !isWaitedFor) return verbs;
  for (const event of waiting.for === 'discard' ? player.hand.filter(isEvent) : eventsOf(player)) {
    if (answers(event, waiting.for) && (!RULES[event].isBeforeDraw || isActionPhase(board))) verbs.push(event);
  }
  return verbs;
}

/** The kinds of move that a seat can make now. */
function verbsFor(board: Board, seat: Seat): Verb[] {
  const waiting = waitingFor(board);
  if (!waiting) return [];
  return candidates(board, seat, waiting).filter((verb) => {
    const rule = RULES[verb];
    return rule.isOpen?.(board, seat) !== false && rule.ask?.(board, seat, { verb })?.options.length !== 0;
  });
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
