import type { Colour, EventCard, HandCard, PlayerCard, Role } from './cards.js';
import type { City } from './cities.js';
import type { Fact, Loss } from './fact.js';
import type { MapId } from './map.js';
import type { Seat, Verb } from './move.js';
import type { RandomState } from './random.js';

export const MAX_OUTBREAKS = 8;
export const MAX_STATIONS = 6;
export const MAX_CUBES_IN_CITY = 3;
export const CARDS_DRAWN = 2;

export interface Player {
  readonly role: Role;
  readonly city: City;
  readonly hand: readonly HandCard[];
  /** An event kept on the role card, outside the hand. */
  readonly stored: EventCard | null;
}

export type CubeCounts = Readonly<Partial<Record<Colour, number>>>;
export type Cubes = Readonly<Partial<Record<City, CubeCounts>>>;

/** One of the piles that the player deck was stacked from, as far as it has not been drawn. */
export interface Pile {
  readonly cards: number;
  readonly epidemics: number;
}

/** What a player with a perfect memory knows of the two decks. */
export interface Knowledge {
  /** Top first. */
  readonly piles: readonly Pile[];
  /** The City and event cards that may still be drawn, sorted. */
  readonly unseen: readonly HandCard[];
  /** The infection deck, top first, as sorted groups whose inner order is unknown. */
  readonly layers: readonly (readonly City[])[];
}

/** One piece of the rest of the turn. */
export type Step =
  | { readonly kind: 'actions' | 'epidemic' | 'intensify' | 'between-draws' | 'hand-limit' | 'next-turn' }
  /** `left` is null until the first card is turned, since only that moment fixes the number of cards. */
  | { readonly kind: 'infection'; readonly left: number | null }
  | { readonly kind: 'order'; readonly seat: Seat; readonly cards: readonly City[] };

export type Objective = { readonly kind: 'cure-all' };

/** A trait that belongs to the whole game for a while. */
export type Effect = 'quiet-night';

/** Everything that lies face up. The rules are checked against this alone. */
export interface Board {
  readonly map: MapId;
  readonly colours: readonly Colour[];
  readonly objectives: readonly Objective[];
  readonly status: 'playing' | 'won' | 'lost';
  readonly loss: Loss | null;
  /** Counts from 1. */
  readonly turn: number;
  readonly players: readonly Player[];
  readonly active: Seat;
  readonly actionsLeft: number;
  /** Once-a-turn moves already made. */
  readonly used: readonly Verb[];
  readonly effects: readonly Effect[];
  readonly cubes: Cubes;
  readonly supply: CubeCounts;
  readonly cubesRemoved: CubeCounts;
  readonly stations: readonly City[];
  /** Includes the eradicated. */
  readonly cured: readonly Colour[];
  readonly eradicated: readonly Colour[];
  readonly outbreaks: number;
  readonly epidemicsDrawn: number;
  readonly playerDiscard: readonly HandCard[];
  readonly infectionDiscard: readonly City[];
  readonly infectionRemoved: readonly City[];
  readonly known: Knowledge;
  readonly agenda: readonly Step[];
}

export interface Hidden {
  /** Top first. */
  readonly playerDeck: readonly PlayerCard[];
  /** Top first. */
  readonly infectionDeck: readonly City[];
  readonly random: RandomState;
}

/** A whole game, as plain JSON. */
export interface Game extends Board {
  readonly hidden: Hidden;
}

/** What players may see. A `Game` does not fit this type, so one cannot be passed by mistake. */
export interface PublicView extends Board {
  readonly hidden?: never;
}

/** A game while one move is applied. Its fields are replaced, never changed, so it shares the rest with its source. */
export type Draft = { -readonly [K in keyof Game]: Game[K] } & { readonly facts: Fact[] };

export function publicView({ hidden: _hidden, ...board }: Game): PublicView {
  return board;
}
