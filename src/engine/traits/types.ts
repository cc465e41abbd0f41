import type { Seat, Verb } from '../moves/move.js';
import type { Colour } from '../state/cards.js';
import type { City } from '../state/cities.js';
import type { Board, Draft, Player } from '../state/game.js';

/** The points at which a role, a scar or an upgrade bends the rules for its seat. Several traits on one seat combine. */
export interface Trait {
  /** Moves that other players do not have. */
  readonly grants?: readonly Verb[];
  /** Moves that this pawn or hand is shut out of. */
  readonly bars?: readonly Verb[];
  readonly movesOthers?: true;
  readonly buildsFree?: true;
  /** Structures other than stations need no card. */
  readonly erectsFree?: true;
  /** Building needs its card, but does not spend it. */
  readonly keepsBuildCard?: true;
  readonly curesAnywhere?: true;
  readonly fliesThroughRiots?: true;
  readonly paysNoToll?: true;
  /** An outbreak raises no panic where the pawn stands. */
  readonly calms?: true;
  /** A leak is sealed where the pawn stands, whatever cubes lie there. */
  readonly sealsAtOnce?: true;
  readonly takesNoScars?: true;
  /** Neither scarred nor lost. */
  readonly isBystander?: true;
  /** Any City card may be shared out of this hand. */
  readonly sharesAnyCard?: true;
  /** A Direct Flight needs its card, but does not spend it. */
  readonly keepsDirectCard?: true;
  /** The turn starts with a look at the coming infection cards. */
  readonly previewsInfection?: true;
  readonly extraActions?: number;
  /** Judged once, as the seat's turn starts. */
  readonly extraActionsAtStart?: (board: Board, self: Player) => number;
  readonly extraHandCards?: number;
  readonly extraCureCards?: number;
  readonly cubesTreated?: (present: number) => number;
  /** Caps a Treat, whatever else adds to it. */
  readonly mostCubesTreated?: number;
  /** Whether no cube of the colour can land in the city. */
  readonly shields?: (board: Board, self: Player, city: City, colour: Colour) => boolean;
  /** How many of a colour's cubes leave a city as the pawn enters it. */
  readonly clearsOnArrival?: (board: Board, colour: Colour, present: number) => number;
  /** After anyone's cure. */
  readonly onCure?: (draft: Draft, self: Seat) => void;
  /** When a seat takes the role up in the middle of a game. */
  readonly onTakeUp?: (draft: Draft, self: Seat) => void;
  readonly onGiveUp?: (draft: Draft, self: Seat) => void;
}

/** The points at which a disease differs from the usual. */
export interface DiseaseTrait {
  readonly extraCureCards?: number;
  /** City cards of any colours cure it, if one of them shows a city that holds it. */
  readonly isCuredWhereFound?: true;
  /** Its cure needs no station. */
  readonly isCuredAnywhere?: true;
  /** Its cure costs no action, and anyone may make it whenever an event could be played. */
  readonly isCuredAnyTime?: true;
  /** How many of its cubes a Treat takes at least. */
  readonly cubesTreated?: number;
  /** Neither its cure nor a character makes a Treat take more of its cubes. */
  readonly resistsTreatment?: true;
  /** Its epidemics and outbreaks leave a leak in their city. */
  readonly leavesLeaks?: true;
  /** With no cube on the board, it needs no cure for the win. */
  readonly isBeatenWhenCleared?: true;
  /** A turned city that holds it gets a cube of it, ahead of the city's own colour. */
  readonly keepsFoothold?: true;
  /** How many cubes the card of one of its cities brings. */
  readonly cubesFromCard?: (present: number) => number;
  /** The first of its cities that an infection step turns adds a card to that step. */
  readonly extendsInfection?: true;
  readonly extraOutbreakSteps?: number;
  /** Whether pawns cannot leave the city. */
  readonly holdsPawns?: (board: Board, city: City, colour: Colour) => boolean;
}

/** The points at which a structure bends the rules in its city. */
export interface StructureTrait {
  /** The city loses a cube between every two turns. */
  readonly clearsEachTurn?: true;
  /** The fullest of the linked cities loses a cube between every two turns. */
  readonly clearsNextDoor?: true;
  readonly sharesAnyCard?: true;
}

/** The points at which an effect bends the rules for everyone. */
export interface GameTrait {
  /** The next infection step turns no card, which uses the effect up. */
  readonly skipsInfection?: true;
  readonly infectionRate?: number;
  readonly extraInfectionCards?: number;
  /** The next infection step that turns a card uses the effect up. */
  readonly isForOneStep?: true;
  readonly extraActions?: number;
  /** No Direct or Charter Flights. */
  readonly groundsFlights?: true;
  /** The active player's own pawn treats one cube in each city that it drives to. */
  readonly treatsOnDrive?: true;
  /** The active player may move the pawn that the effect's term names. */
  readonly lendsPawn?: true;
}
