import {
  CITY_IDS,
  COLOURS,
  EVENT_CARD_IDS,
  MUTATION_CARD,
  MUTATION_EVENT_IDS,
  ROLE_IDS,
  type Role,
  SCAR_IDS,
  STRUCTURE_IDS,
  VERBS,
} from '../engine/index.js';
import { CITY_ALIASES, COLOUR_SIGNS } from './aliases.js';
import { keywords as de } from './de/keywords.js';
import { keywords as en } from './en/keywords.js';
import { entriesOf, type Keywords, type Opener } from './keywords.js';
import { LANGUAGES, type Language, type Words } from './languages.js';
import type { Named } from './names.js';

export const KEYWORDS: Readonly<Record<Language, Keywords>> = { en, de };

/** Each id under its own spelling and its names in every language. */
const named = <T extends string>(
  ids: readonly T[],
  namesOf: (words: Words, id: T, keywords: Keywords) => string | readonly string[],
): Named<T>[] =>
  ids.map((id) => ({
    value: id,
    names: [
      id,
      ...(Object.keys(LANGUAGES) as Language[]).flatMap((code) => namesOf(LANGUAGES[code], id, KEYWORDS[code])),
    ],
  }));

export const roleNames = (ids: readonly Role[]): Named<Role>[] =>
  named(ids, (words, id, { roles }) => [words.roles[id], ...entriesOf(roles[id])]);

export const CITY_NAMES = named(CITY_IDS, (words, id) => [words.cities[id], ...(CITY_ALIASES[id] ?? [])]);
export const COLOUR_NAMES = named(COLOURS, (words, id, { colours }) => [
  words.colours[id],
  ...entriesOf(colours[id]),
  ...COLOUR_SIGNS[id],
]);
export const ROLE_NAMES = roleNames(ROLE_IDS);
export const VERB_NAMES = named(VERBS, (words, id, { verbs }) => [words.verbs[id], ...entriesOf(verbs[id])]);
export const EVENT_NAMES = named(EVENT_CARD_IDS, (words, id, { verbs }) => [words.verbs[id], ...entriesOf(verbs[id])]);
export const MUTATION_EVENT_NAMES = named(MUTATION_EVENT_IDS, (words, id) => words.specialCards[id]);
export const MUTATION_CARD_NAMES = named([MUTATION_CARD], (words, id) => words.specialCards[id]);
export const SCAR_NAMES = named(SCAR_IDS, (words, id) => words.scars[id]);
export const STRUCTURE_NAMES = named(STRUCTURE_IDS, (words, id) => [
  words.structures[id],
  ...words.structures[id].split(' '),
]);
export const STATION_NAMES = named(['station'], (_words, id, { words }) => entriesOf(words[id]));

/** The words that begin a move in a plan. No plan outlasts a window, so there "pass" is never the window's move. */
export const OPENER_NAMES: readonly Named<Opener>[] = [
  ...VERB_NAMES.filter(({ value }) => value !== 'continue'),
  ...named(['go', 'fly', 'share', 'pass'] as const, (_words, id, { verbs }) => entriesOf(verbs[id])),
];
