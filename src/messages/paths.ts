import { isOffered } from '../advisor/index.js';
import {
  actorOf,
  answer,
  type Board,
  type Choice,
  check,
  choices,
  DONE,
  isListSlot,
  isVerb,
  type Move,
  type Option,
  type Question,
  type Seat,
  seatsOf,
  type Verb,
} from '../engine/index.js';
import { deny } from '../table/index.js';
import { isLeftOpen, refuse } from './refuse.js';

/** A move as far as it has been chosen: its verb, then each answer. Questions with one possible answer are left out. */
export type Path = readonly string[];

/** Several seats may be able to make a quick cure, so its path says whose it is. */
export const pathFor = (verb: Verb, seat: Seat): Path => (verb === 'quick-cure' ? [verb, String(seat)] : [verb]);

/** The seat whose move a path is, and the answers that follow. */
export function actorOn(board: Board, verb: Verb, rest: Path): [Seat, string[]] {
  if (verb !== 'quick-cure') return [actorOf(board, verb), [...rest]];
  return [seatsOf(board).find((seat) => String(seat) === rest[0]) ?? deny('stale'), rest.slice(1)];
}

export interface Place {
  readonly move: Move;
  /** Null once the move is whole. */
  readonly question: Question | null;
  /** The cards picked so far, where the question wants several. */
  readonly picked: readonly Option[];
}

type OpenPlace = Place & { readonly question: Question };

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
function walk(board: Board, seat: Seat, start: Move, pick: (place: OpenPlace) => Option | undefined): Place {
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

/** Where a path leads. One that the engine would not have offered is stale, or forged. */
export function follow(board: Board, [verb = '', ...rest]: Path): Place {
  if (!isVerb(verb)) deny('stale');
  const [seat, answers] = actorOn(board, verb, rest);
  if (!choices(board, seat).options.includes(verb)) deny('stale');
  const place = walk(board, seat, { verb }, ({ question, picked }) => {
    const word = answers.shift();
    return word === undefined
      ? word
      : (without(question.options, picked).find((option) => String(option) === word) ?? deny('stale'));
  });
  // An order's last cards fall into place by themselves, so their words may be left over.
  return answers.length > 0 && !place.move.cards ? deny('stale') : place;
}

/** What a typed move says in answer to a question, if anything. */
function typedAnswer(wanted: Move, { move, question: { slot }, picked }: OpenPlace): Option | undefined {
  if (isListSlot(slot)) return without(wanted[slot] ?? [], [...(move[slot] ?? []), ...picked])[0];
  // Whoever names a cure's cards and no samples means none.
  return slot === 'samples' && wanted.cards ? (wanted.samples ?? 0) : wanted[slot];
}

const allowed = (board: Board, wanted: Move, { move, question, picked }: OpenPlace, option: Option): Option =>
  without(question.options, picked).includes(option) ? option : refuse(board, { ...move, ...wanted });

/** Where a move stands while it is being typed, so that its lists may still grow. */
export function placeWhileTyping(board: Board, wanted: Move, seat = actorOf(board, wanted.verb, wanted)): Place {
  if (!isOffered(board, wanted.verb)) refuse(board, wanted);
  return walk(board, seat, { verb: wanted.verb }, (place) => {
    const option = typedAnswer(wanted, place);
    return option === undefined ? option : allowed(board, wanted, place, option);
  });
}

/** The path to a move that was typed, as far as it was given. What cannot be played is refused by its rule. */
export function pathTo(board: Board, wanted: Move, seat = actorOf(board, wanted.verb, wanted)): Path {
  if (!choices(board, seat).options.includes(wanted.verb)) refuse(board, wanted);
  const path = [...pathFor(wanted.verb, seat)];
  const { move, question } = walk(board, seat, { verb: wanted.verb }, (place) => {
    const { slot } = place.question;
    // A list that was typed ends where the typing does.
    const option = typedAnswer(wanted, place) ?? (isListSlot(slot) && wanted[slot] ? DONE : undefined);
    if (option !== undefined) path.push(String(allowed(board, wanted, place, option)));
    return option;
  });
  // Details that no question asked for, or that an only option overrode, must still be right.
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
