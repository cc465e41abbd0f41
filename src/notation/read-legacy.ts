import {
  faultIn,
  isCharacter,
  isRioting,
  type LegacySetup,
  type Player,
  type Position,
  PRACTICE,
  type Role,
  scarsOf,
  upgradeSlots,
  upgradesOf,
} from '../engine/index.js';
import { InvalidGame } from './invalid-game.js';
import { legacyPosition } from './legacy-schema.js';
import type { PositionInput } from './schema.js';

export const LEGACY_ONLY = 'belongs to Legacy, and needs "edition": "legacy" in the rules';

const isFilled = (value: unknown): boolean => typeof value === 'number' || Object.keys(value ?? {}).length > 0;

export function assertNoLegacy(input: PositionInput): void {
  const key = Object.keys(legacyPosition).find((name) => isFilled(input[name as keyof PositionInput]));
  if (key) throw new InvalidGame(`position.${key}`, LEGACY_ONLY);
  input.players.forEach((player, seat) => {
    const marks = (['scars', 'upgrades'] as const).find((name) => isFilled(player[name]));
    if (marks) throw new InvalidGame(`position.players[${seat}].${marks}`, LEGACY_ONLY);
  });
}

function assertMarksFit(key: string, role: Role, marks: Pick<Player, 'scars' | 'upgrades'>): void {
  if (!isCharacter(role) && scarsOf(marks).length > 0) throw new InvalidGame(`${key}.scars`, 'a Civilian has none');
  if (upgradesOf(marks).length > upgradeSlots(role)) {
    throw new InvalidGame(`${key}.upgrades`, `this role has ${upgradeSlots(role)} upgrade slots`);
  }
}

export function assertSetupFits(setup: LegacySetup, roles: readonly Role[] | undefined): void {
  const fault = faultIn(setup);
  if (fault) throw new InvalidGame(`rules.legacy.${fault[0]}`, fault[1]);
  setup.characters.forEach((marks, seat) => {
    const role = roles?.[seat];
    if (!role) throw new InvalidGame(`rules.legacy.characters[${seat}]`, 'needs its role in rules.roles');
    assertMarksFit(`rules.legacy.characters[${seat}]`, role, marks);
  });
}

/** What a position holds beyond the other editions'. */
export function readLegacy(input: PositionInput): Partial<Position> {
  const { panic, structures, positiveMutations, unfundedEvents, visited, twists, stations } = input;
  const { leaks, sealed, convoyLegs = 0, adaptations, linkChanges } = input;
  const objectives = input.objectives.length > 0 ? input.objectives : PRACTICE.objectives;
  const objectivesNeeded = input.objectivesNeeded ?? objectives.length;
  input.players.forEach((player, seat) => {
    assertMarksFit(`position.players[${seat}]`, player.role, player);
  });
  const rioting = stations.find((city) => isRioting(input, city));
  if (rioting) throw new InvalidGame('position.stations', `no station can stand in "${rioting}" at its panic level`);
  const fault = faultIn({ ...PRACTICE, unfundedEvents, objectives, objectivesNeeded, twists });
  if (fault) throw new InvalidGame(`position.${fault[0]}`, fault[1]);
  const unknown = input.objectivesMet.find((place) => place > objectives.length);
  if (unknown) throw new InvalidGame('position.objectivesMet', `there is no objective ${unknown}`);
  if (convoyLegs >= (objectives.find((goal) => goal.kind === 'escort')?.route.length ?? 1)) {
    throw new InvalidGame('position.convoyLegs', 'is more than the route of an "escort" objective has');
  }
  const objectivesMet = input.objectivesMet.map((place) => place - 1);
  return {
    panic,
    structures,
    positiveMutations,
    unfundedEvents,
    visited,
    leaks,
    sealed,
    convoy: { legs: convoyLegs, movedIn: 0 },
    adaptations,
    linkChanges,
    twists,
    objectives,
    objectivesNeeded,
    objectivesMet,
  };
}
