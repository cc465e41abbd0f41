import type { Manifest } from './manifest.js';

export const BASE_ROLES = [
  'contingency-planner',
  'dispatcher',
  'medic',
  'operations-expert',
  'quarantine-specialist',
  'researcher',
  'scientist',
] as const;

export const BASE_EVENTS = [
  'airlift',
  'forecast',
  'government-grant',
  'one-quiet-night',
  'resilient-population',
] as const;

export const base = {
  name: 'the base game',
  map: 'base',
  maxPlayers: 4,
  roles: BASE_ROLES,
  dealtRoles: BASE_ROLES,
  events: BASE_EVENTS,
  eventsAPlayer: null,
  unfundedEvents: [],
  ownVerbs: [],
  epidemics: null,
  takesChallenges: true,
  hasCampaign: false,
  hasPanic: false,
  hasObjectives: false,
  hasTwists: false,
  hasPositiveMutations: false,
} as const satisfies Manifest;
