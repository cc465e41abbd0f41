import type { Seat, Slot } from '../engine/index.js';

/** What to call a seat. */
export type Who = (seat: Seat) => string;

type Phrase = (names: string) => string;

/** How a move's details are introduced, where a name alone would not tell what it is. */
export type Details = Record<'pawn' | 'to' | 'from' | 'pay' | 'remove', Phrase> & Partial<Record<Slot, Phrase>>;

/** One sentence for each kind of a union, told apart by its `Tag` field. */
export type Sentences<T extends Record<Tag, string>, Tag extends string> = {
  readonly [K in T[Tag]]: (it: OfKind<T, Tag, K>, who: Who) => string;
};

type OfKind<T extends Record<Tag, string>, Tag extends string, K> = T extends unknown
  ? K extends T[Tag]
    ? T
    : never
  : never;

/** Says the sentence for a thing's kind. The compiler cannot see that the kind picks the one that fits. */
export const say = <K extends string>(
  sentences: Readonly<Record<K, (it: never, who: Who) => string>>,
  kind: K,
  it: object,
  who: Who,
): string => sentences[kind](it as never, who);
