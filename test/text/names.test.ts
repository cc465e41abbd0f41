import { expect, test } from 'vitest';
import { CITY_NAMES, COLOUR_NAMES, EVENT_NAMES, findName, ROLE_NAMES, suggestNames } from '../../src/text/index.js';

test.each([
  ['sao paulo', 'sao-paulo'],
  ['SÃO  PAULO', 'sao-paulo'],
  ['Sa\u0303o Paolo', 'sao-paulo'],
  ['HCMC', 'ho-chi-minh-city'],
  ['Peking', 'beijing'],
  ['st. petersburg', 'st-petersburg'],
  ['ＬＩＭＡ', 'lima'],
  ['İstanbul', 'istanbul'],
  ['“hongkong”', 'hong-kong'],
  ['LA', 'los-angeles'],
  ['lag', 'lagos'],
  ['Chicgao', 'chicago'],
  ['Sidney', 'sydney'],
  ['Bankok', 'bangkok'],
  ['Manilla', 'manila'],
])('%s is %s', (typed, value) => expect(findName(typed, CITY_NAMES)).toEqual({ value }));

test('every name, in every language, finds its own bearer', () => {
  for (const all of [CITY_NAMES, COLOUR_NAMES, ROLE_NAMES, EVENT_NAMES])
    for (const { value, names } of all) for (const name of names) expect(findName(name, all), name).toEqual({ value });
});

test('nothing is guessed between two, or from further off', () => {
  expect(findName('bl', COLOUR_NAMES)).toEqual({ candidates: ['blue', 'black'], isAmbiguous: true });
  expect(findName('Shikago', CITY_NAMES)).toMatchObject({ candidates: { 0: 'chicago' }, isAmbiguous: false });
  for (const typed of ['', '???', 'lma', 'Berlin', 'x'.repeat(200)])
    expect(findName(typed, CITY_NAMES)).not.toHaveProperty('value');
});

test('a number has to be exact', () => {
  const seats = [{ value: 0, names: ['1', '900000000000000021'] }];
  expect(findName('<@900000000000000021>', seats)).toEqual({ value: 0 });
  for (const typed of ['9', '900000000000000022']) expect(findName(typed, seats)).not.toHaveProperty('value');
  expect(suggestNames('2', seats)).toEqual([]);
});

test('suggestions put what begins with the text first, and forgive a slip', () => {
  expect(suggestNames('lag', CITY_NAMES)).toEqual(['lagos']);
  expect(suggestNames('ban', CITY_NAMES)).toEqual(['bangkok']);
  expect(suggestNames('york', CITY_NAMES)).toEqual(['new-york']);
  expect(suggestNames('johna', CITY_NAMES)).toEqual(['johannesburg']);
  expect(suggestNames('is', CITY_NAMES).slice(0, 1)).toEqual(['istanbul']);
  expect(suggestNames('is', CITY_NAMES)).toContain('paris');
  expect(suggestNames('', CITY_NAMES)).toHaveLength(48);
});
