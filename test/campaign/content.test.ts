import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  autoAnswers,
  briefing,
  dealOf,
  InvalidContent,
  inLanguage,
  newCampaign,
  parseContent,
  unlockedOf,
} from '../../src/campaign/index.js';
import { deal, SEALED_CHARACTERS, STRUCTURE_IDS, UNFUNDED_EVENT_IDS, UPGRADE_IDS } from '../../src/engine/index.js';
import { begin, START, THAW, thawJson } from './support.js';

describe('the Year of the Thaw', () => {
  test('has twelve months, each with twists and a reward, and at least six kinds of objective', () => {
    expect(THAW.months).toHaveLength(12);
    expect(THAW.months.filter(({ twists }) => twists.length === 0)).toEqual([]);
    expect(THAW.months.filter(({ winBonuses, winPoints }) => winBonuses.length === 0 && winPoints === 0)).toEqual([]);
    const kinds = new Set(THAW.months.flatMap(({ objectives }) => objectives.map(({ kind }) => kind)));
    expect(kinds.size).toBeGreaterThanOrEqual(6);
  });

  test('has months that no cure wins, a leak in its first game, and something new in each of its last three', () => {
    const wantsCure = ({ objectives = [] }) => objectives.some(({ kind }) => /cure|eradicate/.test(kind));
    const without = THAW.months.flatMap((month, index) =>
      [month, ...month.branches].some(wantsCure) ? [] : index + 1,
    );
    expect(without).toEqual([3, 7, 9, 11]);
    expect(deal(begin(START).deal).game.leaks).toHaveLength(3);
    expect(THAW.months.slice(9).filter(({ unlocks }) => Object.values(unlocks).flat().length === 0)).toEqual([]);
  });

  test('unlocks everything by December', () => {
    const unlocked = Object.values(unlockedOf(THAW, { ...START, month: 12 })).flat();
    expect(unlocked.sort()).toEqual(
      [...SEALED_CHARACTERS, ...STRUCTURE_IDS, ...UPGRADE_IDS, ...UNFUNDED_EVENT_IDS].sort(),
    );
  });

  test('deals every month with each bonus that it can get, and none starts won or lost', () => {
    THAW.months.forEach((_, index) => {
      for (const bonus of THAW.months[index - 1]?.winBonuses ?? []) {
        const { game } = deal(begin({ ...START, month: index + 1, bonuses: [bonus] }).deal);
        expect([index, game.status, game.outbreaks]).toEqual([index, 'playing', 0]);
      }
    });
  });

  test('gives away no twist and no later month in a briefing', () => {
    const shown = JSON.stringify([START, briefing(THAW, START), unlockedOf(THAW, START)]);
    const secrets = [
      ...THAW.months.flatMap(({ twists }) => twists.map(({ id }) => id)),
      ...THAW.months.slice(1).flatMap(({ title, unlocks }) => [title.en, ...Object.values(unlocks).flat()]),
    ];
    expect(secrets.filter((secret) => shown.includes(secret))).toEqual([]);
    expect(shown).toContain('Meltwater');
  });
});

test('a text is read in a further language where it has one, and otherwise in English', () => {
  const json = thawJson();
  json.months[0].title.fr = 'Dégel';
  const { title } = parseContent(json).months[0];
  expect(['fr', 'es'].map((language) => inLanguage(title, language))).toEqual(['Dégel', 'Meltwater']);
});

test.each<[string, unknown, string]>([
  ['months.2.briefing.de', undefined, 'months[2].briefing.de: needs a text'],
  ['months.0.briefing.en', 'x'.repeat(701), 'months[0].briefing.en: is longer than 700'],
  ['months.0.title.french', 'Dégel', 'months[0].title: takes only language codes'],
  ['months.0.title.fr', 'x'.repeat(41), 'months[0].title.fr: is longer than 40'],
  ['months.0.twsits', [], 'months[0].twsits: is not a known key'],
  [
    'months.1.objectives',
    [{ kind: 'visit', cities: ['rome'] }],
    'months[1].objectives[0].cities[0]: "rome" is not a city',
  ],
  ['months.1.objectives', [{ kind: 'dance' }], 'months[1].objectives[0].kind: '],
  [
    'months.0.objectives',
    [{ kind: 'build', structure: 'station', cities: ['lima'], count: 2 }],
    'months[0].objectives[0].count: is more than',
  ],
  ['months.0.objectivesNeeded', 5, 'months[0].objectivesNeeded: must be from 1 to'],
  [
    'months.0.opening',
    [{ kind: 'build', structure: 'clinic', city: 'lima' }],
    'months[0].opening[0]: "clinic" is not unlocked',
  ],
  ['months.0.winBonuses', ['gold'], 'months[0].winBonuses: "gold" is not in bonuses'],
  ['months.0.winBonuses', ['open-channel'], '"open-channel".changes[0]: "radio-mast" is not unlocked'],
  ['months.1.twists.0.id', 'lost-luggage', 'months[1].twists: "lost-luggage" is already in months[0].twists'],
  ['months.1.unlocks.upgrades', ['pilot'], 'months[1].unlocks: "pilot" is already in months[0].unlocks'],
  ['endings.0.from', 1, 'endings: needs one with "from": 0'],
  ['endings.4.when.chose', ['surrender'], 'endings[4].when.chose: "surrender" is not a side'],
  ['endings.4.from', 0, 'endings[5].from: "0 carry-flour tell-everyone" is already in endings[4].from'],
  ['months.1.branches.0.when', { won: 2 }, 'months[1].branches[0].when.won: month 2 is not over by then'],
  ['months.1.branches.0.when', { won: 1, lost: 1 }, 'cannot be both won and lost'],
  [
    'months.2.twists.0.when',
    { chose: ['keep-sailing'] },
    'months[2].twists[0].when.chose: "keep-sailing" is not a side',
  ],
  ['months.3.branches.0.when.chose', ['keep-sailing', 'close-harbours'], 'names both sides'],
  ['months.1.branches.1.objectivesNeeded', undefined, 'months[1].branches[1].objectivesNeeded: must be from'],
  ['months.1.branches.0.objectivesNeeded', 1, 'months[1].branches[0].objectives: must come with'],
  ['months.1.branches.0.changes', [{ kind: 'build', structure: 'oven', city: 'lima' }], '"oven" is not unlocked'],
  ['months.2.decision.sides.1', undefined, 'months[2].decision.sides'],
  ['months.4.decision.sides.0.id', 'keep-sailing', '"keep-sailing" is already in months[2].decision'],
  ['months.0.opening', [], 'months[0].objectives[1].cities: "mexico-city" is not sure to have a leak'],
  ['months.8.objectives.0.route', ['london', 'new-york'], '"london" is not sure to be linked to "new-york"'],
  ['epilogues.4.text.de', 'Es gab {seuchen}.', 'epilogues[4].text.de: {seuchen} is none of'],
  ['epilogues.4.text.de', 'Es gab Seuchen.', 'epilogues[4].text.de: must name the same things'],
])('content with a wrong %s is refused by its place', (path, value, message) => {
  const json = thawJson();
  const keys = path.split('.');
  keys.slice(0, -1).reduce((part, key) => part[key], json)[keys.at(-1) as string] = value;
  expect(() => parseContent(json)).toThrow(InvalidContent);
  expect(() => parseContent(json)).toThrow(message);
});

test('a set-up that could grow past what a game file holds is refused', () => {
  const json = thawJson();
  for (const month of [2, 4]) json.months[month].decision.sides[0].everyGame = Array(24).fill({ kind: 'quiet-night' });
  expect(() => parseContent(json)).toThrow('months[5].opening: can come to more than 48 changes');
});

test('the example in the guide is a campaign that deals', () => {
  const guide = readFileSync(new URL('../../docs/writing-a-campaign.md', import.meta.url), 'utf8');
  const content = parseContent(JSON.parse(/```json(.*?)```/s.exec(guide)?.[1] ?? ''));
  const campaign = newCampaign(content);
  const { game } = deal(dealOf(content, campaign, 2, autoAnswers(content, campaign, 2), 'seed').deal);
  expect([game.status, game.objectives.length]).toEqual(['playing', 3]);
});
