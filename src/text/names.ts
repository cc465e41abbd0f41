import editDistance from 'damerau-levenshtein';

/** Something that can be typed, under any of its names. */
export interface Named<T> {
  readonly value: T;
  readonly names: readonly string[];
}

export type Found<T> = { readonly value: T } | { readonly candidates: readonly T[]; readonly isAmbiguous: boolean };

const MAX_CANDIDATES = 5;
/** Below this length, one slip turns any name into another. */
const MIN_FOR_SLIP = 4;
const FAR_APART = 24;

/** Drops case, accents, spaces and punctuation. */
export const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replace(/[^\p{L}\p{N}]/gu, '');

/** A number that is nearly right is another number. */
export const isNumber = (text: string): boolean => /^\d+$/.test(fold(text));

/** How many letters are wrong, missing, extra or swapped. */
function slips(a: string, b: string): number {
  // The library's work grows with the square of the longer text, which may be all that an option can hold.
  const gap = Math.abs(a.length - b.length);
  return gap > FAR_APART ? gap : editDistance(a, b).steps;
}

const isSlipFor = (text: string, name: string): boolean =>
  text.length >= MIN_FOR_SLIP && Math.abs(text.length - name.length) <= 1 && slips(text, name) <= 1;

const having = <T>(all: readonly Named<T>[], fits: (name: string) => boolean): T[] =>
  all.filter(({ names }) => names.some((name) => fits(fold(name)))).map(({ value }) => value);

export const exactly = <T>(typed: string, all: readonly Named<T>[]): T[] =>
  having(all, (name) => name !== '' && name === fold(typed));

function closest<T>(text: string, all: readonly Named<T>[]): T[] {
  const distance = ({ names }: Named<T>): number => Math.min(...names.map((name) => slips(text, fold(name))));
  return all
    .map((named) => ({ value: named.value, distance: distance(named) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, 3)
    .map(({ value }) => value);
}

/** Finds what was meant: by the whole name, else by its start, else despite one slip. It never guesses between two. */
export function findName<T>(typed: string, all: readonly Named<T>[]): Found<T> {
  const text = fold(typed);
  const ways = [
    (name: string): boolean => name === text,
    (name: string): boolean => name.startsWith(text),
    (name: string): boolean => isSlipFor(text, name),
  ];
  for (const fits of text === '' ? [] : isNumber(text) ? ways.slice(0, 1) : ways) {
    const values = having(all, fits);
    if (values.length === 1) return { value: values[0] as T };
    if (values.length > 1) return { candidates: values.slice(0, MAX_CANDIDATES), isAmbiguous: true };
  }
  return { candidates: closest(text, all), isAmbiguous: false };
}

/** For autocomplete: what the text could become, the likeliest first. */
export function suggestNames<T>(typed: string, all: readonly Named<T>[]): T[] {
  const text = fold(typed);
  if (isNumber(text)) return exactly(text, all);
  const begun = having(all, (name) => name.startsWith(text));
  const inside = having(all, (name) => name.includes(text));
  const slipped = having(all, (name) => isSlipFor(text, name) || isSlipFor(text, name.slice(0, text.length)));
  return [...new Set([...begun, ...inside, ...slipped])];
}
