import { CITIES, type City } from './cities.js';

export const COLOURS = ['blue', 'yellow', 'black', 'red', 'purple'] as const;
export type Colour = (typeof COLOURS)[number];

export const BASE_COLOURS: readonly Colour[] = ['blue', 'yellow', 'black', 'red'];

// A seed shuffles the lists in this file, so their order is part of the game file format.
export const BASE_ROLES = [
  'contingency-planner',
  'dispatcher',
  'medic',
  'operations-expert',
  'quarantine-specialist',
  'researcher',
  'scientist',
] as const;
export const ROLE_IDS = [
  ...BASE_ROLES,
  'archivist',
  'containment-specialist',
  'epidemiologist',
  'field-operative',
  'generalist',
  'troubleshooter',
] as const;

export const BASE_EVENTS = [
  'airlift',
  'forecast',
  'government-grant',
  'one-quiet-night',
  'resilient-population',
] as const;
export const EVENT_IDS = [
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

/** The characters that a campaign starts with. */
export const STARTING_CHARACTERS: readonly Role[] = ['dispatcher', 'generalist', 'medic', 'researcher', 'scientist'];
/** The characters that a campaign can unlock. */
export const SEALED_CHARACTERS = ['glaciologist', 'mediator', 'rigger'] as const;
/** The roles of Legacy alone. `ROLE_IDS` and `EVENT_IDS` leave Legacy's out, so that listing them gives nothing away. */
export const LEGACY_ROLE_IDS = ['civilian', ...SEALED_CHARACTERS] as const;
export const ALL_ROLE_IDS = [...ROLE_IDS, ...LEGACY_ROLE_IDS] as const;

export const FUNDED_EVENTS: readonly EventCard[] = [
  ...BASE_EVENTS,
  'borrowed-time',
  'flexible-aid',
  'remote-treatment',
];
/** The events that have no card of their own, and are added to a City card. */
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
/** The events of Legacy alone. */
export const LEGACY_EVENT_IDS = ['flexible-aid', ...UNFUNDED_EVENT_IDS] as const;
export const ALL_EVENT_IDS = [...EVENT_IDS, ...LEGACY_EVENT_IDS] as const;
/** The events that are cards. */
export const EVENT_CARD_IDS = [...EVENT_IDS, 'flexible-aid'] as const;

export const MUTATION_EVENT_IDS = ['mutation-intensifies', 'mutation-spreads', 'mutation-threatens'] as const;

export const STRAIN_EFFECT_IDS = [
  'chronic-effect',
  'complex-molecular-structure',
  'government-interference',
  'rate-effect',
  'slippery-slope',
] as const;
export const STRAIN_CARD_IDS = [
  ...STRAIN_EFFECT_IDS,
  'hidden-pocket',
  'unacceptable-loss',
  'uncounted-populations',
] as const;

export type Role = (typeof ALL_ROLE_IDS)[number];
export type EventCard = (typeof ALL_EVENT_IDS)[number];
export type UnfundedEvent = (typeof UNFUNDED_EVENT_IDS)[number];
export type MutationEvent = (typeof MUTATION_EVENT_IDS)[number];
/** A Virulent Strain epidemic. */
export type StrainCard = (typeof STRAIN_CARD_IDS)[number];
/** A Virulent Strain epidemic whose effect lasts all game. */
export type StrainEffect = (typeof STRAIN_EFFECT_IDS)[number];
export type EpidemicCard = 'epidemic' | StrainCard;

/** A card that can be held. */
export type HandCard = City | EventCard;
/** A card that can lie in the player discard pile. */
export type DiscardedCard = HandCard | MutationEvent;
export type PlayerCard = DiscardedCard | EpidemicCard;
export type InfectionCard = City | 'mutation';

function guard<T extends string>(ids: readonly T[]): (id: string) => id is T {
  const known = new Set<string>(ids);
  return (id): id is T => known.has(id);
}

export const isColour = guard(COLOURS);
export const isRole = guard(ALL_ROLE_IDS);
export const isEvent = guard(ALL_EVENT_IDS);
export const isUnfunded = guard(UNFUNDED_EVENT_IDS);
export const isMutationEvent = guard(MUTATION_EVENT_IDS);
export const isStrainEffect = guard(STRAIN_EFFECT_IDS);
export const isEpidemic = guard<EpidemicCard>(['epidemic', ...STRAIN_CARD_IDS]);
export const isHandCard = guard<HandCard>([...(Object.keys(CITIES) as City[]), ...EVENT_CARD_IDS]);

export const colourOf = (city: City): Colour => CITIES[city].colour;

/** A pile less one copy of a card: the two Mutation cards are alike. */
export function withoutOne<T>(pile: readonly T[], card: T): readonly T[] {
  const index = pile.indexOf(card);
  return index < 0 ? pile : pile.toSpliced(index, 1);
}
