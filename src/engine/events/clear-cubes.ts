import type { EventCard } from '../editions/registry.js';
import { type Cube, type Seat, splitCube } from '../moves/move.js';
import type { Refusal } from '../moves/refusal.js';
import { cubesIn, removeCubes } from '../state/cubes.js';
import type { Board, Draft } from '../state/game.js';

// Events that take a list of cubes off the board. A list names a city and colour once for each cube.

export const timesIn = <T>(list: readonly T[], entry: T): number => list.filter((other) => other === entry).length;

export function checkCubes(board: Board, verb: EventCard, cubes: readonly Cube[], most: number): Refusal | null {
  if (cubes.length > most) return { rule: 'too-many-cubes', verb, most };
  for (const cube of cubes) {
    const [city, colour] = splitCube(cube);
    const present = cubesIn(board, city, colour);
    if (present === 0) return { rule: 'no-cubes', city, colour };
    if (present < timesIn(cubes, cube)) return { rule: 'too-few-cubes', city, colour, present };
  }
  return null;
}

export function clearCubes(draft: Draft, seat: Seat, by: EventCard, cubes: readonly Cube[]): void {
  for (const cube of new Set(cubes)) {
    const [city, colour] = splitCube(cube);
    const count = timesIn(cubes, cube);
    draft.facts.push({ kind: 'cleared', seat, city, colour, count, by });
    removeCubes(draft, city, colour, count);
  }
}
