import type { MutationEvent } from '../challenges/ids.js';
import type { EventCard, Role } from '../editions/registry.js';
import type { Scar, Structure } from '../legacy/ids.js';
import type { Colour, HandCard, InfectionCard } from '../state/cards.js';
import type { City } from '../state/cities.js';

/** A place at the table, counted from 0. People and game files count from 1. */
export type Seat = number;

export const TRAVEL = ['drive', 'direct', 'charter', 'shuttle', 'meet', 'operations'] as const;
export type Travel = (typeof TRAVEL)[number];
export type Action =
  Travel | 'build' | 'treat' | 'give' | 'take' | 'cure' | 'store' | 'retrieve' | 'sample' | 'erect' | 'treat-nearby';
/** A role's move that costs no action. */
export type FreeAbility = 'consult' | 'return-sample';
/** The choices that one seat owes before play goes on. Each is answered by the move of its name. */
export const OWED = ['order', 'scar', 'relocate', 'panic'] as const;
export type Owed = (typeof OWED)[number];
export type Verb = Action | FreeAbility | EventCard | Owed | 'quick-cure' | 'end' | 'discard' | 'continue' | 'resolve';

/** One cube on the board. */
export type Cube = `${City}:${Colour}`;

export const cubeOf = (city: City, colour: Colour): Cube => `${city}:${colour}`;

export const splitCube = (cube: Cube): [City, Colour] => cube.split(':') as [City, Colour];

/** The details that a move can carry. Each rule says which of them it takes. */
export interface Slots {
  readonly city: City;
  readonly colour: Colour;
  readonly card: HandCard;
  /** The cards of a cure or a toll, or infection cards in a new order. */
  readonly cards: readonly (HandCard | InfectionCard)[];
  /** The pawn that moves, if not the actor's. */
  readonly pawn: Seat;
  readonly to: Seat;
  /** The station or structure that is moved when none is left. */
  readonly from: City;
  readonly pay: HandCard;
  /** The colour of the cube that leaves the city driven to. */
  readonly remove: Colour;
  /** How many samples go into a cure. */
  readonly samples: number;
  readonly role: Role;
  /** Which of two Mutation events is resolved first. */
  readonly first: MutationEvent;
  /** The cubes that leave the board. */
  readonly cubes: readonly Cube[];
  /** The cities that lose a cube, once for each cube; City cards to discard; or the outbreaks that count. */
  readonly cities: readonly City[];
  readonly scar: Scar;
  readonly structure: Structure;
}

export type Slot = keyof Slots;

export const LIST_SLOTS = ['cards', 'cubes', 'cities'] as const;
export type ListSlot = (typeof LIST_SLOTS)[number];

export const isListSlot = (slot: Slot): slot is ListSlot => (LIST_SLOTS as readonly Slot[]).includes(slot);

export interface Move extends Partial<Slots> {
  readonly verb: Verb;
  /** The move's list is still being chosen, so the move is not whole. */
  readonly unfinished?: true;
}

export type Window = 'intensify' | 'draw' | 'infection';

export const WAITS = ['action', 'discard', ...OWED, 'resolve', 'intensify', 'draw', 'infection'] as const;

export interface Waiting {
  readonly for: (typeof WAITS)[number];
  /** Who owes the choice; in a window, the active seat. */
  readonly seat: Seat;
}

export const isWindow = (wait: Waiting['for']): wait is Window =>
  wait === 'intensify' || wait === 'draw' || wait === 'infection';
