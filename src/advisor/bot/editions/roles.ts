import type { Role } from '../../../engine/index.js';

/** What the model knows of a role, where the engine has a function that would be too slow to ask. */
export interface RoleModel {
  /** In actions a turn. It only matters when a role can be swapped. */
  readonly worth: number;
  /** Treats every cube, and keeps cured diseases out of the pawn's city. */
  readonly isMedic: boolean;
  /** Takes a cube on entering a city that has two. */
  readonly contains: boolean;
  /** Keeps cubes out of the pawn's city and its neighbours. */
  readonly quarantines: boolean;
}

const USUAL: RoleModel = { worth: 0.8, isMedic: false, contains: false, quarantines: false };

const ROLES: Readonly<Partial<Record<Role, RoleModel>>> = {
  medic: { ...USUAL, worth: 1.5, isMedic: true },
  dispatcher: { ...USUAL, worth: 1.2 },
  'operations-expert': { ...USUAL, worth: 1.2 },
  'contingency-planner': { ...USUAL, worth: 0.3 },
  'quarantine-specialist': { ...USUAL, quarantines: true },
  generalist: { ...USUAL, worth: 1.2 },
  epidemiologist: { ...USUAL, worth: 1.5 },
  'containment-specialist': { ...USUAL, contains: true },
};

export const modelOf = (role: Role): RoleModel => ROLES[role] ?? USUAL;

/** The roles that the value network tells apart, in the order of its inputs. Any other is a seat with no ability. */
export const KNOWN_ROLES: readonly Role[] = [
  'contingency-planner',
  'dispatcher',
  'medic',
  'operations-expert',
  'quarantine-specialist',
  'researcher',
  'scientist',
  'archivist',
  'containment-specialist',
  'epidemiologist',
  'field-operative',
  'generalist',
  'troubleshooter',
];
