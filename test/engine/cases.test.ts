import { describe, expect, test } from 'vitest';
import { CASE_FILES, mismatches, readCases, resultOf } from '../support/games.js';

describe.each(CASE_FILES)('%s', (file) => {
  for (const ruleCase of readCases(file)) {
    test(ruleCase.name, () => expect(mismatches(resultOf(ruleCase), ruleCase.expect)).toEqual([]));
  }
});

describe('matching a result', () => {
  const result = {
    refused: [],
    waiting: null,
    position: {
      players: [{ city: 'lima', hand: ['paris', 'essen'] }, { city: 'cairo' }],
      cubes: { lima: { yellow: 1, red: 1 } },
      playerDeck: ['tokyo', 'osaka'],
    },
  };

  test('takes the keys given, and most lists in any order', () => {
    expect(mismatches(result, { position: { players: [{ hand: ['essen', 'paris'] }] } })).toEqual([]);
  });

  test.each([
    { refused: [1] },
    { waiting: { for: 'action' } },
    { position: { players: [{}, { city: 'lima' }] } },
    { position: { players: [{ hand: ['essen'] }] } },
    { position: { players: [{}, {}, { city: 'lima' }] } },
    { position: { cubes: { lima: { yellow: 1 } } } },
    { position: { playerDeck: ['osaka', 'tokyo'] } },
  ])('finds the fault in %j', (expected) => expect(mismatches(result, expected)).toHaveLength(1));

  test('finds a refusal that was not expected', () => {
    expect(mismatches({ refused: [{ move: 2 }] }, {})).toEqual(['refused is [2], not []']);
  });
});
