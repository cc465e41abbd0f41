import { type Cube, cubeOf } from '../moves/move.js';
import { nextOf } from '../moves/question.js';
import type { EventRule } from '../moves/rule.js';
import type { Colour } from '../state/cards.js';
import type { City } from '../state/cities.js';
import { citiesWith, cubesIn } from '../state/cubes.js';
import type { Board } from '../state/game.js';
import { neighbours } from '../state/map.js';
import { checkCubes, clearCubes, timesIn } from './clear-cubes.js';

const MOST_CUBES = 5;

/** The cities that can lose the next cube: those in the group so far, or linked to it. */
function citiesLeft(board: Board, chosen: readonly City[]): City[] {
  const colour = board.justCured;
  if (!colour) return [];
  return citiesWith(board, colour).filter(
    (city) =>
      cubesIn(board, city, colour) > timesIn(chosen, city) &&
      (chosen.length === 0 || chosen.some((other) => other === city || neighbours(board, other).includes(city))),
  );
}

function isOneGroup(board: Board, cities: readonly City[]): boolean {
  const reached = new Set(cities.slice(0, 1));
  for (const city of reached) {
    for (const next of neighbours(board, city)) if (cities.includes(next)) reached.add(next);
  }
  return cities.every((city) => reached.has(city));
}

const cubesOf = (board: Board, cities: readonly City[]): Cube[] =>
  cities.map((city) => cubeOf(city, board.justCured as Colour));

export const rapidVaccineDeployment: EventRule<'cities'> = {
  takes: ['cities'],
  mattersBeforeInfection: false,
  ask: (board, _seat, move) => nextOf('cities', move, MOST_CUBES, (chosen) => citiesLeft(board, chosen)),
  check(board, _seat, { cities }) {
    if (!board.justCured) return { rule: 'no-fresh-cure' };
    return (
      checkCubes(board, 'rapid-vaccine-deployment', cubesOf(board, cities), MOST_CUBES) ??
      (isOneGroup(board, cities) ? null : { rule: 'not-one-group', cities: [...new Set(cities)] })
    );
  },
  play: (draft, seat, { cities }) => clearCubes(draft, seat, 'rapid-vaccine-deployment', cubesOf(draft, cities)),
};
