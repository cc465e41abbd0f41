import type { Colour } from './cards.js';
import type { City } from './cities.js';
import type { Board, Draft, Player } from './game.js';
import type { Action, Seat } from './move.js';

/** The points at which a role bends the rules for its seat. Several traits on one seat combine. */
export interface Trait {
  /** Actions that other players do not have. */
  readonly grants?: readonly Action[];
  readonly movesOthers?: true;
  readonly buildsFree?: true;
  /** Any City card may be shared out of this hand. */
  readonly sharesAnyCard?: true;
  readonly cardsToCure?: (usual: number) => number;
  readonly cubesTreated?: (present: number) => number;
  /** Whether no cube of the colour can land in the city. */
  readonly shields?: (board: Board, self: Player, city: City, colour: Colour) => boolean;
  readonly onArrive?: (draft: Draft, self: Seat) => void;
  /** After anyone's cure. */
  readonly onCure?: (draft: Draft, self: Seat) => void;
}

/** The points at which an effect bends the rules for everyone. */
export interface GameTrait {
  /** The next infection step turns no card, which uses the effect up. */
  readonly skipsInfection?: true;
}
