import { expect, test } from 'vitest';
import { readGames } from '../../src/notation/index.js';

const DEAL = '"seed":"a","rules":{"players":2,"epidemics":4}';
const game = (more = '"moves":[]') => `{${DEAL},${more}}`;
const list = (entry: string, length: number) => `[${`${entry},`.repeat(length - 1)}${entry}]`;
const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);

test.each([
  ['moves', (n) => game(`"moves":${list('"end"', n)}`), 10_000, 'moves: is past the limit of 10,000 moves in a game'],
  [
    'characters',
    (n) => `[${game()},${game(`"moves":["end","${'a'.repeat(n)}"]`)}]`,
    1000,
    'game 2: moves[1]: is past the limit of 1,000 characters in a move',
  ],
  ['games', (n) => list(game(), n), 10_000, 'game 10001: is past the limit of 10,000 games in a file'],
  ['levels', (n) => game(`"notes":${nested(n)}`), 32, 'the nesting is past the limit of 32 levels'],
  // The game itself, its seed, its rules with their two numbers, and the list are values too.
  [
    'values',
    (n) => list(game(`"notes":${list('0', n - 6)}`), 2),
    20_000,
    'game 1: it is past the limit of 20,000 values in a game',
  ],
])('the limit on %s is reached, and not passed', (_, file, limit, message) => {
  expect(readGames(file(limit)).at(-1).start.status).toBe('playing');
  expect(() => readGames(file(limit + 1))).toThrow(message);
});

test('games that are each within the limits can be too much together', () => {
  const file = list(game(`"notes":${list('0', 19_000)}`), 106);
  expect(() => readGames(file)).toThrow('game 106: it is past the limit of 2,000,000 values in a file');
});

test.each([
  [`{"moves":[${'1,'.repeat(10_001)}`, '10,000 moves'],
  [`[${'{},'.repeat(10_001)}`, '10,000 games'],
  ['['.repeat(100_000), '32 levels'],
  ['{"a":'.repeat(100_000), '32 levels'],
  [`{"position":{"playerDeck":[${'1,'.repeat(20_000)}`, '20,000 values'],
])('case %#: what follows a limit is not read, though it is no JSON', (start, limit) => {
  expect(() => readGames(`${start}?`)).toThrow(limit);
});

test('brackets and commas in a text count for nothing', () => {
  const seed = '[{,\\"'.repeat(30_000);
  expect(readGames(JSON.stringify({ seed, rules: { players: 2, epidemics: 4 } }))).toHaveLength(1);
});

test('only the first fault is told', () => {
  const file = list(game(`"moves":${list('7', 5000)}`), 2);
  expect(() => readGames(file)).toThrow(/^game 1: moves\[0\]: [^\n]*number$/);
});

test('a key of any length gets a short message', () => {
  const file = JSON.stringify({ rules: { ['k'.repeat(100_000)]: 1 } });
  expect(() => readGames(file)).toThrow(/^rules\.k{114}: is not a known key$/);
});
