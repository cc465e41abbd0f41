import { CITIES, type City } from './cities.js';

export const COLOURS = ['blue', 'yellow', 'black', 'red', 'purple'] as const;
export type Colour = (typeof COLOURS)[number];

export const BASE_COLOURS: readonly Colour[] = ['blue', 'yellow', 'black', 'red'];

// A seed shuffles these two lists, so their order is part of the game file format.
export const ROLE_IDS = [
  'contingency-planner',
  'dispatcher',
  'medic',
  'operations-expert',
  'quarantine-specialist',
  'researcher',
  'scientist',
] as const;
export const EVENT_IDS = [
  'airlift',
  'forecast',
  'government-grant',
  'one-quiet-night',
  'resilient-population',
] as const;

export type Role = (typeof ROLE_IDS)[number];
export type EventCard = (typeof EVENT_IDS)[number];

/** A card that can be held. */
export type HandCard = City | EventCard;
export type PlayerCard = HandCard | 'epidemic';

export const isColour = (id: string): id is Colour => (COLOURS as readonly string[]).includes(id);
export const isRole = (id: string): id is Role => (ROLE_IDS as readonly string[]).includes(id);
export const isEvent = (id: string): id is EventCard => (EVENT_IDS as readonly string[]).includes(id);

export const colourOf = (city: City): Colour => CITIES[city].colour;
