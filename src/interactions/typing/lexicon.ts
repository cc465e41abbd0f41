import { isEvent, isInGame, isVerb, type Option, type Slot } from '../../engine/index.js';
import {
  entriesOf,
  KEYWORDS,
  type Keyword,
  type Keywords,
  keysOf,
  type Language,
  type Named,
  OPENER_NAMES,
  type Opener,
  spellingsOf,
} from '../../text/index.js';
import type { MatchViewContext } from '../../views/context.js';
import { namesFor, seatNames } from './names.js';

/** What a word of one language does in a plan. A number of repeats is a number with `times`. */
export interface Grammar {
  readonly keyword?: Keyword;
  readonly number?: number;
}

/** What a name stands for: a move, or a detail of one. */
export type Sense = { readonly verb: Opener } | { readonly option: Option };

function grammarOf({ words, numbers, repeats, noSamples }: Keywords): Map<string, Grammar> {
  const lists: (readonly [string, Grammar])[] = [
    ...(Object.keys(words) as Keyword[]).map((keyword) => [words[keyword], { keyword }] as const),
    ...numbers.map((word, at) => [word, { number: at + 1 }] as const),
    ...repeats.map((word, at) => [word, { number: at + 1, keyword: 'times' }] as const),
    [noSamples, { number: 0, keyword: 'samples' }],
  ];
  return new Map(
    lists.flatMap(([list, grammar]) =>
      entriesOf(list)
        .flatMap(spellingsOf)
        .map((key) => [key, grammar] as const),
    ),
  );
}

export const GRAMMARS = Object.fromEntries(
  Object.entries(KEYWORDS).map(([language, keywords]) => [language, grammarOf(keywords)]),
) as Readonly<Record<Language, Map<string, Grammar>>>;

/** Every name that can be typed in one game, in any language. What a campaign still seals is not among them. */
export interface Lexicon {
  readonly all: readonly Named<Sense>[];
  readonly byKey: ReadonlyMap<string, readonly Sense[]>;
}

/** Between them they take every name but a seat's and an event's. */
const SLOTS: readonly Slot[] = ['cards', 'colour', 'role', 'first', 'scar', 'structure'];

export function lexiconOf(context: MatchViewContext): Lexicon {
  const { view } = context.match;
  const verbs = OPENER_NAMES.filter(({ value }) => !isVerb(value) || isInGame(view, value));
  const options = [...SLOTS.flatMap((slot) => namesFor(context, slot)), ...seatNames(context)].filter(
    ({ value }) => typeof value === 'number' || !isEvent(value),
  );
  const all: Named<Sense>[] = [
    ...verbs.map(({ value, names }) => ({ value: { verb: value }, names })),
    ...options.map(({ value, names }) => ({ value: { option: value }, names })),
  ];
  const byKey = new Map<string, Sense[]>();
  for (const named of all)
    for (const key of keysOf(named)) if (!byKey.get(key)?.push(named.value)) byKey.set(key, [named.value]);
  // A role that is played is found as its seat, and must not look like a second candidate.
  const isPlayed = ({ value }: Named<Sense>): boolean =>
    'option' in value && view.players.some(({ role }) => role === value.option);
  return { all: all.filter((named) => !isPlayed(named)), byKey };
}
