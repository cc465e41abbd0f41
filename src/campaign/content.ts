import { z } from 'zod';
import {
  type Change,
  type Objective,
  SEALED_CHARACTERS,
  STRUCTURE_IDS,
  type Structure,
  UNFUNDED_EVENT_IDS,
  UPGRADE_IDS,
} from '../engine/index.js';
import { changesSchema, countSchema, firstFault, idSchema, objectiveSchema, twistSchema } from '../notation/index.js';

export const MAX_FUNDING = 10;

/** Content that cannot be played. The message starts with the place at fault. */
export class InvalidContent extends Error {
  constructor(
    readonly place: string,
    readonly fault: string,
  ) {
    super(place ? `${place}: ${fault}` : fault);
  }
}

/** One text, by language code. */
export interface Wording {
  readonly [language: string]: string;
  readonly en: string;
  readonly de: string;
}

/** A table whose language the story is not written in reads it in English. */
export const inLanguage = (wording: Wording, language: string): string => wording[language] ?? wording.en;

function wording(most: number): z.ZodType<Wording> {
  const text = z.string('needs a text').trim().min(1, 'is empty').max(most, `is longer than ${most} characters`);
  return z
    .object({ en: text, de: text }, 'needs a text under "en" and under "de"')
    .catchall(text)
    .refine(
      (texts) => Object.keys(texts).every((code) => /^[a-z]{2}$/.test(code)),
      'takes only language codes, such as "fr"',
    );
}

const key = twistSchema.shape.id;
const title = wording(40);
const passage = wording(350);
const points = countSchema(-100, 100);

const unlocks = z.strictObject({
  characters: z.array(idSchema(SEALED_CHARACTERS, 'a character that can be unlocked')).default([]),
  structures: z.array(idSchema(STRUCTURE_IDS, 'a structure that can be unlocked')).default([]),
  upgrades: z.array(idSchema(UPGRADE_IDS, 'an upgrade')).default([]),
  unfundedEvents: z.array(idSchema(UNFUNDED_EVENT_IDS, 'an unfunded event')).default([]),
});

/** The Legacy deck's cards from one STOP to the next. */
const month = z.strictObject({
  title,
  briefing: wording(700),
  unlocks: unlocks.prefault({}),
  objectives: z.array(objectiveSchema).min(1, 'needs an objective').max(5, 'has room for 5 objectives'),
  objectivesNeeded: countSchema(1, 5),
  opening: changesSchema.default([]),
  twists: z
    .array(twistSchema.extend({ text: passage }))
    .max(4, 'has room for 4 twists')
    .default([]),
  won: passage,
  lost: passage,
  winBonuses: z.array(key).max(5, 'has room for 5 win bonuses').default([]),
  winPoints: points.default(0),
});

const bonus = z.strictObject({ id: key, title, text: wording(100), changes: changesSchema });

const ending = z.strictObject({ from: countSchema(0, 9999), title, text: wording(700) });

const schema = z.strictObject({
  format: z.literal(1, 'this version reads format 1'),
  id: key,
  title,
  funding: countSchema(0, MAX_FUNDING),
  months: z.array(month).min(1, 'needs a month').max(12, 'a year has 12 months'),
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
});

export type Content = z.output<typeof schema>;
export type Month = z.output<typeof month>;
export type Unlocks = z.output<typeof unlocks>;
export type Bonus = z.output<typeof bonus>;
export type Ending = z.output<typeof ending>;

function assertDistinct(entries: readonly (readonly [place: string, id: string | number])[]): void {
  const seen = new Map<string | number, string>();
  for (const [place, id] of entries) {
    if (seen.has(id)) throw new InvalidContent(place, `${JSON.stringify(id)} is already in ${seen.get(id)}`);
    seen.set(id, place);
  }
}

function assertUnlocked(place: string, parts: readonly (Objective | Change)[], unlocked: readonly Structure[]): void {
  parts.forEach((part, index) => {
    const inner = part.kind === 'objective' ? part.objective : part;
    if (inner.kind !== 'build' || inner.structure === 'station' || unlocked.includes(inner.structure)) return;
    throw new InvalidContent(`${place}[${index}]`, `"${inner.structure}" is not unlocked by then`);
  });
}

function assertMonthFits(content: Content, { objectives, objectivesNeeded, ...rest }: Month, index: number): void {
  const place = `months[${index}]`;
  const unlockedBy = (last: number): Structure[] =>
    content.months.slice(0, last + 1).flatMap((each) => each.unlocks.structures);
  const mandatory = objectives.filter(({ isMandatory }) => isMandatory).length;
  if (objectivesNeeded > objectives.length || objectivesNeeded < mandatory) {
    const range = `${Math.max(mandatory, 1)} to ${objectives.length}`;
    throw new InvalidContent(`${place}.objectivesNeeded`, `must be from ${range} for these objectives`);
  }
  assertUnlocked(`${place}.objectives`, objectives, unlockedBy(index));
  assertUnlocked(`${place}.opening`, rest.opening, unlockedBy(index));
  rest.twists.forEach(({ changes }, twist) => {
    assertUnlocked(`${place}.twists[${twist}].changes`, changes, unlockedBy(index));
  });
  assertDistinct(rest.winBonuses.map((id) => [`${place}.winBonuses`, id]));
  for (const id of rest.winBonuses) {
    const found = content.bonuses.find((each) => each.id === id);
    if (!found) throw new InvalidContent(`${place}.winBonuses`, `"${id}" is not in bonuses`);
    assertUnlocked(`${place}.winBonuses: "${id}".changes`, found.changes, unlockedBy(index + 1));
  }
}

/** Checks a campaign's content, as read from its JSON file. */
export function parseContent(json: unknown): Content {
  const parsed = schema.safeParse(json);
  if (!parsed.success) throw new InvalidContent(...firstFault(parsed.error));
  const content = parsed.data;
  const { months, bonuses, endings } = content;
  const ofMonths = (name: string, ids: (each: Month) => readonly string[]): [string, string][] =>
    months.flatMap((each, index) => ids(each).map((id): [string, string] => [`months[${index}].${name}`, id]));
  assertDistinct(ofMonths('twists', ({ twists }) => twists.map(({ id }) => id)));
  assertDistinct(ofMonths('unlocks', (each) => Object.values(each.unlocks).flat()));
  assertDistinct(bonuses.map(({ id }, index) => [`bonuses[${index}]`, id]));
  assertDistinct(endings.map(({ from }, index) => [`endings[${index}].from`, from]));
  if (!endings.some(({ from }) => from === 0)) throw new InvalidContent('endings', 'needs one with "from": 0');
  months.forEach((each, index) => {
    assertMonthFits(content, each, index);
  });
  return content;
}
