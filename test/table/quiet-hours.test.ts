import { expect, test } from 'vitest';
import { HOUR, isAsleep, MINUTE, STRANGER, wakesAt } from '../../src/table/index.js';
import { runOut } from '../../src/table/time/deadlines.js';

const sleeper = (zone: string | null, from = 23, to = 8) => ({
  ...STRANGER,
  zone,
  quiet: { from: from * 60, to: to * 60 },
});
const at = Date.parse;

test('quiet hours need a zone, and whoever acted in the last 15 minutes is awake', () => {
  const night = at('2027-01-05T02:00Z');
  expect(isAsleep(sleeper(null), night)).toBe(false);
  expect(wakesAt(sleeper('Europe/Berlin'), night)).toBe(at('2027-01-05T07:00Z'));
  expect(wakesAt(sleeper('UTC+5:30'), night)).toBe(at('2027-01-05T02:30Z'));
  expect(isAsleep({ ...sleeper('UTC'), activeAt: night - 14 * MINUTE }, night)).toBe(false);
  expect(isAsleep({ ...sleeper('UTC'), activeAt: night - 15 * MINUTE }, night)).toBe(true);
});

test.each([
  ['Europe/Berlin', '2027-03-28T01:00Z'],
  ['Europe/Berlin', '2027-10-31T01:00Z'],
  ['America/New_York', '2027-03-14T07:00Z'],
  ['America/New_York', '2027-11-07T06:00Z'],
  ['America/Santiago', '2027-09-05T04:00Z'],
  ['Australia/Lord_Howe', '2027-04-03T15:00Z'],
])('quiet hours follow the wall clock of %s around %s', (timeZone, change) => {
  const wall = new Intl.DateTimeFormat('en', { timeZone, hour: 'numeric', minute: 'numeric', hourCycle: 'h23' });
  const minutesAt = (time: number) =>
    wall
      .format(time)
      .split(':')
      .reduce((hours, part) => hours * 60 + Number(part), 0);
  for (const [from, to] of [
    [23, 8],
    [2.5, 9],
    [22, 2.5],
    [0, 1.5],
    [9, 17],
  ] as const) {
    const isInside = (time: number) => (minutesAt(time) - from * 60 + 1440) % 1440 < ((to - from + 24) % 24) * 60;
    for (let time = at(change) - 6 * HOUR; time < at(change) + 10 * HOUR; time += 15 * MINUTE) {
      // Where an hour comes twice, the quiet hours run on between its two quiet parts.
      const hasQuiet = (sign: number) => [15, 30, 45, 60].some((minutes) => isInside(time + sign * minutes * MINUTE));
      const isQuiet = isInside(time) || (Math.abs(time - at(change)) < HOUR && hasQuiet(-1) && hasQuiet(1));
      expect(isAsleep(sleeper(timeZone, from, to), time), `${from}-${to} ${wall.format(time)}`).toBe(isQuiet);
    }
  }
});

test('a clock stands still in quiet hours and gaps, counted once where they overlap', () => {
  const evening = at('2027-01-04T21:00Z');
  expect(runOut(evening, 8 * HOUR, [], sleeper('UTC'))).toBe(at('2027-01-05T14:00Z'));
  const gaps = [
    { from: at('2027-01-05T06:00Z'), to: at('2027-01-05T10:00Z') },
    { from: at('2027-01-05T09:00Z'), to: at('2027-01-05T09:30Z') },
  ];
  expect(runOut(evening, 8 * HOUR, gaps, sleeper('UTC'))).toBe(at('2027-01-05T16:00Z'));
  // The night on which London's clocks go forward is an hour shorter.
  expect(runOut(at('2027-03-27T21:00Z'), 8 * HOUR, [], sleeper('Europe/London'))).toBe(at('2027-03-28T13:00Z'));
});
