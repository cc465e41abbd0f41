import type { Board, Draft } from '../state/game.js';
import type { Move, Seat, Slot, Slots, Waiting } from './move.js';
import type { Question } from './question.js';
import type { Refusal } from './refusal.js';

export type MoveWith<S extends Slot> = Move & Pick<Slots, S>;

/** One kind of move. `ask` and `check` are written apart, so that tests can hold them against each other. */
export interface Rule<S extends Slot = never> {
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
  readonly isOnceATurn?: true;
  /** Whether it can change what an epidemic or an infection card is about to do. */
  readonly mattersBeforeInfection?: boolean;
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
