import { z } from 'zod';
import {
  ADAPTATION_IDS,
  BASE_COLOURS,
  BUILDING_IDS,
  CAMPAIGN_EDITION,
  type Change,
  eventsIn,
  FALLEN,
  MAX_CUBES_IN_CITY,
  MAX_POSITIVE_MUTATIONS,
  MAX_STATIONS,
  MAX_STRUCTURES,
  maxPlayers,
  type Objective,
  PENDING,
  PRACTICE,
  REGION_IDS,
  SCAR_IDS,
  SCAR_SLOTS,
  SPELL_IDS,
  STRUCTURE_IDS,
  TRIGGERS,
  UNFUNDED_EVENT_IDS,
  UPGRADE_IDS,
} from '../engine/index.js';
import { byId, byKind, city, count, id } from './shapes.js';

// Game files and a campaign's content say objectives, changes and twists in the same way.

const MOST_OBJECTIVES = 8;
const MOST_CHANGES = 24;
export const MOST_OPENING_CHANGES = 2 * MOST_CHANGES;
/** The shortest player deck lasts for so many. */
const MOST_TURNS_HELD = 22;

const isDistinct = (ids: readonly unknown[]): boolean => new Set(ids).size === ids.length;
const twice = 'names something twice';

const colour = id(BASE_COLOURS, 'a colour');
const building = id(BUILDING_IDS, 'a structure');
const structure = id(STRUCTURE_IDS, 'a structure other than the station');
const cities = z.array(city).refine(isDistinct, twice);
const someCities = cities.min(1, 'needs a city');
const cubes = count(1, MAX_CUBES_IN_CITY);
const adaptation = id(ADAPTATION_IDS, 'an adaptation');
const linkChange = {
  between: z.tuple([city, city], 'needs two cities').refine(isDistinct, twice),
  isOpen: z.boolean(),
};
const isMandatory = z.boolean().optional();

export const objectiveSchema: z.ZodType<Objective> = byKind(
  z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('cure-all'), isMandatory }),
    z.strictObject({ kind: z.enum(['cure', 'eradicate']), count: count(1, BASE_COLOURS.length), isMandatory }),
    z.strictObject({ kind: z.literal('cure-colour'), colour, isMandatory }),
    z.strictObject({ kind: z.literal('network'), count: count(1, REGION_IDS.length), isMandatory }),
    z
      .strictObject({
        kind: z.literal('build'),
        structure: building,
        cities: someCities,
        count: count(1, MAX_STATIONS),
        isMandatory,
      })
      .refine(
        (goal) =>
          goal.count <= Math.min(goal.cities.length, goal.structure === 'station' ? MAX_STATIONS : MAX_STRUCTURES),
        { path: ['count'], error: 'is more than can be built' },
      ),
    z.strictObject({ kind: z.literal('clear'), region: id(REGION_IDS, 'a region'), isMandatory }),
    z.strictObject({ kind: z.literal('visit'), cities: someCities, isMandatory }),
    z.strictObject({ kind: z.literal('gather'), city, count: count(1, maxPlayers(CAMPAIGN_EDITION)), isMandatory }),
    z.strictObject({ kind: z.literal('carry'), city, colour, count: count(1, 6), isMandatory }),
    z
      .strictObject({ kind: z.literal('seal'), cities: someCities, count: count(1, 12), isMandatory })
      .refine((goal) => goal.count <= goal.cities.length, { path: ['count'], error: 'is more than there are cities' }),
    z.strictObject({ kind: z.literal('escort'), route: cities.min(2, 'needs two cities'), isMandatory }),
    z.strictObject({ kind: z.literal('hold-out'), turns: count(1, MOST_TURNS_HELD), isMandatory }),
  ]),
);

const change: z.ZodType<Change> = byKind(
  z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('cubes'), city, count: cubes }),
    z.strictObject({ kind: z.literal('surge'), cities: count(1, 6), count: cubes }),
    z.strictObject({ kind: z.literal('relief'), cities: count(1, 12) }),
    z.strictObject({ kind: z.literal('panic'), city }),
    z.strictObject({ kind: z.literal('build'), structure: building, city }),
    z.strictObject({ kind: z.literal('spell'), spell: id(SPELL_IDS, 'a spell'), turns: count(1, 30) }),
    z.strictObject({ kind: z.literal('quiet-night') }),
    z.strictObject({ kind: z.literal('leak'), city, count: cubes }),
    z.strictObject({ kind: z.literal('link'), ...linkChange }),
    z.strictObject({ kind: z.literal('adapt'), colour, adaptation }),
    z.strictObject({ kind: z.literal('objective'), objective: objectiveSchema, extraNeeded: count(0, 1) }),
  ]),
);

export const changesSchema = z.array(change).max(MOST_CHANGES);

export const twistSchema = z.strictObject({
  id: z.string().regex(/^[a-z][a-z0-9-]{0,31}$/, 'must be lower-case words joined by "-", at most 32 characters'),
  after: id(TRIGGERS, 'something that a twist can come after'),
  count: count(1, 30),
  changes: changesSchema,
});

const scarsFrom = <T extends string>(ids: readonly T[]): z.ZodType<T[]> =>
  z
    .array(id(ids, 'a scar'))
    .max(SCAR_SLOTS, `a character has ${SCAR_SLOTS} scar slots`)
    .refine((scars) => isDistinct(scars.filter((scar) => scar !== PENDING)), twice);

export const scarSlots = scarsFrom([...SCAR_IDS, PENDING]);
export const upgrades = z.array(id(UPGRADE_IDS, 'an upgrade')).refine(isDistinct, twice);

const objectives = z.array(objectiveSchema).min(1).max(MOST_OBJECTIVES);
const objectivesNeeded = count(1, MOST_OBJECTIVES);

const lasting = {
  panic: byId(city, count(1, FALLEN)).default({}),
  positiveMutations: byId(colour, count(1, MAX_POSITIVE_MUTATIONS)).default({}),
  unfundedEvents: byId(city, id(UNFUNDED_EVENT_IDS, 'an unfunded event')).default({}),
  twists: z.array(twistSchema).max(MOST_CHANGES).default([]),
};

/** The keys of a position that only Legacy fills. */
export const legacyPosition = {
  ...lasting,
  structures: byId(structure, cities.max(MAX_STRUCTURES, `only ${MAX_STRUCTURES} of a kind can stand`)).default({}),
  objectives: z.array(objectiveSchema).default([]),
  objectivesNeeded: count(1, 99).optional(),
  objectivesMet: z.array(count(1, 99)).refine(isDistinct, twice).default([]),
  visited: cities.default([]),
  leaks: cities.default([]),
  sealed: cities.default([]),
  convoyLegs: count(0, 47).optional(),
  adaptations: byId(colour, adaptation).default({}),
  linkChanges: z.array(z.strictObject(linkChange)).max(MOST_OPENING_CHANGES).default([]),
};

export const legacySetup = z
  .strictObject({
    ...lasting,
    characters: z
      .array(z.strictObject({ scars: scarsFrom(SCAR_IDS).default([]), upgrades: upgrades.default([]) }))
      .default([]),
    fundedEvents: z.array(id(eventsIn(CAMPAIGN_EDITION), 'a funded event')).default([...PRACTICE.fundedEvents]),
    stations: cities.default([...PRACTICE.stations]),
    start: city.optional(),
    structures: z.array(structure).default([]),
    objectives: objectives.default([...PRACTICE.objectives]),
    objectivesNeeded: objectivesNeeded.optional(),
    opening: z.array(change).max(MOST_OPENING_CHANGES).default([]),
  })
  .transform((setup) => ({
    ...setup,
    start: setup.start ?? setup.stations[0] ?? PRACTICE.start,
    objectivesNeeded: setup.objectivesNeeded ?? setup.objectives.length,
  }));
