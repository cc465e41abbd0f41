import { z } from 'zod';
import {
  BASE_COLOURS,
  CITY_IDS,
  EVENT_IDS,
  HOME,
  MAX_CUBES_IN_CITY,
  MAX_EPIDEMICS,
  MAX_OUTBREAKS,
  MAX_PLAYERS,
  MAX_STATIONS,
  MIN_EPIDEMICS,
  MIN_PLAYERS,
  ROLE_IDS,
} from '../engine/index.js';

export const FORMAT = 1;
/** Stands for every infection card that is named nowhere else. */
export const THE_REST = '...';

const tidy = (value: unknown): unknown => (typeof value === 'string' ? value.trim().toLowerCase() : value);

const shown = (value: unknown): string => (JSON.stringify(value) ?? 'nothing').slice(0, 60);

function id<const T extends string>(ids: readonly T[], what: string): z.ZodType<T> {
  return z.preprocess(tidy, z.enum(ids, { error: ({ input }) => `${shown(input)} is not ${what}` }));
}

/** An object whose keys are ids, in any letter case. */
function byId<K extends string, V>(key: z.ZodType<K>, value: z.ZodType<V>): z.ZodType<Partial<Record<K, V>>> {
  return z.record(z.string(), value).transform((record, context) => {
    const result: Partial<Record<K, V>> = {};
    for (const [name, entry] of Object.entries(record)) {
      const parsed = key.safeParse(name);
      const message = parsed.error?.issues[0]?.message ?? 'is named twice';
      if (parsed.success && !(parsed.data in result)) result[parsed.data] = entry;
      else context.addIssue({ code: 'custom', path: [name], message });
    }
    return result;
  });
}

const count = (min: number, max: number): z.ZodInt => {
  const error = ({ input }: { input: unknown }): string =>
    `${shown(input)} is not a whole number from ${min} to ${max}`;
  return z.int({ error }).min(min, { error }).max(max, { error });
};

const city = id(CITY_IDS, 'a city');
const colour = id(BASE_COLOURS, 'a colour of this game');
const role = id(ROLE_IDS, 'a role of this edition');
const event = id(EVENT_IDS, 'an event of this edition');
const handCard = id([...CITY_IDS, ...EVENT_IDS], 'a City card or an event of this edition');
const playerCard = id([...CITY_IDS, ...EVENT_IDS, 'epidemic'], 'a player card of this edition');

const notHere = { error: 'is not part of the base game' };
const emptyList = z.array(z.unknown()).max(0, notHere).optional();
const emptyObject = z.record(z.string(), z.never(notHere)).optional();
const seats = { error: `needs ${MIN_PLAYERS} to ${MAX_PLAYERS} entries` };

const player = z.strictObject({
  role,
  city: city.default(HOME),
  hand: z.array(handCard).default([]),
  stored: event.nullable().default(null),
  samples: emptyObject,
  scars: emptyList,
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
  playerDiscard: z.array(handCard).default([]),
  infectionDeck: z.array(id([...CITY_IDS, THE_REST], 'an infection card')).default([THE_REST]),
  infectionDiscard: z.array(city).default([]),
  infectionRemoved: z.array(city).default([]),
  strain: z.null(notHere).optional(),
  strainEffects: emptyList,
  panic: emptyObject,
  supply: z.unknown().optional(),
  infectionRate: z.unknown().optional(),
});

const unsupported = { error: 'is not supported by this version' };

const rules = z.strictObject({
  edition: id(['base'], 'an edition that this version plays').optional(),
  mutation: z.literal(false, unsupported).optional(),
  virulentStrain: z.literal(false, unsupported).optional(),
  players: count(MIN_PLAYERS, MAX_PLAYERS).optional(),
  epidemics: count(MIN_EPIDEMICS, MAX_EPIDEMICS).optional(),
  roles: z.array(role).optional(),
});

export const gameSchema = z.object({
  format: z
    .literal(FORMAT, { error: ({ input }) => `this version reads format ${FORMAT}, not ${shown(input)}` })
    .optional(),
  rules: rules.default({}),
  seed: z.string().optional(),
  seedHash: z.string().optional(),
  position: position.optional(),
  moves: z.array(z.string()).default([]),
});

export type PositionInput = z.output<typeof position>;
export type RulesInput = z.output<typeof rules>;
