import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InvalidGame, objectiveSchema, parseJson, readGame } from '../../src/notation/index.js';

test.each([
  ['{\r\n  "a": 1\r\n  "b": 2\r\n}', 'line 3, column 3: comma expected'],
  ['{\n  "a": [1,]\n}', 'line 2, column 11: value expected'],
  ['// notes\n{}', 'line 1, column 1: invalid comment token'],
  ['{"a": "“b”", "c": “d”}', 'line 1, column 19: it has curly quotes, and JSON needs straight ones'],
  ['{"a": "“b”", "c": NaN}', 'line 1, column 19: invalid symbol'],
])('%j is refused at its first fault', (text, fault) => {
  expect(() => parseJson(text)).toThrow(`not valid JSON at ${fault}`);
});

test('it takes what JSON.parse takes, and refuses all else with a cause', () => {
  const piece = fc.constantFrom(...'{}[]",:\\/u0-1.eE+ \t\n\r\v\f\0\u00a0\u2028\ufeff', 'true', 'null', '');
  const damaged = fc
    .tuple(fc.json(), fc.nat(), fc.nat(2), piece)
    .map(
      ([text, at, cut, put]) =>
        text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + cut),
    );
  fc.assert(
    fc.property(damaged, (text) => {
      let value: unknown;
      try {
        value = JSON.parse(text);
      } catch {
        return void expect(() => parseJson(text)).toThrow(InvalidGame);
      }
      expect(parseJson(text)).toEqual(value);
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test('ids are read as keyboards and editors leave them', () => {
  expect(objectiveSchema.parse({ kind: ' Cure-Colour', colour: 'ＲＥＤ' })).toEqual({
    kind: 'cure-colour',
    colour: 'red',
  });
  const startWith = (rest: string) =>
    readGame({ position: { players: [{ role: 'medic' }, { role: 'scientist' }], infectionDeck: [rest, 'cairo'] } })
      .start;
  expect(startWith('…')).toEqual(startWith('...'));
});
