import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/text/index.js';
import { summaryOf } from '../../src/views/review/summary.js';

const turn = (number, chance, cost = 0) => ({ turn: number, chance, cost });

test.each([
  ['lost', [turn(1, 0.9, 0.7), turn(2, 0.8, 0.7), turn(3, 0.6, 0.6)], 'Choices counted for more'],
  ['lost', [turn(1, 0.8), turn(2, 0.7, 0.1)], 'The cards cost more'],
  ['won', [turn(1, 0.5), turn(2, 0.9)], 'The cards were kind'],
  ['won', [turn(1, 0.98), turn(2, 0.99)], 'The cards evened out'],
])('a game that is %s is summed up in words, never in points past 100', (status, chances, words) => {
  const [summary] = summaryOf(LANGUAGES.en, { status, chances, turningPoints: [] });
  expect(summary).toContain(words);
  expect(summary).not.toContain('points');
});

test('the best turn is named for a lost game, and not for one that was won', () => {
  const summary = (status) =>
    summaryOf(LANGUAGES.en, { status, chances: [turn(1, 0.5), turn(2, 0.9)], turningPoints: [] })[0];
  expect(summary('lost')).toContain('at its best 90%, in turn 2');
  expect(summary('won')).not.toContain('at its best');
});
