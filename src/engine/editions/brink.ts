import { BASE_EVENTS, BASE_ROLES, base } from './base.js';
import type { Manifest } from './manifest.js';

const ROLES = [
  ...BASE_ROLES,
  'archivist',
  'containment-specialist',
  'epidemiologist',
  'field-operative',
  'generalist',
  'troubleshooter',
] as const;

const EVENTS = [
  ...BASE_EVENTS,
  'borrowed-time',
  'commercial-travel-ban',
  'mobile-hospital',
  'new-assignment',
  'rapid-vaccine-deployment',
  're-examined-research',
  'remote-treatment',
  'special-orders',
] as const;

export const brink = {
  ...base,
  name: 'On the Brink',
  maxPlayers: 5,
  roles: ROLES,
  dealtRoles: ROLES,
  events: EVENTS,
  eventsAPlayer: 2,
} as const satisfies Manifest;
