import fc from 'fast-check';
import { IANAZone } from 'luxon';
import { describe, expect, test } from 'vitest';
import { rehearse } from '../../src/advisor/index.js';
import { CITY_IDS } from '../../src/engine/index.js';
import { readPlan, suggestPlan } from '../../src/interactions/index.js';
import { CITY_NAMES, entriesOf, findName, KEYWORDS, OPENER_NAMES, suggestNames } from '../../src/text/index.js';
import { clockTime, isPossibleSpan, readQuietHours } from '../../src/text/times.js';
import { findZone, suggestZones } from '../../src/text/zones.js';
import { TABLES } from './plan-tables.js';
import { outcome } from './typists.js';

/** FUZZ_SEED and FUZZ_SCALE explore beyond what CI runs. */
const runs = (count: number) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: count * Number(process.env.FUZZ_SCALE ?? 1),
});

const SIGNS = [...',;.>&=×/·🟦🟥🦊', '->', '2', '0', '99', 'x2', '<@1>', 'pawn=', '\ufdfa', '\u200b', '\u0301'];
const noise = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 6 }),
  fc.constantFrom(...SIGNS, 'constructor', '__proto__'),
);
const phraseOf = (word: fc.Arbitrary<string>, maxLength: number) =>
  fc.array(word, { minLength: 1, maxLength }).map((words) => words.join(' '));
const weighted = (...lists: [number, fc.Arbitrary<string>][]) =>
  fc.oneof(...lists.map(([weight, arbitrary]) => ({ weight, arbitrary })));

describe('plans', () => {
  const typists = Object.values(TABLES).map((table) => ({ ...table().context, me: 'Ann' }));
  const typist = fc.nat(typists.length - 1).map((at) => typists[at]);
  const read = (context, text) => outcome(() => readPlan(context, context.match.view, text));
  const common = 'go drive treat fly give take build cure airlift end fahre behandle gib to and nach'.split(' ');
  const near = 'chicago washington miami atlanta lima paris essen blue red Bob me medic'.split(' ');
  const word = weighted(
    [6, fc.constantFrom(...common)],
    [8, fc.constantFrom(...near)],
    [1, fc.constantFrom(...OPENER_NAMES.flatMap(({ names }) => names))],
    [
      3,
      fc.constantFrom(
        ...Object.values(KEYWORDS).flatMap(({ words }) => Object.values(words).flatMap((list) => entriesOf(list))),
      ),
    ],
    [2, noise],
  );
  const text = phraseOf(word, 7);

  test('any text is legal moves, an aim or a refusal, and a word that is unknown or a "not" is never dropped', () => {
    let understood = 0;
    fc.assert(
      fc.property(typist, text, fc.nat(), fc.constantFrom('zqxwv', 'not', 'nicht'), (context, typed, at, stray) => {
        const idea = read(context, typed);
        if (idea.unclear) return void expect(idea.unclear).not.toMatch(/undefined|\[object|NaN/);
        if (idea.moves) expect(rehearse(context.match.view, idea.moves).failure).toBeNull();
        understood += 1;
        const words = typed.split(' ');
        expect(read(context, words.toSpliced(at % (words.length + 1), 0, stray).join(' '))).toHaveProperty('unclear');
      }),
      runs(500),
    );
    expect(understood).toBeGreaterThan(25);
  });

  test('case, spacing, quotes and a full stop change nothing', () => {
    const dress = fc.constantFrom(
      (typed) => typed.toUpperCase(),
      (typed) => ` ${typed.replaceAll(' ', '\u00a0 ')} `,
      (typed) => `“${typed}”`,
      (typed) => `\`${typed}\`.`,
    );
    const meaning = ({ unclear, ...idea }) => (unclear ? 'refused' : idea);
    fc.assert(
      fc.property(typist, phraseOf(fc.constantFrom(...common, ...near), 4), dress, (context, typed, dressed) => {
        expect(meaning(read(context, dressed(typed)))).toEqual(meaning(read(context, typed)));
      }),
      runs(100),
    );
  });

  test('any text gets suggestions that Discord takes, or a refusal', () => {
    fc.assert(
      fc.property(typist, text, (context, typed) => {
        const plans = outcome(() => suggestPlan(context, context.match.view, typed));
        if (Array.isArray(plans))
          expect([plans.length <= 25, plans.filter((plan) => plan.length > 100)]).toEqual([true, []]);
      }),
      runs(100),
    );
  });
});

describe('names', () => {
  test('one slip in a city finds it or asks, and never finds another', () => {
    const slip = fc.constantFrom(
      (name, at) => name.slice(0, at) + name.slice(at + 1),
      (name, at) => `${name.slice(0, at)}q${name.slice(at)}`,
      (name, at) => `${name.slice(0, at)}q${name.slice(at + 1)}`,
      (name, at) => name.slice(0, at) + name.charAt(at + 1) + name.charAt(at) + name.slice(at + 2),
    );
    fc.assert(
      fc.property(fc.constantFrom(...CITY_IDS.filter((id) => id.length > 4)), fc.nat(), slip, (city, at, slipped) => {
        const found = findName(slipped(city, at % city.length), CITY_NAMES);
        expect('value' in found ? [found.value] : found.candidates).toContain(city);
      }),
      runs(1000),
    );
  });

  test('whatever is found is among the suggestions', () => {
    const begun = fc
      .tuple(fc.constantFrom(...CITY_IDS), fc.nat(9), noise)
      .map(([id, cut, end]) => id.slice(0, cut) + end);
    fc.assert(
      fc.property(begun, (typed) => {
        const found = findName(typed, CITY_NAMES);
        if ('value' in found) expect(suggestNames(typed, CITY_NAMES)).toContain(found.value);
      }),
      runs(1000),
    );
  });
});

describe('times', () => {
  test('any text is a zone that exists, or some to choose from', () => {
    const parts = 'UTC GMT + - 5 :30 14 / Europe America Berlin new york time zone CST Eastern US ( ) 🇩🇪 🇺'.split(' ');
    const glued = fc.array(weighted([4, fc.constantFrom(...parts, ' ')], [1, noise]), { maxLength: 5 });
    fc.assert(
      fc.property(glued, (pieces) => {
        const found = findZone(pieces.join(''));
        const zones = [...('value' in found ? [found.value] : found.candidates), ...suggestZones(pieces.join(''), 5)];
        expect(zones.filter((zone) => !/^UTC([+-]\d\d?(:\d\d)?)?$/.test(zone) && !IANAZone.isValidZone(zone))).toEqual(
          [],
        );
      }),
      runs(100),
    );
  });

  test('any text is hours within a day, and those read back as they are shown', () => {
    const hour = fc.nat(25).map(String);
    const after = fc.constantFrom('', '', ':30', '.15', ':60', 'am', ' pm', ' Uhr', 'h', ' nachts', '00');
    const between = weighted([6, fc.constantFrom('-', ' – ', ' to ', ' bis ')], [1, noise]);
    let understood = 0;
    fc.assert(
      fc.property(fc.tuple(hour, after, between, hour, after), (pieces) => {
        for (const span of readQuietHours(pieces.join(''))) {
          expect([span.from, span.to].every((minute) => Number.isInteger(minute) && minute >= 0 && minute < 1440)).toBe(
            true,
          );
          if (!isPossibleSpan(span)) continue;
          expect(readQuietHours(`${clockTime(span.from)}–${clockTime(span.to)}`)).toEqual([span]);
          understood += 1;
        }
      }),
      runs(2000),
    );
    expect(understood).toBeGreaterThan(200);
  });
});
