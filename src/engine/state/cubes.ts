import { cubeOf } from '../moves/move.js';
import type { Colour } from './cards.js';
import { CITY_IDS, type City } from './cities.js';
import type { Board, CubeCounts, Cubes, Draft } from './game.js';

/** How many cubes of a colour come in the box. */
export const cubesInBox = (colour: Colour): number => (colour === 'purple' ? 12 : 24);

export const cubesIn = (board: Board, city: City, colour: Colour): number => board.cubes[city]?.[colour] ?? 0;

export const supplyOf = (board: Board, colour: Colour): number => board.supply[colour] ?? 0;

export function coloursIn(board: Board, city: City): Colour[] {
  const counts = board.cubes[city];
  return counts ? board.colours.filter((colour) => counts[colour]) : [];
}

export const citiesWith = (board: Board, colour: Colour): City[] =>
  CITY_IDS.filter((city) => cubesIn(board, city, colour) > 0);

export const cubesOnMap = (cubes: Cubes, colour: Colour): number =>
  Object.values(cubes).reduce((sum, counts) => sum + (counts[colour] ?? 0), 0);

export const isCured = (board: Board, colour: Colour): boolean => board.cured.includes(colour);

export const isEradicated = (board: Board, colour: Colour): boolean => board.eradicated.includes(colour);

/** Counts with one colour changed. A zero is left out. */
export function changed(counts: CubeCounts, colour: Colour, change: number): CubeCounts {
  const { [colour]: before = 0, ...others } = counts;
  return before + change > 0 ? { ...counts, [colour]: before + change } : others;
}

export function changeSupply(draft: Draft, colour: Colour, change: number): void {
  const supply = { ...draft.supply };
  supply[colour] = supplyOf(draft, colour) + change;
  draft.supply = supply;
}

/** Places as many of the cubes as the supply holds, and says how many that was. */
export function addCubes(draft: Draft, city: City, colour: Colour, wanted: number): number {
  const count = Math.min(wanted, supplyOf(draft, colour));
  if (count === 0) return 0;
  const here = { ...draft.cubes[city] };
  here[colour] = (here[colour] ?? 0) + count;
  const cubes = { ...draft.cubes };
  cubes[city] = here;
  draft.cubes = cubes;
  changeSupply(draft, colour, -count);
  return count;
}

export function removeCubes(draft: Draft, city: City, colour: Colour, count: number): void {
  const { [city]: here = {}, ...elsewhere } = draft.cubes;
  const after = changed(here, colour, -count);
  draft.cubes = Object.keys(after).length > 0 ? { ...elsewhere, [city]: after } : elsewhere;
  changeSupply(draft, colour, count);
  eradicateIfGone(draft, colour);
}

/** Removes cubes in a way that counts as a Treat. */
export function treatCubes(draft: Draft, city: City, colour: Colour, count: number): void {
  const cube = cubeOf(city, colour);
  if (!draft.treated.includes(cube)) draft.treated = [...draft.treated, cube];
  removeCubes(draft, city, colour, count);
}

export function eradicateIfGone(draft: Draft, colour: Colour): void {
  if (!isCured(draft, colour) || isEradicated(draft, colour) || cubesOnMap(draft.cubes, colour) > 0) return;
  draft.eradicated = [...draft.eradicated, colour];
  draft.facts.push({ kind: 'eradicated', colour });
}
