import {
  BASE_COLOURS,
  BASE_EVENTS,
  BASE_ROLES,
  COLOURS,
  type Colour,
  EVENT_IDS,
  type EventCard,
  FUNDED_EVENTS,
  LEGACY_ROLE_IDS,
  ROLE_IDS,
  type Role,
  STARTING_CHARACTERS,
} from '../state/cards.js';

export const EDITION_IDS = ['base', 'brink', 'legacy'] as const;
export type Edition = (typeof EDITION_IDS)[number];

export const MIN_PLAYERS = 2;
/** In any edition; `maxPlayers` tells for one. */
export const MAX_PLAYERS = 5;

/** The box that is played from, and the challenges that are added to it. */
export interface Variant {
  readonly edition: Edition;
  readonly mutation: boolean;
  readonly virulentStrain: boolean;
}

interface Box {
  readonly roles: readonly Role[];
  readonly events: readonly EventCard[];
  /** How many events are picked, unseen, for each player; null if all are used. */
  readonly eventsAPlayer: number | null;
  readonly maxPlayers: number;
}

const BOXES: Readonly<Record<Edition, Box>> = {
  base: { roles: BASE_ROLES, events: BASE_EVENTS, eventsAPlayer: null, maxPlayers: 4 },
  brink: { roles: ROLE_IDS, events: EVENT_IDS, eventsAPlayer: 2, maxPlayers: MAX_PLAYERS },
  legacy: {
    roles: [...STARTING_CHARACTERS, ...LEGACY_ROLE_IDS],
    events: FUNDED_EVENTS,
    eventsAPlayer: null,
    maxPlayers: 4,
  },
};

export const rolesOf = (edition: Edition): readonly Role[] => BOXES[edition].roles;

export const eventsIn = (edition: Edition): readonly EventCard[] => BOXES[edition].events;

export const eventsAPlayer = (edition: Edition): number | null => BOXES[edition].eventsAPlayer;

export const maxPlayers = (edition: Edition): number => BOXES[edition].maxPlayers;

export const coloursOf = ({ mutation }: Variant): readonly Colour[] => (mutation ? COLOURS : BASE_COLOURS);
