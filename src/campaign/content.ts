import { z } from 'zod';
import { CITY_IDS, SEALED_CHARACTERS, STRUCTURE_IDS, UNFUNDED_EVENT_IDS, UPGRADE_IDS } from '../engine/index.js';
import { changesSchema, countSchema, idSchema, objectiveSchema, twistSchema } from '../notation/index.js';
import { wording } from './wording.js';

// The shape of a campaign's file. What its parts must have in common is checked in parse-content.ts.

export const MAX_FUNDING = 10;
const MONTHS = 12;

const key = twistSchema.shape.id;
const title = wording(40);
const passage = wording(350);
const briefing = wording(700);
const points = countSchema(-100, 100);
const objectives = z.array(objectiveSchema).min(1, 'needs an objective').max(5, 'has room for 5 objectives');
const objectivesNeeded = countSchema(1, 5);

/** All of it must hold. */
const condition = z.strictObject({
  chose: z.array(key).default([]),
  won: countSchema(1, MONTHS).optional(),
  lost: countSchema(1, MONTHS).optional(),
});
const when = condition.prefault({});

const unlocks = z.strictObject({
  characters: z.array(idSchema(SEALED_CHARACTERS, 'a character that can be unlocked')).default([]),
  structures: z.array(idSchema(STRUCTURE_IDS, 'a structure that can be unlocked')).default([]),
  upgrades: z.array(idSchema(UPGRADE_IDS, 'an upgrade')).default([]),
  unfundedEvents: z.array(idSchema(UNFUNDED_EVENT_IDS, 'an unfunded event')).default([]),
});

/** What is different about a month where a condition holds. */
const branch = z.strictObject({
  when: condition,
  note: wording(160).optional(),
  changes: changesSchema.default([]),
  title: title.optional(),
  briefing: briefing.optional(),
  objectives: objectives.optional(),
  objectivesNeeded: objectivesNeeded.optional(),
  opening: changesSchema.optional(),
  won: passage.optional(),
  lost: passage.optional(),
});

const side = z.strictObject({
  id: key,
  title,
  cost: wording(160),
  scene: passage,
  panic: z.array(idSchema(CITY_IDS, 'a city')).default([]),
  everyGame: changesSchema.default([]),
});

const decision = z.strictObject({ title, text: passage, sides: z.tuple([side, side], 'needs two sides') });

/** The Legacy deck's cards from one STOP to the next. */
const month = z.strictObject({
  title,
  briefing,
  unlocks: unlocks.prefault({}),
  objectives,
  objectivesNeeded,
  opening: changesSchema.default([]),
  twists: z
    .array(twistSchema.extend({ text: passage, when }))
    .max(4, 'has room for 4 twists')
    .default([]),
  won: passage,
  lost: passage,
  branches: z.array(branch).max(8, 'has room for 8 branches').default([]),
  decision: decision.optional(),
  winBonuses: z.array(key).max(5, 'has room for 5 win bonuses').default([]),
  winPoints: points.default(0),
});

const bonus = z.strictObject({ id: key, title, text: wording(100), changes: changesSchema });

const ending = z.strictObject({ when, from: countSchema(0, 9999), title, text: wording(700) });

/** What an epilogue can name, each in braces. */
export const PLACEHOLDERS = ['team', 'lost', 'diseases', 'fallen'] as const;
export type Placeholder = (typeof PLACEHOLDERS)[number];

const epilogue = z.strictObject({ when, text: wording(200), otherwise: wording(200).optional() });

export const contentSchema = z.strictObject({
  format: z.literal(1, 'this version reads format 1'),
  id: key,
  title,
  funding: countSchema(0, MAX_FUNDING),
  months: z.array(month).min(1, 'needs a month').max(MONTHS, 'a year has 12 months'),
  bonuses: z.array(bonus),
  scoring: z.strictObject({
    start: points,
    firstAttempt: points,
    secondAttempt: points,
    lostCharacter: points,
    riotingCity: points,
    fallenCity: points,
  }),
  endings: z.array(ending),
  epilogues: z.array(epilogue).max(24, 'has room for 24 epilogues').default([]),
});

export type Content = z.output<typeof contentSchema>;
export type Month = z.output<typeof month>;
export type Branch = z.output<typeof branch>;
export type Condition = z.output<typeof condition>;
export type Decision = z.output<typeof decision>;
export type Side = z.output<typeof side>;
export type Unlocks = z.output<typeof unlocks>;
export type Bonus = z.output<typeof bonus>;
export type Ending = z.output<typeof ending>;
