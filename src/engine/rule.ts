import type { Board, Draft } from './game.js';
import type { Move, Seat, Slot, Slots, Waiting } from './move.js';
import type { Refusal } from './refusal.js';

type OneSlot = Exclude<Slot, 'cards'>;

/** The next thing to decide about a move: one of the options, `count` of them, or an order for all of them. */
export type Question =
  | { [S in OneSlot]: { readonly pick: 'one'; readonly slot: S; readonly options: readonly Slots[S][] } }[OneSlot]
  | {
      readonly pick: 'some' | 'order';
      readonly slot: 'cards';
      readonly options: Slots['cards'];
      readonly count: number;
    };

export type MoveWith<S extends Slot> = Move & Pick<Slots, S>;

/** One kind of move. `ask` and `check` are written apart, so that tests can hold them against each other. */
export interface Rule<S extends Slot = never> {
  /** The details that the move needs, in the order of its notation. */
  readonly takes: readonly S[];
  readonly mayTake?: readonly Slot[];
  /** The waits that it answers, if not the usual ones for an action or an event. */
  readonly when?: readonly Waiting['for'][];
  /** An action that only a trait grants. */
  readonly isAbility?: true;
  readonly isOnceATurn?: true;
  /** Whether the move can be offered at all, where its first question does not already tell. */
  isOpen?(board: Board, seat: Seat): boolean;
  /** Null when nothing is left to decide. Every option leads to a legal move. */
  ask?(board: Board, seat: Seat, move: Move): Question | null;
  check?(board: Board, seat: Seat, move: MoveWith<S>): Refusal | null;
  /** The other seat whose pawn or hand the move touches. */
  touches?(board: Board, seat: Seat, move: MoveWith<S>): Seat | null;
  play(draft: Draft, seat: Seat, move: MoveWith<S>): void;
}

export const oneOf = <S extends OneSlot>(slot: S, options: readonly Slots[S][]): Question =>
  ({ pick: 'one', slot, options }) as Question;
