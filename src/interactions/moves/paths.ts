import { isOffered } from '../../advisor/index.js';
import type { Board, Move, Option, Seat } from '../../engine/index.js';
import { actorOf, answer, check, choices, isListSlot } from '../../engine/index.js';
import { deny } from '../../table/index.js';
import type { OpenMove, PartialMove, Path } from '../../views/index.js';
import { follow, pathOf, typedAnswer, walk, without } from '../../views/index.js';
import { isLeftOpen, refuse } from './refuse.js';

const allowed = (board: Board, wanted: Move, { move, question, picked }: OpenMove, option: Option): Option =>
  without(question.options, picked).includes(option) ? option : refuse(board, { ...move, ...wanted });

/** A question with one answer is settled unasked, which must never replace what was typed. */
function needKept(board: Board, wanted: Move, move: Move): void {
  const slots = Object.keys(wanted) as (keyof Move)[];
  if (slots.some((slot) => slot in move && typeof move[slot] !== 'object' && move[slot] !== wanted[slot]))
    refuse(board, wanted);
}

/** Where a move stands while it is being typed, so that its lists may still grow. */
export function placeWhileTyping(board: Board, wanted: Move, seat = actorOf(board, wanted.verb, wanted)): PartialMove {
  if (!isOffered(board, wanted.verb)) refuse(board, wanted);
  const end = walk(board, seat, { verb: wanted.verb }, (place) => {
    const option = typedAnswer(wanted, place);
    return option === undefined ? option : allowed(board, wanted, place, option);
  });
  needKept(board, wanted, end.move);
  return end;
}

/** The path to a move that was typed, as far as it was given. What cannot be played is refused by its rule. */
export function pathTo(board: Board, wanted: Move, seat = actorOf(board, wanted.verb, wanted)): Path {
  if (!choices(board, seat).options.includes(wanted.verb)) refuse(board, wanted);
  const { move, question, path } = pathOf(board, wanted, seat, (place, option) =>
    allowed(board, wanted, place, option),
  );
  needKept(board, wanted, move);
  // Details that no question asked for must still be right.
  const whole = { ...move, ...wanted };
  const refusal = check(board, whole);
  // While the pawn is open, `check` judges the actor's own, which may not be the one that was meant.
  if (!refusal || (question && isLeftOpen(refusal)) || question?.slot === 'pawn') return path;
  return deny({ why: 'illegal', move: whole, refusal });
}

/** Where typing skipped a question and answered a later one: the move with each answer that can work. */
export function readingsOf(board: Board, wanted: Move, seat?: Seat): Move[] {
  const { move, question } = follow(board, pathTo(board, wanted, seat));
  const isAhead = Object.keys(wanted).some((slot) => !(slot in move));
  if (!isAhead || question?.pick !== 'one' || isListSlot(question.slot)) return [wanted];
  const all = question.options.map((option) => answer(wanted, question, option));
  const possible = all.filter((reading) => {
    const refusal = check(board, reading);
    return !refusal || isLeftOpen(refusal);
  });
  return possible.length > 0 ? possible : refuse(board, all[0] ?? wanted);
}
