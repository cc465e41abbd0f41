import type { Role } from './cards.js';
import { coloursIn, cubesIn, isCured, removeCubes } from './cubes.js';
import type { Draft } from './game.js';
import { neighbours } from './map.js';
import type { Seat } from './move.js';
import { playerAt } from './players.js';
import type { Trait } from './trait.js';

function clearCuredCubes(draft: Draft, seat: Seat): void {
  const { city } = playerAt(draft, seat);
  for (const colour of coloursIn(draft, city)) {
    if (!isCured(draft, colour)) continue;
    const count = cubesIn(draft, city, colour);
    draft.facts.push({ kind: 'cleared', seat, city, colour, count });
    removeCubes(draft, city, colour, count);
  }
}

export const ROLES: Readonly<Record<Role, Trait>> = {
  'contingency-planner': { grants: ['store'] },
  dispatcher: { grants: ['meet'], movesOthers: true },
  medic: {
    cubesTreated: (present) => present,
    // Only cured colours: an uncured disease reaches the Medic like anyone else.
    shields: (board, self, city, colour) => self.city === city && isCured(board, colour),
    onArrive: clearCuredCubes,
    onCure: clearCuredCubes,
  },
  'operations-expert': { grants: ['operations'], buildsFree: true },
  'quarantine-specialist': {
    shields: (board, self, city) => self.city === city || neighbours(board, self.city).includes(city),
  },
  researcher: { sharesAnyCard: true },
  scientist: { cardsToCure: (usual) => usual - 1 },
};
