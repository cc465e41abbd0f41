import { describe, expect, test } from 'vitest';
import { CITY_IDS, EVENT_IDS, type Fact, ROLE_IDS, STRAIN_CARD_IDS, VERBS } from '../../src/engine/index.js';
import {
  CITY_NAMES,
  COLOUR_NAMES,
  findName,
  LANGUAGES,
  languageOf,
  MUTATION_EVENT_NAMES,
  type Named,
  ROLE_NAMES,
  VERB_NAMES,
} from '../../src/text/index.js';
import { HELP_TOPICS, helpPanel } from '../../src/views/panels/help.js';
import { tell } from '../../src/views/story/story.js';
import { thawJson } from '../campaign/support.js';
import { englishIn, textsIn } from '../support/german.js';

const { en, de } = LANGUAGES;
const who = (seat: number) => ['Jo', 'Uli'][seat] as string;

/** Has every field of every fact, refusal, reason, aim and denial. */
const anything = (count: number, flag: boolean) => ({
  ...{ seat: 0, pawn: Number(flag), other: 1, count, rate: 2, total: count, added: count, steps: count },
  ...{ needed: 5, held: count, most: 5, present: count, left: count, actions: count, limit: 5, seats: count },
  ...{ city: 'cairo', cities: ['milan', 'moscow'], spread: flag ? ['tokyo'] : [], colour: 'purple', what: 'red' },
  ...{ card: 'beijing', cards: ['riyadh', 'forecast'], colours: ['red', 'blue'], role: 'medic', samples: count },
  ...{ verb: 'direct', slot: 'pay', by: 'drive', cause: flag ? 'card' : 'epidemic', loss: flag ? 'cubes' : 'cards' },
  ...{ spent: flag ? 'cairo' : null, spared: flag ? 'shielded' : null, isIdle: flag, wasTied: flag },
  ...{ waiting: { for: 'discard', seat: 1 }, setting: 'level', word: 'xy' },
  ...{ level: count, scar: 'airsick', structure: 'clinic', spell: 'storm', id: 'xy', problem: 'stands' },
  ...{ objective: { kind: 'cure', count }, chain: ['milan', 'moscow'] },
});
const BETWEEN_SEATS = ['shared', 'retrieved', 'passes-card', 'meets', 'pass', 'card'];

function sentencesOf(words: typeof en): string[] {
  const groups = [
    words.facts,
    words.refusals,
    words.reasons,
    words.aims,
    words.concerns,
    words.denials,
    words.misspellings,
  ];
  return groups.flatMap((group) =>
    Object.entries(group).flatMap(([kind, say]) =>
      [anything(1, true), anything(2, false)].map((it) => {
        const ends = BETWEEN_SEATS.includes(kind) ? { from: 0, to: 1 } : { from: 'milan', to: 'moscow' };
        const card = kind === 'strain-struck' ? 'rate-effect' : it.card;
        const by = kind === 'relieved' ? 'clinic' : it.by;
        return typeof say === 'string' ? say : say({ ...it, ...ends, card, by }, who);
      }),
    ),
  );
}

describe.each(Object.entries(LANGUAGES))('%s', (_, words) => {
  test('every text fits where Discord shows it', () => {
    const over = (limit: number, ...parts: unknown[]) =>
      textsIn(parts).filter(({ length }) => length > limit || !length);
    expect(over(100, words.commands, words.roleLines, words.valueNotes, words.me.values, words.draft.aimKinds)).toEqual(
      [],
    );
    expect(over(40, words.buttons, words.verbs, words.values, words.roles)).toEqual([]);
  });

  test('the help pages are whole, and explain every role, event and epidemic', () => {
    const pages = HELP_TOPICS.map((topic) => helpPanel(words, topic).content).join('\n');
    const lines = [
      ...Object.values(words.help.topics).flatMap(({ text }) => text),
      ...ROLE_IDS.map((role) => words.roleLines[role]),
      ...EVENT_IDS.map((card) => words.eventLines[card]),
      ...STRAIN_CARD_IDS.map((card) => words.strainLines[card]),
    ];
    expect(lines.filter((line) => !pages.includes(line))).toEqual([]);
    const commands = Object.keys(words.commands).filter((name) => !name.includes(' '));
    expect(commands.filter((name) => !pages.includes(`\`/${name}`))).toEqual([]);
  });

  test('no sentence has a gap', () => {
    expect(sentencesOf(words).filter((text) => /undefined|null|NaN|\[object| {2}| [.,]/.test(text))).toEqual([]);
  });

  test('every name can be typed as it is shown', () => {
    const misread = (all: Named<string>[], shown: Record<string, string>) =>
      all.flatMap(({ value }) => {
        const found = findName(shown[value] as string, all);
        return 'value' in found && found.value === value ? [] : [shown[value]];
      });
    expect(misread(CITY_NAMES, words.cities)).toEqual([]);
    expect(misread(COLOUR_NAMES, words.colours)).toEqual([]);
    expect(misread(ROLE_NAMES, words.roles)).toEqual([]);
    expect(misread(MUTATION_EVENT_NAMES, words.specialCards)).toEqual([]);
    const playable = VERB_NAMES.filter(({ value }) => value !== 'continue');
    expect(misread(playable, words.verbs)).toEqual([]);
  });
});

test('German repeats no English text but names that are the same', () => {
  const english = new Set(textsIn(en));
  const same = textsIn(de).filter((text) => english.has(text) && !CITY_IDS.some((city) => en.cities[city] === text));
  expect(new Set(same)).toEqual(
    new Set([
      'Dispatcher',
      'Mutation',
      'Virulent',
      'Bot',
      'Normal',
      'live',
      '**Team**: `/propose` `/hint`',
      ...['April', 'August', 'September', 'November'],
    ]),
  );
  expect(sentencesOf(de).flatMap(englishIn)).toEqual([]);
  expect(VERBS.filter((verb) => de.verbs[verb] === en.verbs[verb])).toEqual([]);
  expect(englishIn('Du hast no cards: undefined')).toEqual(['no', 'cards', 'undefined']);
});

test('German has its plurals and endings', () => {
  expect([1, 2].map(de.waiting.actions)).toEqual(['Noch 1 Aktion.', 'Noch 2 Aktionen.']);
  expect([0, 1, 2].map((left) => de.status.warnCubes(left, 'purple'))).toEqual([
    'Kein violetter Würfel mehr',
    'Nur noch 1 violetter Würfel',
    'Nur noch 2 violette Würfel',
  ]);
  expect(de.end.after(1, 1, 1)).toBe('1 Zug, 1 Gegenmittel, 1 Ausbruch.');
  expect(de.end.after(9, 0, 4)).toBe('9 Züge, 4 Gegenmittel, 0 Ausbrüche.');
  expect(de.stats.score({ games: 2, wins: 1, points: 64 })).toBe('2 Spiele, 1 Sieg, 64 Punkte');
  expect(de.facts['cubes-lost']({ kind: 'cubes-lost', colour: 'red', count: 1 }, who)).toBe(
    '1 roter Würfel verlässt den Vorrat für immer.',
  );
  expect(de.refusals['nothing-to-remove']({ rule: 'nothing-to-remove', city: 'cairo', colour: 'black' }, who)).toBe(
    'Diese Fahrt entfernt keinen schwarzen Würfel aus Kairo.',
  );
});

test('a chance is never rounded to impossible or to certain', () => {
  expect([0, 0.001, 0.316, 0.999, 1].map(en.percent)).toEqual(['0%', '<1%', '32%', '>99%', '100%']);
  expect(de.percent(0.316)).toBe('32\u00a0%');
});

test('a locale picks its language, if there is one', () => {
  expect(['de', 'en-GB', 'fr', 'constructor', null].map(languageOf)).toEqual(['de', 'en', null, null, null]);
});

describe('the story', () => {
  const told = (words: typeof en, facts: Fact[]) => tell({ words, who }, facts).map(({ text }) => text);
  const lima = { kind: 'infected', city: 'lima', added: 1, total: 1, spared: null } as const;
  const both: Fact[] = [
    { ...lima, cause: 'foothold', colour: 'purple', total: 2 },
    { ...lima, cause: 'card', colour: 'yellow' },
  ];

  test('tells one player’s discards as one', () => {
    const facts: Fact[] = [
      { kind: 'discarded', seat: 0, card: 'istanbul' },
      { kind: 'discarded', seat: 0, card: 'moscow' },
      { kind: 'discarded', seat: 0, card: 'airlift' },
      { kind: 'discarded', seat: 1, card: 'cairo' },
    ];
    expect(told(en, facts)).toEqual(['Jo: discarded Istanbul, Moscow and Airlift', 'Uli: discarded Cairo']);
    expect(told(de, facts)).toEqual(['Jo: wirft Istanbul, Moskau und „Luftbrücke“ ab', 'Uli: wirft Kairo ab']);
  });

  test('names a protected city once, though it is spared two colours', () => {
    const spared = both.map((fact) => ({ ...fact, added: 0, spared: 'shielded' }) as Fact);
    expect(told(en, spared)).toEqual(['Infected: Lima (protected)']);
  });
});

test('the campaign’s German uses the bot’s own words for cures and cities', () => {
  const german = [...JSON.stringify(thawJson()).matchAll(/"de":"((?:[^"\\]|\\.)*)"/g)]
    .map(([, text]) => text)
    .join(' ');
  expect(german).toContain('Gegenmittel');
  const foreign = [
    'Heilmittel',
    ...CITY_IDS.filter((id) => en.cities[id] !== de.cities[id]).map((id) => en.cities[id]),
  ];
  expect(foreign.filter((word) => german.includes(word))).toEqual([]);
});
