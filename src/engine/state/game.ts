import type { MutationEvent, StrainEffect } from '../challenges/ids.js';
import type { EventCard, Role, UnfundedEvent } from '../editions/registry.js';
import type { Adaptation, ScarSlot, Spell, Structure, Upgrade } from '../legacy/ids.js';
import type { Objective, Twist } from '../legacy/script.js';
import type { Cube, Seat, Verb } from '../moves/move.js';
import type { Variant } from '../setup/variant.js';
import type { Colour, DiscardedCard, EpidemicCard, HandCard, InfectionCard, PlayerCard } from './cards.js';
import type { City } from './cities.js';
import type { Fact, Loss } from './fact.js';
import type { LinkChange, MapId } from './map.js';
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
  /** Cubes kept on the role card: neither on the board nor in the supply. */
  readonly samples: CubeCounts;
  /** Only Legacy has these; `scarsOf` and `upgradesOf` read them in any edition. */
  readonly scars?: readonly ScarSlot[];
  readonly upgrades?: readonly Upgrade[];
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
  /**
   * The cards other than epidemics that may still be drawn, sorted. Where the events were picked unseen, it lists
   * every event that could be among them, and so is longer than the piles have room for.
   */
  readonly unseen: readonly DiscardedCard[];
  /** The cards that the epidemics still to come may be, sorted. */
  readonly epidemics: readonly EpidemicCard[];
  /** The infection deck, top first, as sorted groups whose inner order is unknown. */
  readonly layers: readonly (readonly InfectionCard[])[];
}

/** One piece of the rest of the turn. */
export type Step =
  | { readonly kind: 'actions' | 'between-draws' | 'hand-limit' | 'next-turn' }
  | { readonly kind: 'epidemic' | 'intensify'; readonly card: EpidemicCard }
  | { readonly kind: 'mutation-event'; readonly card: MutationEvent }
  | { readonly kind: 'resolve'; readonly cards: readonly MutationEvent[] }
  /** `left` is null until the first card is turned, since only that moment fixes the number of cards. */
  | { readonly kind: 'infection'; readonly left: number | null; readonly wasExtended?: boolean }
  | { readonly kind: 'order'; readonly seat: Seat; readonly cards: readonly InfectionCard[] }
  | { readonly kind: 'scar' | 'relocate'; readonly seat: Seat }
  /** The game is lost, once `count` of the chain's outbreaks have been picked to raise panic. */
  | { readonly kind: 'panic'; readonly chain: readonly City[]; readonly count: number };

/** A trait that belongs to the whole game for a while. */
export type Effect = 'quiet-night' | 'commercial-travel-ban' | 'mobile-hospital' | 'special-orders' | 'curfew' | Spell;

/** The particulars of an effect that runs out by itself. */
export interface Term {
  /** It ends as this turn starts. */
  readonly until: number;
  /** The pawn that it applies to. */
  readonly pawn?: Seat;
  /** The card that lies on the table meanwhile, and is discarded at the end. */
  readonly card?: EventCard;
}

/** Everything that lies face up. The rules are checked against this alone. */
export interface Board extends Variant {
  readonly map: MapId;
  readonly linkChanges: readonly LinkChange[];
  readonly colours: readonly Colour[];
  readonly objectives: readonly Objective[];
  readonly objectivesNeeded: number;
  /** Places in `objectives`, in the order in which they were met. Only Legacy keeps this. */
  readonly objectivesMet: readonly number[];
  /** The cities that count toward a `visit` objective. */
  readonly visited: readonly City[];
  /** The cities with an open leak, and those in which one has been sealed. */
  readonly leaks: readonly City[];
  readonly sealed: readonly City[];
  /** How many links of its route the convoy has behind it, and the turn in which it last moved, or 0. */
  readonly convoy: { readonly legs: number; readonly movedIn: number };
  readonly twistsSeen: readonly string[];
  /** From 1 to 5; a calm city is left out. */
  readonly panic: Readonly<Partial<Record<City, number>>>;
  /** Where each kind stands. A kind that cannot be built in this game is left out. */
  readonly structures: Readonly<Partial<Record<Structure, readonly City[]>>>;
  /** How many each disease has. */
  readonly positiveMutations: Readonly<Partial<Record<Colour, number>>>;
  readonly adaptations: Readonly<Partial<Record<Colour, Adaptation>>>;
  /** The event that a City card can be played as. */
  readonly unfundedEvents: Readonly<Partial<Record<City, UnfundedEvent>>>;
  readonly status: 'playing' | 'won' | 'lost';
  readonly loss: Loss | null;
  /** Counts from 1. */
  readonly turn: number;
  readonly players: readonly Player[];
  readonly active: Seat;
  readonly actionsLeft: number;
  /** The most actions that any role held by the active player this turn allows. */
  readonly allowance: number;
  /** Once-a-turn moves already made. */
  readonly used: readonly Verb[];
  /** Where each colour has been treated this turn. */
  readonly treated: readonly Cube[];
  /** The colour whose cure was the very last move. */
  readonly justCured: Colour | null;
  readonly effects: readonly Effect[];
  readonly terms: Readonly<Partial<Record<Effect, Term>>>;
  /** The virulent disease, once the first Virulent Strain epidemic has named it. */
  readonly strain: Colour | null;
  readonly strainEffects: readonly StrainEffect[];
  readonly cubes: Cubes;
  readonly supply: CubeCounts;
  readonly cubesRemoved: CubeCounts;
  readonly stations: readonly City[];
  /** Includes the eradicated. */
  readonly cured: readonly Colour[];
  readonly eradicated: readonly Colour[];
  readonly outbreaks: number;
  readonly epidemicsDrawn: number;
  readonly playerDiscard: readonly DiscardedCard[];
  readonly infectionDiscard: readonly InfectionCard[];
  readonly infectionRemoved: readonly City[];
  readonly known: Knowledge;
  readonly agenda: readonly Step[];
}

export interface Hidden {
  /** Top first. */
  readonly playerDeck: readonly PlayerCard[];
  /** Top first. */
  readonly infectionDeck: readonly InfectionCard[];
  readonly random: RandomState;
  /** Set by a seed that `matchesReshuffles`. */
  readonly hasMatchedReshuffles?: true;
  /** Those that have fired stay here, and are named in `twistsSeen`. */
  readonly twists?: readonly Twist[];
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
export type Draft = { -readonly [K in keyof Game]: Game[K] } & { facts: Fact[] };

/** Whether the active player has yet to draw. */
export const isActionPhase = (board: Board): boolean => board.agenda.some((step) => step.kind === 'actions');
