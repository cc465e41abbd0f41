import type { Seat } from '../moves/move.js';
import { type Colour, colourOf } from '../state/cards.js';
import type { City } from '../state/cities.js';
import { coloursIn, cubesIn, removeCubes } from '../state/cubes.js';
import type { Board, Draft } from '../state/game.js';
import { neighbours } from '../state/map.js';
import type { StructureTrait } from '../traits/types.js';
import { type Building, STRUCTURE_IDS, type Structure } from './ids.js';

/** Of each kind. */
export const MAX_STRUCTURES = 3;

const STRUCTURES: Readonly<Record<Structure, StructureTrait>> = {
  clinic: { clearsEachTurn: true },
  'radio-mast': { sharesAnyCard: true },
  oven: { clearsNextDoor: true },
};

/** The kinds that this game has a supply of. */
export const structuresInGame = (board: Board): Structure[] => STRUCTURE_IDS.filter((kind) => board.structures[kind]);

export const sitesOf = (board: Board, kind: Building): readonly City[] =>
  kind === 'station' ? board.stations : (board.structures[kind] ?? []);

export const structuresIn = (board: Board, city: City): Structure[] =>
  STRUCTURE_IDS.filter((kind) => board.structures[kind]?.includes(city));

export const cityAllows = (board: Board, city: City, point: keyof StructureTrait): boolean =>
  STRUCTURE_IDS.some((kind) => STRUCTURES[kind][point] && board.structures[kind]?.includes(city));

export function placeStructure(draft: Draft, seat: Seat | null, structure: Building, city: City, from?: City): void {
  const sites = [...sitesOf(draft, structure).filter((site) => site !== from), city];
  if (structure === 'station') draft.stations = sites;
  else draft.structures = { ...draft.structures, [structure]: sites };
  draft.facts.push({ kind: 'erected', seat, structure, city, from: from ?? null });
}

/** The colour that a city has most of; a tie goes to the earlier colour. */
const worstColour = (board: Board, city: City): Colour | undefined =>
  coloursIn(board, city).sort((a, b) => cubesIn(board, city, b) - cubesIn(board, city, a))[0];

/** Those of the cities that have cubes, by the count of their worst colour. Equals keep their order. */
export function fullestOf(board: Board, cities: readonly City[]): City[] {
  const load = (city: City): number => cubesIn(board, city, worstColour(board, city) ?? colourOf(city));
  return cities.filter((city) => board.cubes[city]).sort((a, b) => load(b) - load(a));
}

/** Takes one cube of its worst colour from a city, if it has any. */
export function relieve(draft: Draft, city: City, by: Structure | null): void {
  const colour = worstColour(draft, city);
  if (!colour) return;
  draft.facts.push({ kind: 'relieved', city, colour, by });
  removeCubes(draft, city, colour, 1);
}

/** What the structures do between two turns. */
export function runStructures(draft: Draft): void {
  for (const kind of STRUCTURE_IDS) {
    const { clearsEachTurn, clearsNextDoor } = STRUCTURES[kind];
    for (const site of sitesOf(draft, kind)) {
      if (clearsEachTurn) relieve(draft, site, kind);
      const [neighbour] = clearsNextDoor ? fullestOf(draft, neighbours(draft, site)) : [];
      if (neighbour) relieve(draft, neighbour, kind);
    }
  }
}
