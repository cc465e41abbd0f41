import {
  CAMPAIGN_EDITION,
  type Change,
  type Goal,
  manifestOf,
  neighbours,
  type Objective,
  type Structure,
} from '../engine/index.js';
import { MOST_OPENING_CHANGES } from '../notation/index.js';
import { isAlways } from './branches.js';
import type { Condition, Content, Month } from './content.js';
import { InvalidContent } from './invalid-content.js';

type Part = Objective | Change;
/** Objectives or changes, with their place in the file. */
type Listed = readonly [place: string, parts: readonly Part[]];

const goalOf = (part: Part): Goal | Change => (part.kind === 'objective' ? part.objective : part);

/** A condition can ask only about what is settled once `months` of them are over. */
export function assertKnowable(content: Content, place: string, { chose, won, lost }: Condition, months: number): void {
  for (const [key, month] of Object.entries({ won, lost })) {
    if (month && month > months) throw new InvalidContent(`${place}.when.${key}`, `month ${month} is not over by then`);
  }
  if (won && won === lost) throw new InvalidContent(`${place}.when`, `month ${won} cannot be both won and lost`);
  const decisions = content.months.slice(0, months).map(({ decision }) => decision?.sides.map(({ id }) => id) ?? []);
  const unknown = chose.find((id) => !decisions.flat().includes(id));
  if (unknown) throw new InvalidContent(`${place}.when.chose`, `"${unknown}" is not a side of an earlier decision`);
  if (decisions.some((sides) => sides.filter((id) => chose.includes(id)).length > 1)) {
    throw new InvalidContent(`${place}.when.chose`, 'names both sides of one decision');
  }
}

function assertUnlocked(content: Content, [place, parts]: Listed, months: number): void {
  const unlocked: Structure[] = content.months.slice(0, months).flatMap(({ unlocks }) => unlocks.structures);
  parts.map(goalOf).forEach((part, index) => {
    if (part.kind !== 'build' || part.structure === 'station' || unlocked.includes(part.structure)) return;
    throw new InvalidContent(`${place}[${index}]`, `"${part.structure}" is not unlocked by then`);
  });
}

function assertNeeded(place: string, objectives: readonly Objective[], needed: number | undefined): void {
  const least = Math.max(1, objectives.filter(({ isMandatory }) => isMandatory).length);
  if (needed !== undefined && needed >= least && needed <= objectives.length) return;
  throw new InvalidContent(
    `${place}.objectivesNeeded`,
    `must be from ${least} to ${objectives.length} for these objectives`,
  );
}

/** `sure` are the changes that are made wherever the objectives apply, and `possible` those that may be. */
function assertAchievable([place, parts]: Listed, sure: readonly Change[], possible: readonly Change[]): void {
  const linkChanges = [
    ...sure.filter((change) => change.kind === 'link'),
    ...possible.filter((change) => change.kind === 'link').filter(({ isOpen }) => !isOpen),
  ];
  const map = { map: manifestOf(CAMPAIGN_EDITION).map, linkChanges };
  parts.map(goalOf).forEach((goal, index) => {
    if (goal.kind === 'seal') {
      const dry = goal.cities.find((city) => !sure.some((change) => change.kind === 'leak' && change.city === city));
      if (dry) throw new InvalidContent(`${place}[${index}].cities`, `"${dry}" is not sure to have a leak`);
    }
    if (goal.kind !== 'escort') return;
    goal.route.reduce((from, to) => {
      if (neighbours(map, from).includes(to)) return to;
      throw new InvalidContent(`${place}[${index}].route`, `"${from}" is not sure to be linked to "${to}"`);
    });
  });
}

const longest = (lists: readonly (readonly Change[])[]): number => Math.max(0, ...lists.map(({ length }) => length));

function assertPlayable(content: Content, month: Month, index: number): void {
  const place = `months[${index}]`;
  const { branches, twists } = month;
  const earlier = content.months
    .slice(0, index)
    .map(({ decision }) => decision?.sides.map((side) => side.everyGame) ?? []);
  const bonuses = content.bonuses.filter(({ id }) => content.months[index - 1]?.winBonuses.includes(id));
  const added = [...earlier.flat(2), ...[...branches, ...twists, ...bonuses].flatMap(({ changes }) => changes)];
  const openings = [month.opening, ...branches.map(({ opening = [] }) => opening)];
  const possible = [...openings.flat(), ...added];
  const certain = twists.filter(({ when }) => isAlways(when)).flatMap(({ changes }) => changes);
  [month, ...branches].forEach((version, at) => {
    const { objectives = month.objectives, opening = month.opening } = version;
    const own = 'changes' in version ? version.changes : [];
    const where = at === 0 ? place : `${place}.branches[${at - 1}]`;
    assertAchievable([`${where}.objectives`, objectives], [...opening, ...own, ...certain], possible);
    if ([...objectives, ...opening, ...added].filter((part) => goalOf(part).kind === 'escort').length > 1) {
      throw new InvalidContent(`${where}.objectives`, 'a game has one convoy to escort at most');
    }
  });
  [...branches, ...twists].forEach(({ changes }, at) => {
    const where = at < branches.length ? `branches[${at}]` : `twists[${at - branches.length}]`;
    assertAchievable([`${place}.${where}.changes`, changes], [...month.opening, ...changes], possible);
  });
  const most = [
    openings,
    bonuses.map(({ changes }) => changes),
    ...earlier,
    ...branches.map(({ changes }) => [changes]),
  ];
  if (most.reduce((sum, lists) => sum + longest(lists), 0) > MOST_OPENING_CHANGES) {
    throw new InvalidContent(`${place}.opening`, `can come to more than ${MOST_OPENING_CHANGES} changes in all`);
  }
}

export function assertMonthFits(content: Content, month: Month, index: number): void {
  const place = `months[${index}]`;
  assertNeeded(place, month.objectives, month.objectivesNeeded);
  assertUnlocked(content, [`${place}.objectives`, month.objectives], index + 1);
  assertUnlocked(content, [`${place}.opening`, month.opening], index + 1);
  month.twists.forEach(({ changes, when }, at) => {
    assertKnowable(content, `${place}.twists[${at}]`, when, index);
    assertUnlocked(content, [`${place}.twists[${at}].changes`, changes], index + 1);
  });
  month.branches.forEach((branch, at) => {
    const where = `${place}.branches[${at}]`;
    assertKnowable(content, where, branch.when, index);
    if (branch.objectives) assertNeeded(where, branch.objectives, branch.objectivesNeeded);
    else if (branch.objectivesNeeded)
      throw new InvalidContent(`${where}.objectives`, 'must come with objectivesNeeded');
    for (const key of ['objectives', 'opening', 'changes'] as const)
      assertUnlocked(content, [`${where}.${key}`, branch[key] ?? []], index + 1);
  });
  month.decision?.sides.forEach(({ everyGame }, at) => {
    assertUnlocked(content, [`${place}.decision.sides[${at}].everyGame`, everyGame], index + 2);
  });
  for (const id of month.winBonuses) {
    const found = content.bonuses.find((each) => each.id === id);
    if (!found) throw new InvalidContent(`${place}.winBonuses`, `"${id}" is not in bonuses`);
    assertUnlocked(content, [`${place}.winBonuses: "${id}".changes`, found.changes], index + 2);
  }
  assertPlayable(content, month, index);
}
