import type { City, Verb } from '../../engine/index.js';
import { or } from './grammar.js';

// The words that people type, and what to say when they are unclear.

const typedVerbs: Partial<Record<Verb, string[]>> = {
  drive: ['ferry', 'walk', 'drive/ferry'],
  direct: ['fly'],
  operations: ['ops', 'ops flight'],
  treat: ['treat disease'],
  build: ['build research station', 'build lab'],
  end: ['done'],
  give: ['share', 'share knowledge', 'pass'],
  cure: ['discover cure'],
};

export const typing = {
  verbs: typedVerbs,
  /** How a suggested move begins, where not with its name. */
  openers: {} as Partial<Record<Verb, string>>,
  trip: (city: City): string => `go ${city}`,
  separators: ['then'],
  go: ['go', 'move', 'travel'],
  aim: ['aim'],
  filler: ['play', 'to', 'in', 'at', 'the', 'with', 'and', 'from', 'for', 'a'],
  off: ['off', 'none', 'no', 'never'],
  ambiguous: (typed: string, names: readonly string[]): string => `“${typed}” could be ${or(names)}. Nothing changed.`,
  unknown: (typed: string, names: readonly string[]): string =>
    `“${typed}” is not a name that fits here. Did you mean ${or(names)}? Nothing changed.`,
  extra: (typed: string, move: string): string => `“${typed}” does not fit ${move}.`,
  planFails: (number: number, move: string, reason: string): string => `Move ${number} (${move}) fails: ${reason}`,
  notAnAim: 'An aim looks like `go Lima`, `treat Cairo`, `build Delhi`, `aim cure blue` or `aim give Paris to Medic`.',
  outOfReach: (aim: string): string =>
    `“${aim}” cannot be done with the actions left. On its own, it can be proposed as an aim.`,
};
