import { type Cube, cubeOf } from '../moves/move.js';
import { nextOf } from '../moves/question.js';
import type { EventRule } from '../moves/rule.js';
import { CITY_IDS } from '../state/cities.js';
import { coloursIn, cubesIn } from '../state/cubes.js';
import type { Board } from '../state/game.js';
import { checkCubes, clearCubes, timesIn } from './clear-cubes.js';

const MOST_CUBES = 2;

function cubesLeft(board: Board, chosen: readonly Cube[]): Cube[] {
  const cubes: Cube[] = [];
  for (const city of CITY_IDS) {
    for (const colour of coloursIn(board, city)) {
      const cube = cubeOf(city, colour);
      if (!chosen.includes(cube) || cubesIn(board, city, colour) > timesIn(chosen, cube)) cubes.push(cube);
    }
  }
  return cubes;
}

export const remoteTreatment: EventRule<'cubes'> = {
  takes: ['cubes'],
  mattersBeforeInfection: true,
  ask: (board, _seat, move) => nextOf('cubes', move, MOST_CUBES, (chosen) => cubesLeft(board, chosen)),
  check: (board, _seat, { cubes }) => checkCubes(board, 'remote-treatment', cubes, MOST_CUBES),
  play: (draft, seat, { cubes }) => clearCubes(draft, seat, 'remote-treatment', cubes),
};
