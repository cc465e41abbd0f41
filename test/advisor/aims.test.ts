import { expect, test } from 'vitest';
import { type Aim, isMet, movesToward, obstacleTo, placeOf } from '../../src/advisor/index.js';
import { publicView } from '../../src/engine/index.js';
import { formatMove } from '../../src/notation/index.js';
import { gameFrom, play } from '../support/games.js';

const BLUES = ['paris', 'essen', 'milan', 'madrid'];
const pair = (first: object, second: object = {}) => ({
  players: [
    { role: 'scientist', ...first },
    { role: 'medic', ...second },
  ],
});
const dispatcher = (own: object, other: object) => pair({ role: 'dispatcher', ...own }, other);

test.each<[string, object, Aim, string | null]>([
  [
    'drives rather than spend a card',
    pair({ hand: ['montreal'] }),
    { kind: 'go', pawn: 0, city: 'montreal' },
    'drive chicago; drive montreal',
  ],
  [
    'flies where it must',
    pair({ hand: ['cairo'], city: 'lima' }),
    { kind: 'go', pawn: 0, city: 'cairo' },
    'direct cairo',
  ],
  ['finds nothing out of reach', pair({}), { kind: 'go', pawn: 0, city: 'delhi' }, null],
  ['leaves another pawn alone', pair({}), { kind: 'go', pawn: 1, city: 'miami' }, null],
  ['moves it as the Dispatcher', dispatcher({}, {}), { kind: 'go', pawn: 1, city: 'miami' }, 'drive miami pawn=2'],
  ['meets by going to the other', pair({}, { city: 'miami' }), { kind: 'meet', pawn: 1, other: 0 }, 'drive miami'],
  [
    'meets by the Dispatcher’s move',
    dispatcher({}, { city: 'delhi' }),
    { kind: 'meet', pawn: 1, other: 0 },
    'meet atlanta pawn=2',
  ],
  [
    'treats the worst colour',
    { cubes: { miami: { yellow: 1, blue: 3 } } },
    { kind: 'treat', city: 'miami' },
    'drive miami; treat blue',
  ],
  [
    'needs an action to treat',
    { actionsLeft: 1, cubes: { miami: { yellow: 1 } } },
    { kind: 'treat', city: 'miami' },
    null,
  ],
  [
    'keeps the card to build with',
    pair({ hand: ['montreal'] }),
    { kind: 'build', city: 'montreal' },
    'drive chicago; drive montreal; build',
  ],
  ['cannot build with no card', pair({}), { kind: 'build', city: 'miami' }, null],
  [
    'gives a card',
    pair({ hand: ['miami'] }, { city: 'miami' }),
    { kind: 'pass', from: 0, to: 1, what: 'miami' },
    'drive miami; give miami to=2',
  ],
  [
    'takes a colour',
    pair({}, { role: 'researcher', hand: ['paris', 'lima'] }),
    { kind: 'pass', from: 1, to: 0, what: 'yellow' },
    'take lima',
  ],
  [
    'cannot pass away from the card’s city',
    pair({ hand: ['miami'] }),
    { kind: 'pass', from: 0, to: 1, what: 'yellow' },
    null,
  ],
  [
    'brings both pawns to the card’s city',
    dispatcher({ hand: ['miami'] }, { city: 'bogota' }),
    { kind: 'pass', from: 0, to: 1, what: 'yellow' },
    'drive miami; drive miami pawn=2; give miami to=2',
  ],
  [
    'cures at the nearest station',
    pair({ hand: BLUES, city: 'miami' }),
    { kind: 'cure', colour: 'blue' },
    'drive atlanta; cure blue paris essen milan madrid',
  ],
  [
    'builds a station to cure at',
    pair({ hand: [...BLUES, 'delhi'], city: 'karachi' }),
    { kind: 'cure', colour: 'blue' },
    'drive delhi; build; cure blue paris essen milan madrid',
  ],
  ['cannot cure short of cards', pair({ hand: BLUES.slice(1) }), { kind: 'cure', colour: 'blue' }, null],
  [
    'plays an event with no choices',
    pair({}, { hand: ['one-quiet-night'] }),
    { kind: 'event', card: 'one-quiet-night' },
    'play one-quiet-night',
  ],
  ['leaves an event’s choices open', pair({ hand: ['airlift'] }), { kind: 'event', card: 'airlift' }, null],
])('an aim %s', (_, position, aim, expected) => {
  const start = gameFrom(position);
  const moves = movesToward(publicView(start), aim)?.map(formatMove);
  expect(moves?.join('; ').replaceAll(' pawn=1', '') ?? null).toBe(expected);
  expect(isMet(start, aim)).toBe(false);
  const { game, facts } = play(start, ...(moves ?? []));
  expect(isMet(game, aim, facts)).toBe(expected !== null);
});

test('an aim is impossible without its card or its disease', () => {
  const game = gameFrom(pair({ hand: ['paris', 'airlift'] }));
  const rule = (aim: Aim) => obstacleTo(game, aim)?.refusal.rule;
  expect(rule({ kind: 'event', card: 'forecast' })).toBe('not-held');
  expect(rule({ kind: 'pass', from: 1, to: 0, what: 'essen' })).toBe('not-held');
  expect(rule({ kind: 'cure', colour: 'purple' })).toBe('not-in-game');
  expect(rule({ kind: 'event', card: 'airlift' })).toBeUndefined();
  expect(rule({ kind: 'pass', from: 0, to: 1, what: 'paris' })).toBeUndefined();
});

test('an aim is marked where it is to happen', () => {
  const game = gameFrom(pair({}, { city: 'lima' }));
  expect(placeOf(game, { kind: 'build', city: 'cairo' })).toBe('cairo');
  expect(placeOf(game, { kind: 'meet', pawn: 0, other: 1 })).toBe('lima');
  expect(placeOf(game, { kind: 'pass', from: 0, to: 1, what: 'paris' })).toBe('paris');
});
