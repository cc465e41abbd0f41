import assert from 'node:assert';
import {
  actorOf,
  answer,
  type Board,
  type Choice,
  choices,
  DONE,
  isListSlot,
  isOpenToAll,
  isVerb,
  type Move,
  type Option,
  type Question,
  type Seat,
  seatsOf,
  type Verb,
} from '../../engine/index.js';

/** A move as far as it has been chosen: its verb, then each answer. Questions with one possible answer are left out. */
export type Path = readonly string[];

/** Several seats may be able to make a quick cure, so its path says whose it is. */
export const pathFor = (verb: Verb, seat: Seat): Path => (isOpenToAll(verb) ? [verb, String(seat)] : [verb]);

/** The seat whose move a path is, and the answers that follow. */
export function actorOn(board: Board, verb: Verb, rest: Path): [Seat | undefined, string[]] {
  if (!isOpenToAll(verb)) return [actorOf(board, verb), [...rest]];
  return [seatsOf(board).find((seat) => String(seat) === rest[0]), rest.slice(1)];
}

export interface PartialMove {
  readonly move: Move;
  /** Null once the move is whole. */
  readonly question: Question | null;
  /** The cards picked so far, where the question wants several. */
  readonly picked: readonly Option[];
}

export type OpenMove = PartialMove & { readonly question: Question };

/** Takes out one copy for each pick, since a deck can hold two cards of one name. */
export const without = (options: readonly Option[], picked: readonly Option[]): Option[] =>
  picked.reduce<Option[]>(
    (rest, card) => (rest.includes(card) ? rest.toSpliced(rest.indexOf(card), 1) : rest),
    [...options],
  );

/** The answer, if the picks settle it. */
function settled(question: Question, picked: readonly Option[]): Choice | undefined {
  const rest = without(question.options, picked);
  if (question.pick === 'one') return picked[0] ?? (rest.length === 1 ? rest[0] : undefined);
  if (picked.length === question.count) return picked;
  const isForced = question.pick === 'some' ? question.options.length === question.count : new Set(rest).size === 1;
  return isForced ? [...picked, ...rest] : undefined;
}

/** Asks the engine's questions in turn. `pick` gives the next answer, or nothing to stop there. */
export function walk(
  board: Board,
  seat: Seat,
  start: Move,
  pick: (place: OpenMove) => Option | undefined,
): PartialMove {
  let move = start;
  let picked: Option[] = [];
  for (let question = choices(board, seat, move); question; question = choices(board, seat, move)) {
    const choice = settled(question, picked);
    if (choice === undefined) {
      const next = pick({ move, question, picked });
      if (next === undefined) return { move, question, picked };
      picked.push(next);
    } else {
      move = answer(move, question, choice);
      picked = [];
    }
  }
  return { move, question: null, picked: [] };
}

/** Where a path leads. Null if the engine would not have offered it. */
export function placeOfPath(board: Board, [verb = '', ...rest]: Path): PartialMove | null {
  if (!isVerb(verb)) return null;
  const [seat, answers] = actorOn(board, verb, rest);
  if (seat === undefined || !choices(board, seat).options.includes(verb)) return null;
  const place = walk(board, seat, { verb }, ({ question, picked }) => {
    const option = without(question.options, picked).find((each) => String(each) === answers[0]);
    if (option !== undefined) answers.shift();
    return option;
  });
  // An order's last cards fall into place by themselves, so their words may be left over.
  return answers.length > 0 && (place.question || !place.move.cards) ? null : place;
}

/** For a path that was made from the engine's own choices. */
export function follow(board: Board, path: Path): PartialMove {
  const place = placeOfPath(board, path);
  assert(place, `"${path.join(' ')}" is not offered`);
  return place;
}

/** The path to a move as far as it is given. `accept` sees each answer first. */
export function pathOf(
  board: Board,
  wanted: Move,
  seat = actorOf(board, wanted.verb, wanted),
  accept = (_place: OpenMove, option: Option): Option => option,
): PartialMove & { readonly path: Path } {
  const path = [...pathFor(wanted.verb, seat)];
  const end = walk(board, seat, { verb: wanted.verb }, (place) => {
    const { slot } = place.question;
    // A list that was typed ends where the typing does.
    const option = typedAnswer(wanted, place) ?? (isListSlot(slot) && wanted[slot] ? DONE : undefined);
    if (option !== undefined) path.push(String(accept(place, option)));
    return option;
  });
  return { ...end, path };
}

/** What a typed move says in answer to a question, if anything. */
export function typedAnswer(wanted: Move, { move, question: { slot, options }, picked }: OpenMove): Option | undefined {
  if (isListSlot(slot)) {
    const left = without(wanted[slot] ?? [], [...(move[slot] ?? []), ...picked]);
    // The engine may ask for one of them first, such as a purple cure's infected city, wherever it was typed.
    return left.find((each) => options.some((option) => option === each)) ?? left[0];
  }
  // Whoever names a cure's cards and no samples means none.
  return slot === 'samples' && wanted.cards ? (wanted.samples ?? 0) : wanted[slot];
}
