import { expect, test } from 'vitest';
import { HOUR, MINUTE, pointsOf, type Settings } from '../../src/table/index.js';
import { PaperTable } from '../support/paper-table.js';

const players = [{ role: 'medic', hand: ['atlanta'] }, { role: 'scientist' }];

test.each([
  ['beginner', 4, 1],
  ['normal', 5, 4],
  ['hard', 6, 16],
  ['legendary', 7, 64],
] as const)('%s deals %i epidemics, and gives %i points for a win and none for a loss', (level, epidemics, points) => {
  const { match } = new PaperTable({ players }, { level });
  const pointsFor = (result) => pointsOf({ ...match, ending: { result, seed: '' } });
  expect([match.setup.rules.epidemics, pointsFor('won'), pointsFor('lost')]).toEqual([epidemics, points, 0]);
});

test.each<[Settings['pace'], number, number, number]>([
  ['live', MINUTE, 2 * MINUTE, 10 * MINUTE],
  ['day', 30 * MINUTE, HOUR, 8 * HOUR],
  ['slow', 8 * HOUR, 24 * HOUR, 72 * HOUR],
])('the pace %s sets the time for consent, for a reminder and for a turn', (pace, window, reminder, overdue) => {
  const callsAround = (time: number, asksConsent = false) => {
    const t = new PaperTable({ players }, { pace, consent: 'ask' });
    if (asksConsent) t.play('Ann', 'give atlanta to=2');
    return [time - 1, 1].map((step) => {
      t.wait(step);
      return t.match.pending.call?.why;
    });
  };
  expect(callsAround(window, true)).toEqual(['asked', 'unanswered']);
  expect(callsAround(reminder)).toEqual(['asked', 'reminder']);
  expect(callsAround(overdue)).toEqual(['reminder', 'overdue']);
});
