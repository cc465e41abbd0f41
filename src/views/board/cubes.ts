import { type Board, CITY_IDS, type City, coloursIn, cubesIn, MAX_CUBES_IN_CITY } from '../../engine/index.js';
import type { ViewContext } from '../context.js';

/** The most cubes that a city has of one colour. */
export const worstIn = (board: Board, city: City): number =>
  Math.max(0, ...coloursIn(board, city).map((colour) => cubesIn(board, city, colour)));

export const citiesAtThree = (board: Board): City[] =>
  CITY_IDS.filter((city) => worstIn(board, city) === MAX_CUBES_IN_CITY);

/** "3 black, 1 red", or nothing for a healthy city. */
export const cubesAt = ({ words }: ViewContext, board: Board, city: City): string =>
  coloursIn(board, city)
    .map((colour) => words.status.cubes(cubesIn(board, city, colour), colour))
    .join(', ');
