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
/** A name is close while no more than one letter in this many is wrong. */
const LETTERS_A_SLIP = 3;
const MAX_SLIPS = 3;

/** Drops case, accents, spaces and punctuation. */
export const fold = (text: string): string =>
  /^[a-z\d]*$/.test(text)
    ? text
    : text
        .normalize('NFKD')
        .toLowerCase()
        .replaceAll('ß', 'ss')
        .replace(/[^\p{L}\p{N}]/gu, '');

/** What two spellings of a name share. A name with no letter or digit, such as an emoji, is its own key. */
export const keyOf = (text: string): string => fold(text) || text.replace(/[\s\p{M}\p{Cf}]/gu, '');

/** A keyboard without umlauts writes "ue" for "ü". */
export const spellingsOf = (name: string): string[] =>
  /[äöü]/i.test(name) ? [keyOf(name), keyOf(name.replace(/[äöü]/gi, '$&e'))] : [keyOf(name)];

const KEYS = new WeakMap<readonly string[], readonly string[]>();

/** Kept, since folding every name again for each typed word would be most of the work. */
export function keysOf({ names }: Named<unknown>): readonly string[] {
  const keys = KEYS.get(names) ?? [...new Set(names.flatMap(spellingsOf))].filter(Boolean);
  KEYS.set(names, keys);
  return keys;
}

/** A number that is nearly right is another number. */
const isNumber = (key: string): boolean => /^\d+$/.test(key);

/** Whether one letter is wrong, missing, extra or swapped. A full edit distance is too slow to try on every name. */
export function isSlipFor(text: string, name: string): boolean {
  if (text.length < MIN_FOR_SLIP || Math.abs(text.length - name.length) > 1) return false;
  let at = 0;
  while (at < text.length && text[at] === name[at]) at += 1;
  if (text.length > name.length) return text.endsWith(name.slice(at));
  if (text.length < name.length) return name.endsWith(text.slice(at));
  const isSwap = text[at] === name[at + 1] && text[at + 1] === name[at];
  return text.endsWith(name.slice(at + (isSwap ? 2 : 1)));
}

const having = <T>(all: readonly Named<T>[], fits: (key: string) => boolean): T[] =>
  all.filter((named) => keysOf(named).some(fits)).map(({ value }) => value);

export function exactly<T>(typed: string, all: readonly Named<T>[]): T[] {
  const text = keyOf(typed);
  return having(all, (key) => key === text);
}

interface Entry {
  readonly key: string;
  /** Its name's place in the list. */
  readonly at: number;
}

/** Keys by their first letter, and by their length with the letter at either end, of which a slip spares one. */
type Index = ReadonlyMap<number, readonly Entry[]>;

const heading = (length: number, text: string, at: number): number => length * 0x10000 + text.charCodeAt(at);

const INDEXES = new WeakMap<object, Index>();

/** Kept, since a long text is looked up hundreds of times. */
function indexOf(all: readonly Named<unknown>[]): Index {
  const known = INDEXES.get(all);
  if (known) return known;
  const index = new Map<number, Entry[]>();
  for (const [at, named] of all.entries())
    for (const key of keysOf(named))
      for (const each of [heading(0, key, 0), heading(key.length, key, 0), heading(key.length, key, key.length - 1)])
        if (!index.get(each)?.push({ key, at })) index.set(each, [{ key, at }]);
  INDEXES.set(all, index);
  return index;
}

/** The names that a text is the start of, or one slip from. For a short text, a start comes first. */
export function loosely<T>(typed: string, all: readonly Named<T>[]): T[] {
  const text = fold(typed);
  if (text === '' || isNumber(text)) return [];
  const index = indexOf(all);
  const found = index.get(heading(0, text, 0))?.filter(({ key }) => key.startsWith(text)) ?? [];
  // "Maila" is the start of Mailand, and as likely a slip for Manila.
  if (found.length === 0 || text.length > MIN_FOR_SLIP)
    for (let length = text.length - 1; length <= text.length + 1; length += 1)
      for (const end of [0, text.length - 1])
        for (const entry of index.get(heading(length, text, end)) ?? [])
          if (isSlipFor(text, entry.key)) found.push(entry);
  if (found.length === 0) return [];
  return [...new Set(found.map(({ at }) => at))].sort((a, b) => a - b).map((at) => (all[at] as Named<T>).value);
}

/** What may have been meant by a text that names nothing. Only what is close, so often nothing. */
export function closeTo<T>(typed: string, all: readonly Named<T>[]): T[] {
  const text = fold(typed);
  const most = isNumber(text) ? 0 : Math.min(MAX_SLIPS, Math.floor(text.length / LETTERS_A_SLIP));
  const lacking = (key: string): number => [...text].filter((letter) => !key.includes(letter)).length;
  // The two cheap bounds spare the library nearly every name.
  const slips = (key: string): number =>
    Math.abs(key.length - text.length) > most || lacking(key) > most ? Infinity : editDistance(text, key).steps;
  const near = all.map((named) => ({ value: named.value, slips: Math.min(...keysOf(named).map(slips)) }));
  const least = Math.min(most, ...near.map((each) => each.slips));
  return near.flatMap((each) => (each.slips === least ? [each.value] : [])).slice(0, MAX_CANDIDATES);
}

/** Finds what was meant: by the whole name, else by its start, else despite one slip. It never guesses between two. */
export function findName<T>(typed: string, all: readonly Named<T>[]): Found<T> {
  const exact = exactly(typed, all);
  const values = exact.length > 0 ? exact : loosely(typed, all);
  if (values.length === 1) return { value: values[0] as T };
  if (values.length > 1) return { candidates: values.slice(0, MAX_CANDIDATES), isAmbiguous: true };
  return { candidates: closeTo(typed, all), isAmbiguous: false };
}

/** For autocomplete: what the text could become, the likeliest first. */
export function suggestNames<T>(typed: string, all: readonly Named<T>[]): T[] {
  const text = fold(typed);
  const exact = exactly(typed, all);
  if (isNumber(text)) return exact;
  const begun = having(all, (key) => key.startsWith(text));
  const inside = having(all, (key) => key.includes(text));
  const slipped = having(all, (key) => isSlipFor(text, key) || isSlipFor(text, key.slice(0, text.length)));
  return [...new Set([...exact, ...begun, ...inside, ...slipped])];
}
