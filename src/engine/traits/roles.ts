import type { Role } from '../editions/registry.js';
import type { Seat } from '../moves/move.js';
import { coloursIn, cubesIn, isCured, removeCubes } from '../state/cubes.js';
import type { Draft } from '../state/game.js';
import { neighbours } from '../state/map.js';
import { changePlayer, playerAt } from '../state/players.js';
import { returnSamples, samplesOf } from '../state/samples.js';
import type { Trait } from './types.js';

function clearCuredCubes(draft: Draft, seat: Seat): void {
  const { city, role } = playerAt(draft, seat);
  for (const colour of coloursIn(draft, city)) {
    if (!isCured(draft, colour)) continue;
    const count = cubesIn(draft, city, colour);
    draft.facts.push({ kind: 'cleared', seat, city, colour, count, by: role });
    removeCubes(draft, city, colour, count);
  }
}

function loseStoredEvent(draft: Draft, seat: Seat): void {
  const { stored } = playerAt(draft, seat);
  if (!stored) return;
  changePlayer(draft, seat, { stored: null });
  draft.facts.push({ kind: 'stored-lost', seat, card: stored });
}

function returnAllSamples(draft: Draft, seat: Seat): void {
  for (const colour of draft.colours) {
    const count = samplesOf(playerAt(draft, seat), colour);
    if (count > 0) returnSamples(draft, seat, colour, count);
  }
}

export const ROLES: Readonly<Record<Role, Trait>> = {
  'contingency-planner': { grants: ['store'], onGiveUp: loseStoredEvent },
  dispatcher: { grants: ['meet'], movesOthers: true },
  medic: {
    cubesTreated: (present) => present,
    // Only cured colours: an uncured disease reaches the Medic like anyone else.
    shields: (board, self, city, colour) => self.city === city && isCured(board, colour),
    clearsOnArrival: (board, colour, present) => (isCured(board, colour) ? present : 0),
    onCure: clearCuredCubes,
    onTakeUp: clearCuredCubes,
  },
  'operations-expert': { grants: ['operations'], buildsFree: true },
  'quarantine-specialist': {
    shields: (board, self, city) => self.city === city || neighbours(board, self.city).includes(city),
  },
  researcher: { sharesAnyCard: true },
  scientist: { extraCureCards: -1 },

  archivist: { grants: ['retrieve'], extraHandCards: 1 },
  'containment-specialist': { clearsOnArrival: (_board, _colour, present) => (present >= 2 ? 1 : 0) },
  epidemiologist: { grants: ['consult'] },
  'field-operative': { grants: ['sample', 'return-sample'], onGiveUp: returnAllSamples },
  generalist: { extraActions: 1 },
  troubleshooter: { keepsDirectCard: true, previewsInfection: true },

  civilian: { isBystander: true },
  glaciologist: { previewsInfection: true, curesAnywhere: true },
  mediator: { fliesThroughRiots: true, paysNoToll: true, calms: true },
  rigger: { erectsFree: true, extraHandCards: 1 },
  cook: { cubesTreated: () => 2, shields: (_board, self, city) => self.city === city },
  driller: { sealsAtOnce: true, keepsDirectCard: true },
};
