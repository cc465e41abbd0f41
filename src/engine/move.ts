import type { Colour, EventCard, HandCard } from './cards.js';
import type { City } from './cities.js';

/** A place at the table, counted from 0. People and game files count from 1. */
export type Seat = number;

export type Travel = 'drive' | 'direct' | 'charter' | 'shuttle' | 'meet' | 'operations';
export type Action = Travel | 'build' | 'treat' | 'give' | 'take' | 'cure' | 'store';
export type Verb = Action | EventCard | 'end' | 'discard' | 'continue' | 'order';

/** The details that a move can carry. Each rule says which of them it takes. */
export interface Slots {
  readonly city: City;
  readonly colour: Colour;
  readonly card: HandCard;
  readonly cards: readonly HandCard[];
  /** The pawn that moves, if not the actor's. */
  readonly pawn: Seat;
  readonly to: Seat;
  /** The station that is moved when none is left. */
  readonly from: City;
  readonly pay: HandCard;
}

export type Slot = keyof Slots;

export interface Move extends Partial<Slots> {
  readonly verb: Verb;
}

export type Window = 'intensify' | 'draw' | 'infection';

export interface Waiting {
  readonly for: 'action' | 'discard' | 'order' | Window;
  /** Who owes the choice; in a window, the active seat. */
  readonly seat: Seat;
}

export const isWindow = (wait: Waiting['for']): wait is Window =>
  wait === 'intensify' || wait === 'draw' || wait === 'infection';
