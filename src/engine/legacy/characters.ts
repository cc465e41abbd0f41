import type { Role } from '../editions/registry.js';
import { type Board, MAX_CUBES_IN_CITY, type Player } from '../state/game.js';
import { hasStation } from '../state/stations.js';
import type { Trait } from '../traits/types.js';
import { SCAR_IDS, type Scar, type ScarSlot, type Upgrade } from './ids.js';
import { panicIn } from './panic.js';

export const SCAR_SLOTS = 2;
const SECOND_WIND_OUTBREAKS = 5;

const NONE: readonly never[] = [];

export const scarsOf = (player: Pick<Player, 'scars'>): readonly ScarSlot[] => player.scars ?? NONE;

export const upgradesOf = (player: Pick<Player, 'upgrades'>): readonly Upgrade[] => player.upgrades ?? NONE;

export const upgradeSlots = (role: Role): number => (role === 'civilian' ? 0 : role === 'generalist' ? 4 : 2);

/** The scars that nobody at the table bears. There are more scars than slots, so one is always free. */
export const freeScars = (players: readonly Pick<Player, 'scars'>[]): Scar[] =>
  SCAR_IDS.filter((scar) => players.every((player) => !scarsOf(player).includes(scar)));

const ifTrue =
  (actions: number, holds: (board: Board, self: Player) => boolean): NonNullable<Trait['extraActionsAtStart']> =>
  (board, self) =>
    holds(board, self) ? actions : 0;

export const SCARS: Readonly<Record<Scar, Trait>> = {
  airsick: { bars: ['charter'] },
  'bad-back': { bars: ['build', 'erect'] },
  'cabin-fever': { bars: ['shuttle'] },
  'crowd-shy': { extraActionsAtStart: ifTrue(-1, (board, { city }) => panicIn(board, city) > 0) },
  forgetful: { extraHandCards: -1 },
  nightmares: { extraActionsAtStart: ifTrue(-1, (board, { city }) => board.cubes[city] !== undefined) },
  'second-guessing': { extraCureCards: 1 },
  'shaky-hands': { mostCubesTreated: 1 },
  'tight-lipped': { bars: ['give'] },
};

export const UPGRADES: Readonly<Record<Upgrade, Trait>> = {
  apprentice: { erectsFree: true },
  'archive-access': { extraHandCards: 1 },
  'early-riser': { extraActionsAtStart: ifTrue(1, (board, { city }) => hasStation(board, city)) },
  'good-neighbour': { calms: true },
  'local-connections': { grants: ['treat-nearby'] },
  pilot: { keepsDirectCard: true },
  'press-pass': { fliesThroughRiots: true },
  scrounger: { keepsBuildCard: true },
  'second-wind': { extraActionsAtStart: ifTrue(1, (board) => board.outbreaks >= SECOND_WIND_OUTBREAKS) },
  'thick-skin': { takesNoScars: true },
  triage: { cubesTreated: (present) => (present === MAX_CUBES_IN_CITY ? 2 : 0) },
};
