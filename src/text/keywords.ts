import type { Colour, Role, Verb } from '../engine/index.js';

/** A word that begins a move. Beside the engine's verbs, some leave the choice among several to the position. */
export type Opener = Verb | 'go' | 'fly' | 'share' | 'pass';

/** A word that says what the next name is for. `on` leans to a player, and `remove` to a colour. */
export const MARKERS = ['from', 'to', 'in', 'with', 'via', 'on', 'remove'] as const;
export type Marker = (typeof MARKERS)[number];

export type Keyword =
  | Marker
  /** Between moves, or between the names of one. */
  | 'and'
  | 'then'
  | 'aim'
  /** The pawn of whoever types, and the one whose turn it is. */
  | 'me'
  | 'you'
  /** Every cube. */
  | 'all'
  /** After a number. */
  | 'times'
  | 'samples'
  /** Nouns that suit only some moves. */
  | 'cube'
  | 'station'
  /** Adds nothing to a move, and is no move by itself. */
  | 'aside'
  /** Adds nothing anywhere. */
  | 'filler'
  /** A negation, a condition or a choice, which a plan cannot hold. */
  | 'hedge';

/** A word in a span of hours. `night` is the evening from six, and `half` is half an hour before the hour. */
export type ClockWord = 'until' | 'am' | 'pm' | 'night' | 'half' | 'noon' | 'midnight' | 'filler' | 'off';

/** The words that one language types. Each list is a string with commas, since some entries have several words. */
export interface Keywords {
  readonly verbs: Partial<Record<Opener, string>>;
  readonly colours: Record<Colour, string>;
  readonly roles: Partial<Record<Role, string>>;
  readonly words: Record<Keyword, string>;
  /** From one upwards. */
  readonly numbers: readonly string[];
  readonly repeats: readonly string[];
  readonly noSamples: string;
  readonly clock: Record<ClockWord, string>;
  /** From one to twelve. */
  readonly hours: readonly string[];
}

export const entriesOf = (list = ''): string[] => list.split(/,\s*/).filter(Boolean);
