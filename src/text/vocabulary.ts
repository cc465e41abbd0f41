import {
  CITY_IDS,
  COLOURS,
  EVENT_CARD_IDS,
  MUTATION_CARD,
  MUTATION_EVENT_IDS,
  ROLE_IDS,
  VERBS,
} from '../engine/index.js';
import { CITY_ALIASES } from './aliases.js';
import { LANGUAGES, type Words } from './languages.js';
import type { Named } from './names.js';

/** Each id under its own spelling and its names in every language. */
export const named = <T extends string>(
  ids: readonly T[],
  namesOf: (words: Words, id: T) => string | readonly string[],
): Named<T>[] =>
  ids.map((id) => ({ value: id, names: [id, ...Object.values(LANGUAGES).flatMap((words) => namesOf(words, id))] }));

export const CITY_NAMES = named(CITY_IDS, (words, id) => [words.cities[id], ...(CITY_ALIASES[id] ?? [])]);
export const COLOUR_NAMES = named(COLOURS, (words, id) => words.colours[id]);
export const ROLE_NAMES = named(ROLE_IDS, (words, id) => words.roles[id]);
export const EVENT_NAMES = named(EVENT_CARD_IDS, (words, id) => words.verbs[id]);
export const MUTATION_EVENT_NAMES = named(MUTATION_EVENT_IDS, (words, id) => words.specialCards[id]);
export const MUTATION_CARD_NAMES = named([MUTATION_CARD], (words, id) => words.specialCards[id]);
export const VERB_NAMES = named(VERBS, (words, id) => [words.verbs[id], ...(words.typing.verbs[id] ?? [])]);

/** Words that people put in typed plans, in every language. */
export const keywords = (kind: 'separators' | 'go' | 'aim' | 'filler' | 'off'): string[] =>
  Object.values(LANGUAGES).flatMap((words) => words.typing[kind]);
