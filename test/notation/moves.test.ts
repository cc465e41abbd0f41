import { expect, test } from 'vitest';
import { formatMove, parseMove } from '../../src/notation/index.js';
import { moveFrom } from '../support/games.js';

test.each([
  ['drive miami pawn=2 remove=red', { verb: 'drive', city: 'miami', pawn: 1, remove: 'red' }],
  ['operations lima pay=paris', { verb: 'operations', city: 'lima', pay: 'paris' }],
  ['build from=atlanta', { verb: 'build', from: 'atlanta' }],
  ['give paris to=1', { verb: 'give', card: 'paris', to: 0 }],
  [
    'cure red tokyo osaka seoul samples=3',
    { verb: 'cure', colour: 'red', cards: ['tokyo', 'osaka', 'seoul'], samples: 3 },
  ],
  ['order mutation lima mutation', { verb: 'order', cards: ['mutation', 'lima', 'mutation'] }],
  ['resolve mutation-spreads', { verb: 'resolve', first: 'mutation-spreads' }],
  ['play new-assignment medic to=2', { verb: 'new-assignment', role: 'medic', to: 1 }],
  ['play remote-treatment lima:red lima:red', { verb: 'remote-treatment', cubes: ['lima:red', 'lima:red'] }],
  ['play rapid-vaccine-deployment lima ...', { verb: 'rapid-vaccine-deployment', cities: ['lima'], unfinished: true }],
  ['play airlift pawn=2', { verb: 'airlift', pawn: 1 }],
  ['end', { verb: 'end' }],
] as const)('"%s" is read and written', (text, move) => {
  expect(parseMove(text)).toEqual({ move });
  expect(formatMove(move)).toBe(text);
});

test.each([
  ['  Drive\tMIAMI  pawn = 2\r\n', 'drive miami pawn=2'],
  ['drive pawn=2 miami', 'drive miami pawn=2'],
  ['play remote-treatment Lima : Red', 'play remote-treatment lima:red'],
])('%j is forgiven', (text, tidy) => expect(formatMove(moveFrom(text))).toBe(tidy));

test.each([
  ['', { problem: 'verb', word: '' }],
  ['fly lima', { problem: 'verb', word: 'fly' }],
  ['constructor', { problem: 'verb', word: 'constructor' }],
  ['airlift lima', { problem: 'verb', word: 'airlift' }],
  ['play drive lima', { problem: 'event', word: 'drive' }],
  ['drive atlantis', { problem: 'word', slot: 'city', word: 'atlantis' }],
  ['drive miami pawn=0', { problem: 'word', slot: 'pawn', word: '0' }],
  ['play remote-treatment lima', { problem: 'word', slot: 'cubes', word: 'lima' }],
  ['play remote-treatment lima:red:red', { problem: 'word', slot: 'cubes', word: 'lima:red:red' }],
  ['drive miami lima', { problem: 'extra', verb: 'drive', word: 'lima' }],
  ['drive miami pawn=1 pawn=2', { problem: 'extra', verb: 'drive', word: 'pawn=2' }],
  ['drive city=miami', { problem: 'extra', verb: 'drive', word: 'city=miami' }],
  ['end ...', { problem: 'extra', verb: 'end', word: '...' }],
])('%j is no move', (text, misspelling) => expect(parseMove(text)).toEqual({ misspelling }));
