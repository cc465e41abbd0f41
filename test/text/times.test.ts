import { expect, test } from 'vitest';
import { clockTime, readQuietHours, readZone } from '../../src/text/times.js';

test.each([
  ['22-7', '22:00 07:00'],
  ['10pm to 7am', '22:00 07:00'],
  ['22:30–07:00', '22:30 07:00'],
  ['10:30 P.M. - 12 a.m.', '22:30 00:00'],
  ['2230-700', '22:30 07:00'],
  ['24 - 8', '00:00 08:00'],
  ['between midnight and noon', '00:00 12:00'],
  ['von 22.15 bis 7 Uhr', '22:15 07:00'],
  ['zwischen Mitternacht und 8', '00:00 08:00'],
])('reads the quiet hours %s', (typed, hours) => {
  expect(
    Object.values(readQuietHours(typed) ?? {})
      .map(clockTime)
      .join(' '),
  ).toBe(hours);
});

test.each(['', '22', '7-7', '25-7', '22:60-7', '13pm-7am', 'at night', '22-7-9'])('refuses the hours "%s"', (typed) => {
  expect(readQuietHours(typed)).toBeNull();
});

test.each([
  ['europe/berlin', 'Europe/Berlin'],
  ['Asia/Calcutta', 'Asia/Kolkata'],
  ['UTC+2', 'UTC+2'],
  ['gmt -5', 'UTC-5'],
  ['+05:30', 'UTC+5:30'],
  ['UTC+15', null],
  ['Mars/Olympus', null],
])('reads the zone %s', (typed, zone) => {
  expect(readZone(typed)).toBe(zone);
});
