import {
  answer,
  type Board,
  type City,
  choices,
  type Move,
  panicIn,
  type Scar,
  type Seat,
} from '../../../engine/index.js';

// These choices outlast the game, so they are not judged by its value.

const MILDEST_FIRST: readonly Scar[] = [
  'airsick',
  'bad-back',
  'crowd-shy',
  'tight-lipped',
  'cabin-fever',
  'shaky-hands',
  'nightmares',
  'forgetful',
  'second-guessing',
];

export function mildestScar(board: Board, seat: Seat): Move {
  const free = (choices(board, seat, { verb: 'scar' })?.options ?? []) as readonly Scar[];
  return { verb: 'scar', scar: MILDEST_FIRST.find((scar) => free.includes(scar)) ?? (free[0] as Scar) };
}

/** Of the last chain's cities, those with no pawn and the least panic. */
export function calmestCities(board: Board, seat: Seat, move: Move = { verb: 'panic' }): Move {
  const question = choices(board, seat, move);
  if (!question) return move;
  const harmIn = (city: City): number =>
    panicIn(board, city) + 2 * board.players.filter((who) => who.city === city).length;
  const [city] = (question.options as readonly City[]).toSorted((a, b) => harmIn(a) - harmIn(b));
  return calmestCities(board, seat, answer(move, question, city as City));
}
