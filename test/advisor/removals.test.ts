import { expect, test } from 'vitest';
import { freeRoute, pickRemovals } from '../../src/advisor/index.js';
import { type City, type Colour, publicView } from '../../src/engine/index.js';
import { formatMove } from '../../src/notation/index.js';
import { gameFrom, play } from '../support/games.js';

function trip(position: object, to: City, rules = {}) {
  const players = [{ role: 'scientist', hand: ['mobile-hospital'] }, { role: 'researcher' }];
  const start = gameFrom({ players, ...position }, { edition: 'brink', ...rules });
  const view = publicView(play(start, 'play mobile-hospital').game);
  return (...picked: Colour[]) => {
    const result = pickRemovals(view, freeRoute(view, 0, to)?.moves ?? [], picked);
    return 'moves' in result ? result.moves.map(formatMove) : result;
  };
}

const MIXED = { chicago: { blue: 3, red: 1 }, 'san-francisco': { blue: 1, red: 2 } };

test('each city of a route with several colours is asked about in turn', () => {
  const pick = trip({ cubes: MIXED }, 'tokyo');
  expect(pick()).toEqual({ city: 'chicago', colours: ['blue', 'red'] });
  expect(pick('black')).toEqual(pick());
  expect(pick('red')).toEqual({ city: 'san-francisco', colours: ['blue', 'red'] });
  expect(pick('red', 'blue')).toEqual(['drive chicago remove=red', 'drive san-francisco remove=blue', 'drive tokyo']);
});

test('under Government Interference a route takes the strain on the way, and asks only at its end', () => {
  const held = { cubes: MIXED, strain: 'red', strainEffects: ['government-interference'] };
  const pick = trip(held, 'san-francisco', { virulentStrain: true });
  expect(pick()).toEqual({ city: 'san-francisco', colours: ['blue', 'red'] });
  expect(pick('blue')).toEqual(['drive chicago remove=red', 'drive san-francisco remove=blue']);
});

test('a route ends where a removal wins the game', () => {
  const all = ['blue', 'yellow', 'black', 'red'];
  const position = { cubes: { chicago: { blue: 2, purple: 1 } }, cured: all, eradicated: all.slice(1) };
  expect(trip(position, 'san-francisco', { mutation: true })('purple')).toEqual(['drive chicago remove=purple']);
});
