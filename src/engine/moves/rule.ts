import type { Board, Draft } from '../state/game.js';
import type { Move, Seat, Slot, Slots, Waiting } from './move.js';
import type { Question } from './question.js';
import type { Refusal } from './refusal.js';

export type MoveWith<S extends Slot> = Move & Pick<Slots, S>;

/** What a move is good for. The bot and the controls ask this, so that they need not know a card by name. */
export interface Purpose {
  readonly cures?: true;
  /** It passes a City card between two pawns in one city. */
  readonly sharesCard?: true;
  /** A way to travel that takes no card, tolls aside. */
  readonly hasNoFare?: true;
  /** It takes a pawn to any city that has another. */
  readonly joinsPawn?: true;
  /** It takes any pawn to any city. */
  readonly fliesAnywhere?: true;
  /** It puts a station in any city. */
  readonly buildsAnywhere?: true;
  /** It brings a City card back from the player discard pile. */
  readonly returnsDiscard?: true;
  /** It treats a city next to the pawn. */
  readonly treatsNeighbour?: true;
  /** It keeps an event on the role card. */
  readonly storesEvent?: true;
  /** It keeps a cube on the role card. */
  readonly takesSample?: true;
  /** It shows infection cards, which its player then has to put in order. */
  readonly reordersInfection?: true;
  /** It only softens infections to come, so it loses nothing by waiting until the cards are drawn. */
  readonly softensInfection?: true;
}

/** One kind of move. `ask` and `check` are written apart, so that tests can hold them against each other. */
export interface Rule<S extends Slot = never> extends Purpose {
  /** The details that the move needs, in the order of its notation. */
  readonly takes: readonly S[];
  readonly mayTake?: readonly Slot[];
  /** The waits that it answers, if not the usual ones for an action or an event. */
  readonly when?: readonly Waiting['for'][];
  /** It serves the active player's actions, so it is too late once the cards are drawn. */
  readonly isBeforeDraw?: true;
  /** A move that only a trait grants. */
  readonly isAbility?: true;
  /** A move that its owner may use on anyone's turn. */
  readonly isOffTurn?: true;
  /** Every seat owns it, so who makes it has to be said. */
  readonly isOpenToAll?: true;
  readonly isOnceATurn?: true;
  /** Whether it can change what an epidemic or an infection card is about to do. */
  readonly mattersBeforeInfection?: boolean;
  /** Whether this game has what the move needs, where its edition does not already tell. */
  isInGame?(board: Board): boolean;
  /** Whose move it is, where the move itself tells. */
  owner?(board: Board, move: Move): Seat | null;
  /** Whether the move can be offered at all, where its first question does not already tell. */
  isOpen?(board: Board, seat: Seat): boolean;
  /** Null when nothing is left to decide. Every option leads to a legal move. */
  ask?(board: Board, seat: Seat, move: Move): Question | null;
  check?(board: Board, seat: Seat, move: MoveWith<S>): Refusal | null;
  /** The other seat whose pawn, hand or role the move touches. */
  touches?(board: Board, seat: Seat, move: MoveWith<S>): Seat | null;
  play(draft: Draft, seat: Seat, move: MoveWith<S>): void;
}

export interface EventRule<S extends Slot = never> extends Rule<S> {
  readonly mattersBeforeInfection: boolean;
}
