import { expect, test } from 'vitest';
import { CITY_IDS, colourOf, EVENT_IDS } from '../../src/engine/index.js';
import { cardName } from '../../src/text/index.js';
import { fit, ranked } from '../../src/views/components/reply.js';
import { boardReply, clip } from '../../src/views/index.js';
import { gameFrom } from '../support/games.js';
import { moverAt } from '../support/mover.js';

const ROLES = [
  'containment-specialist',
  'quarantine-specialist',
  'contingency-planner',
  'operations-expert',
  'archivist',
];

test.each(['en', 'de'])('short of room, a board in %s words trims the story and never the hands', (language) => {
  const cards = [...EVENT_IDS, ...CITY_IDS.toSorted((a, b) => b.length - a.length)];
  const players = ROLES.map((role) => ({ role, city: 'ho-chi-minh-city', hand: cards.splice(0, 7) }));
  const cubes = Object.fromEntries(CITY_IDS.map((city, index) => [city, { [colourOf(city)]: index % 3 ? 1 : 3 }]));
  const game = { ...gameFrom({ players, cubes, outbreaks: 7 }, { edition: 'brink' }), turn: 9 };
  const facts = CITY_IDS.slice(0, 7).map((city) => ({
    kind: 'outbreak',
    city,
    colour: 'blue',
    from: null,
    spread: CITY_IDS.slice(9, 15),
  }));
  // Every character of this name has to be escaped.
  const context = moverAt(game, 0, { language, name: '_'.repeat(31), facts });
  const content = boardReply(context, []).textOnly();

  expect(content.length).toBeLessThanOrEqual(2000);
  expect(content.match(/💥/gu)?.length ?? 0).toBeLessThan(facts.length);
  const hands = content.split('\n').filter((line) => /^\S+ \*\*\\_/.test(line));
  expect(hands).toHaveLength(5);
  for (const [seat, { hand }] of players.entries())
    for (const card of hand) expect(hands.at(seat - 1)).toContain(cardName(context.words, card));
  expect(content).toMatch(/^<@\d+>.*⚠️.*\n⏳[^\n]*$/su);
});

test.each(['en', 'de'])('five long names and full hands leave room for every cube, in %s', (language) => {
  const cards = [...CITY_IDS];
  const players = ROLES.map((role) => ({ role, city: 'johannesburg', hand: cards.splice(0, 7) }));
  const infected = CITY_IDS.filter((_, index) => index % 3 > 0);
  const cubes = Object.fromEntries(infected.map((city, index) => [city, { [colourOf(city)]: 1 + (index % 3) }]));
  const game = { ...gameFrom({ players, cubes }, { edition: 'brink' }), turn: 9 };
  const context = moverAt(game, 0, { language, name: 'x_'.repeat(15) });
  const small = boardReply(context, [])
    .textOnly()
    .split('\n')
    .filter((line) => /^[🟦🟨⬛🟥]/u.test(line))
    .join();
  expect(infected.filter((city) => !small.includes(context.words.cities[city]))).toEqual([]);
});

test('a line is shortened before any of its rank is given up', () => {
  const [a, b] = ['a', 'b'].map((letter) => letter.repeat(1200));
  expect(fit([{ text: a, short: 'A', rank: 1 }, ...ranked(1, b)])).toBe(`A\n${b}`);
});

test('the lowest rank goes first, and among equals the last', () => {
  const [a, b, c] = ['a', 'b', 'c'].map((letter) => letter.repeat(900));
  expect(fit([...ranked(1, a), ...ranked(2, b, c)])).toBe(`${b}\n${c}`);
  expect(fit(ranked(1, a, b, c))).toBe(`${a}\n${b}`);
  expect(fit(ranked(1, a + b + c))).toHaveLength(2000);
});

test('text is never cut inside a character', () => expect(clip('a😀😀', 3)).toBe('a…'));

test('a line with two shorter forms takes them in turn', () => {
  const [a, b] = ['a', 'b'].map((letter) => letter.repeat(1200));
  const line = { text: a, short: a.slice(0, 700), shorter: ['A'], rank: 1 };
  expect(fit([line, ...ranked(1, b)])).toBe(`${line.short}\n${b}`);
  expect(fit([line, ...ranked(1, b + b.slice(0, 300))])).toMatch(/^A\nb+$/);
});

test.each(['en', 'de'])('a crowded board in %s keeps the warning that the game is about to be lost', (language) => {
  const hand = CITY_IDS.toSorted((a, b) => b.length - a.length).slice(0, 7);
  const players = ROLES.map((role, seat) => ({ role, city: hand[0], hand: seat === 0 ? hand : [] }));
  const game = gameFrom({ players, cubes: { [hand[0]]: { red: 3 } }, outbreaks: 7 }, { edition: 'brink' });
  const context = moverAt(game, 0, { language });
  expect(boardReply(context, []).content).toContain(context.words.status.warnOutbreaks(1));
});

test('a line with three shorter forms takes the last only when it must', () => {
  const line = { text: 'a'.repeat(900), short: 'b'.repeat(600), shorter: ['c'.repeat(300), 'd'], rank: 1 };
  const firstLetterBeside = (length) => fit([line, ...ranked(2, 'x'.repeat(length))])[0];
  expect([1000, 1300, 1600, 1900].map(firstLetterBeside)).toEqual(['a', 'b', 'c', 'd']);
});
