import type { City } from '../state/cities.js';
import type { Board } from '../state/game.js';

export const RIOTING = 2;
export const COLLAPSING = 4;
export const FALLEN = 5;

export const panicIn = (board: Pick<Board, 'panic'>, city: City): number => board.panic[city] ?? 0;

/** Also true of a collapsing or fallen city: the effects add up. */
export const isRioting = (board: Pick<Board, 'panic'>, city: City): boolean => panicIn(board, city) >= RIOTING;
