import { BASE_EVENTS } from './base.js';
import type { Manifest } from './manifest.js';

export const LEGACY_EPIDEMICS = 5;

/** The characters that a campaign starts with. */
export const STARTING_CHARACTERS = ['dispatcher', 'generalist', 'medic', 'researcher', 'scientist'] as const;

/** The characters that a campaign can unlock. */
export const SEALED_CHARACTERS = ['glaciologist', 'mediator', 'rigger', 'cook', 'driller'] as const;

/** The role of a seat that has no character. */
export const CIVILIAN = 'civilian';

/** Unlike a Civilian, a character exists once, and carries a name, scars and upgrades from game to game. */
export const isCharacter = (role: string): boolean => role !== CIVILIAN;

export const FUNDED_EVENTS = [...BASE_EVENTS, 'borrowed-time', 'flexible-aid', 'remote-treatment'] as const;

export const UNFUNDED_EVENT_IDS = [
  'clean-sweep',
  'curfew',
  'early-warning',
  'express-post',
  'homecoming',
  'house-calls',
  'overtime',
  'prefab-lab',
] as const;

export const legacy = {
  name: 'Legacy',
  map: 'legacy',
  maxPlayers: 4,
  roles: [...STARTING_CHARACTERS, CIVILIAN, ...SEALED_CHARACTERS],
  dealtRoles: STARTING_CHARACTERS,
  events: FUNDED_EVENTS,
  eventsAPlayer: null,
  unfundedEvents: UNFUNDED_EVENT_IDS,
  ownVerbs: ['erect', 'treat-nearby', 'quick-cure', 'scar', 'relocate', 'panic'],
  epidemics: LEGACY_EPIDEMICS,
  takesChallenges: false,
  hasCampaign: true,
  hasPanic: true,
  hasObjectives: true,
  hasTwists: true,
  hasPositiveMutations: true,
} as const satisfies Manifest;
