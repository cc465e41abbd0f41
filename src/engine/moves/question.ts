import { isListSlot, type ListSlot, type Move, type Slot, type Slots } from './move.js';

/** The option that ends a list before it is full. */
export const DONE = 'done';

type OneSlot = Exclude<Slot, ListSlot>;

type OneOf<S extends OneSlot> = { readonly pick: 'one'; readonly slot: S; readonly options: readonly Slots[S][] };

/** One more entry for a list. */
type NextOf<S extends ListSlot> = {
  readonly pick: 'one';
  readonly slot: S;
  readonly options: readonly (Slots[S][number] | (S extends 'cards' ? never : typeof DONE))[];
  /** The list is full with this entry. */
  readonly isLast: boolean;
};

/** The next thing to decide about a move: one of the options, `count` of them, or an order for all of them. */
export type Question =
  | { [S in OneSlot]: OneOf<S> }[OneSlot]
  | { [S in ListSlot]: NextOf<S> }[ListSlot]
  | {
      readonly pick: 'some' | 'order';
      readonly slot: 'cards';
      readonly options: Slots['cards'];
      readonly count: number;
    };

export type Option = Question['options'][number];

/** An answer: an option for `one`, and a list of them for `some` and `order`. */
export type Choice = Option | readonly Option[];

export const oneOf = <S extends OneSlot>(slot: S, options: readonly Slots[S][]): Question =>
  ({ pick: 'one', slot, options }) as Question;

/** Asks for the next entry of a list that holds 1 to `most`. `options` gets the entries so far. */
export function nextOf<S extends 'cubes' | 'cities'>(
  slot: S,
  move: Move,
  most: number,
  options: (chosen: Slots[S]) => Slots[S],
): Question | null {
  if (move[slot] && !move.unfinished) return null;
  const chosen = (move[slot] ?? []) as Slots[S];
  const more = chosen.length < most ? options(chosen) : [];
  const isLast = chosen.length === most - 1;
  return { pick: 'one', slot, options: chosen.length > 0 ? [...more, DONE] : more, isLast } as Question;
}

/** The move so far, with the answer to its next question added. */
export function answer(move: Move, question: Question, choice: Choice): Move {
  const { slot } = question;
  if (!isListSlot(slot)) return { ...move, [slot]: choice };
  // "No samples" has to be remembered only until the cards are chosen; a whole move leaves it out.
  const { unfinished: _unfinished, samples, ...rest } = move;
  const entries = choice === DONE ? [] : [choice].flat();
  const longer = { ...rest, [slot]: [...(move[slot] ?? []), ...entries] };
  const isWhole = choice === DONE || !('isLast' in question) || question.isLast;
  return { ...longer, ...(samples && { samples }), ...(!isWhole && { unfinished: true }) };
}
