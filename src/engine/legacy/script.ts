import type { Colour } from '../state/cards.js';
import type { City } from '../state/cities.js';
import type { LinkChange } from '../state/map.js';
import type { Adaptation, Building, Spell } from './ids.js';
import type { Region } from './regions.js';

// What a campaign's content can say about one game. All of it is plain data.

export type Goal = Readonly<
  | { kind: 'cure-all' }
  | { kind: 'cure' | 'eradicate'; count: number }
  | { kind: 'cure-colour'; colour: Colour }
  /** Stations stand in `count` regions at once. */
  | { kind: 'network'; count: number }
  /** The structure stands in `count` of the cities at once. */
  | { kind: 'build'; structure: Building; cities: readonly City[]; count: number }
  /** No cube lies in the region. */
  | { kind: 'clear'; region: Region }
  /** A pawn has been to each of the cities. */
  | { kind: 'visit'; cities: readonly City[] }
  /** `count` pawns, or all if there are fewer, stand in the city at once. */
  | { kind: 'gather'; city: City; count: number }
  /** A player stands in the city holding `count` City cards of the colour, and keeps them. */
  | { kind: 'carry'; city: City; colour: Colour; count: number }
  /** A leak has been sealed in `count` of the cities. */
  | { kind: 'seal'; cities: readonly City[]; count: number }
  /** The convoy has come from the first city of the route to its last. A game has one convoy at most. */
  | { kind: 'escort'; route: readonly City[] }
  /** So many turns have been played to their end. */
  | { kind: 'hold-out'; turns: number }
>;

/** Once met, it stays met. */
export type Objective = Goal & { readonly isMandatory?: boolean | undefined };

/** Something that a twist, a win bonus or a month's set-up does. None of them sets off an outbreak. */
export type Change = Readonly<
  /** Cubes of the city's own colour, as far as they fit. */
  | { kind: 'cubes'; city: City; count: number }
  /** The same for each of the bottom `cities` infection cards, which are discarded. */
  | { kind: 'surge'; cities: number; count: number }
  /** The `cities` fullest cities each lose a cube. */
  | { kind: 'relief'; cities: number }
  /** Panic rises by one, but no city falls. */
  | { kind: 'panic'; city: City }
  | { kind: 'build'; structure: Building; city: City }
  | { kind: 'spell'; spell: Spell; turns: number }
  | { kind: 'quiet-night' }
  /** Cubes as for `cubes`, and a leak. */
  | { kind: 'leak'; city: City; count: number }
  | ({ kind: 'link' } & LinkChange)
  /** It takes the place of any adaptation that the disease had. */
  | { kind: 'adapt'; colour: Colour; adaptation: Adaptation }
  /** One more objective, and `extraNeeded` more to meet. */
  | { kind: 'objective'; objective: Objective; extraNeeded: number }
>;

export const TRIGGERS = ['epidemics', 'cures', 'outbreaks', 'objectives', 'turns'] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** It fires once, between two turns, when the game has seen `count` of what it comes `after`. */
export interface Twist {
  readonly id: string;
  readonly after: Trigger;
  readonly count: number;
  readonly changes: readonly Change[];
}
