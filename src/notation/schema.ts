import { z } from 'zod';
import {
  ALL_ROLE_IDS,
  BASE_COLOURS,
  CITY_IDS,
  COLOURS,
  DEFAULT_EDITION,
  EDITION_IDS,
  EVENT_CARD_IDS,
  HOME,
  MAX_CUBES_IN_CITY,
  MAX_EPIDEMICS,
  MAX_OUTBREAKS,
  MAX_PLAYERS,
  MAX_STATIONS,
  MIN_EPIDEMICS,
  MIN_PLAYERS,
  MUTATION_CARD,
  MUTATION_EVENT_IDS,
  STRAIN_CARD_IDS,
  STRAIN_EFFECT_IDS,
} from '../engine/index.js';
import { legacyPosition, legacySetup, scarSlots, upgrades } from './legacy-schema.js';
import { byId, city, count, id, shown } from './shapes.js';

export const FORMAT = 1;
/** Stands for every infection card that is named nowhere else. */
export const THE_REST = '...';

// The ids of every edition and challenge: whether they belong in the game at hand is checked after the shape.
const colour = id(COLOURS, 'a colour');
const role = id(ALL_ROLE_IDS, 'a role');
const event = id(EVENT_CARD_IDS, 'an event');
const handCard = id([...CITY_IDS, ...EVENT_CARD_IDS], 'a City card or an event');
const discardedCard = id([...CITY_IDS, ...EVENT_CARD_IDS, ...MUTATION_EVENT_IDS], 'a card that can be discarded');
const playerCard = id(
  [...CITY_IDS, ...EVENT_CARD_IDS, ...MUTATION_EVENT_IDS, ...STRAIN_CARD_IDS, 'epidemic'],
  'a player card',
);
const flag = z.boolean({ error: ({ input }) => `${shown(input)} is not true or false` }).default(false);

const seats = { error: `needs ${MIN_PLAYERS} to ${MAX_PLAYERS} entries` };

const player = z.strictObject({
  role,
  city: city.default(HOME),
  hand: z.array(handCard).default([]),
  stored: event.nullable().default(null),
  samples: byId(colour, count(0, 24)).default({}),
  scars: scarSlots.default([]),
  upgrades: upgrades.default([]),
});

const position = z.strictObject({
  players: z.array(player).min(MIN_PLAYERS, seats).max(MAX_PLAYERS, seats),
  active: count(1, MAX_PLAYERS).default(1),
  actionsLeft: count(0, 20).optional(),
  cubes: byId(city, byId(colour, count(0, MAX_CUBES_IN_CITY))).default({}),
  cubesRemoved: byId(colour, count(0, 24)).default({}),
  stations: z.array(city).max(MAX_STATIONS, `only ${MAX_STATIONS} stations can stand`).default([HOME]),
  cured: z.array(colour).default([]),
  eradicated: z.array(colour).default([]),
  outbreaks: count(0, MAX_OUTBREAKS - 1).default(0),
  epidemicsDrawn: count(0, MAX_EPIDEMICS).default(0),
  playerDeck: z.array(playerCard).default([]),
  playerDiscard: z.array(discardedCard).default([]),
  infectionDeck: z.array(id([...CITY_IDS, MUTATION_CARD, THE_REST], 'an infection card')).default([THE_REST]),
  infectionDiscard: z.array(id([...CITY_IDS, MUTATION_CARD], 'an infection card')).default([]),
  infectionRemoved: z.array(city).default([]),
  strain: id(BASE_COLOURS, 'a colour that can be the strain').nullable().default(null),
  strainEffects: z.array(id(STRAIN_EFFECT_IDS, 'a continuing effect')).default([]),
  ...legacyPosition,
  supply: z.unknown().optional(),
  infectionRate: z.unknown().optional(),
});

const rules = z.strictObject({
  edition: id(EDITION_IDS, 'an edition that this version plays').default(DEFAULT_EDITION),
  mutation: flag,
  virulentStrain: flag,
  players: count(MIN_PLAYERS, MAX_PLAYERS).optional(),
  epidemics: count(MIN_EPIDEMICS, MAX_EPIDEMICS).optional(),
  roles: z.array(role).optional(),
  legacy: legacySetup.optional(),
});

export const gameSchema = z.object({
  format: z
    .literal(FORMAT, { error: ({ input }) => `this version reads format ${FORMAT}, not ${shown(input)}` })
    .optional(),
  rules: rules.prefault({}),
  seed: z.string().optional(),
  seedHash: z.string().optional(),
  position: position.optional(),
  moves: z.array(z.string()).default([]),
});

export type PositionInput = z.output<typeof position>;
export type RulesInput = z.output<typeof rules>;
