import type { Reason } from '../../advisor/index.js';
import type { Fact, Move, PublicView, Seat, Verb } from '../../engine/index.js';
import type { PersonKey } from '../person.js';

/** One request's moves, in notation, and what they led to. */
export interface Entry {
  /** Null where the table played by itself. */
  readonly by: PersonKey | null;
  readonly moves: string[];
  readonly facts: Fact[];
  /** `by` stood in for the active seat. */
  readonly standIn?: true;
  /** The other seats whose event or choice `by` played without holding them. */
  readonly decidedFor?: readonly Seat[];
  readonly viaPlan?: true;
  readonly reasons?: readonly Reason[];
}

export interface Turn {
  /** 0 is the set-up. */
  readonly number: number;
  readonly seat: Seat;
  entries: Entry[];
  /** How often its message was moved down the channel. */
  copy: number;
}

export interface FinishedTurn extends Turn {
  readonly person: PersonKey | null;
  readonly view: PublicView;
}

/** Moves to be played as a whole, and on whose account. */
export interface Play {
  readonly moves: readonly Move[];
  readonly by: PersonKey | null;
  readonly proposal?: number;
  /** The turn ends after the moves, always or only if they leave no action. */
  readonly endsTurn?: 'always' | 'when-spent';
  readonly reasons?: readonly Reason[];
}

export interface Ask {
  readonly seat: Seat;
  readonly cards: readonly Verb[];
  /** Asked only because the event was just drawn, and so only briefly. */
  readonly isBrief: boolean;
  state: 'open' | 'handed-over' | 'passed';
}

export interface EventWindow {
  readonly id: number;
  asks: Ask[];
  isExtended: boolean;
}

export interface ConsentRequest {
  readonly id: number;
  readonly play: Play;
  /** The seats that have yet to agree. */
  seats: Seat[];
}
