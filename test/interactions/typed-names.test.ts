import { expect, test } from 'vitest';
import { readDetails } from '../../src/interactions/index.js';
import { gameFrom } from '../support/games.js';
import { moverAt } from '../support/mover.js';

const game = gameFrom({ cubes: { paris: { black: 1 }, lima: { yellow: 1, red: 1 } } }, { edition: 'brink' });
const read = (verb, text) => readDetails(moverAt(game), game, { verb }, text);

test.each([
  ['airlift', 'to Ho Chi Minh City the researcher', { city: 'ho-chi-minh-city', pawn: 1 }],
  ['airlift', 'lim 2', { city: 'lima', pawn: 1 }],
  ['government-grant', 'new yrok, Lima', { city: 'new-york', from: 'lima' }],
  ['government-grant', 'from = lima paris', { city: 'paris', from: 'lima' }],
  ['new-assignment', 'scientist researcher', { role: 'scientist', to: 1 }],
  ['remote-treatment', 'paris; lima:rot', { cubes: ['paris:black', 'lima:red'] }],
])('%s: %s', (verb, text, details) => expect(read(verb, text)).toEqual({ verb, ...details }));

test.each([
  ['resilient-population', 'lima paris', '“paris” does not fit'],
  ['airlift', 'lima pawn=', '“pawn=” does not fit'],
  ['airlift', 'colour=red', 'does not fit Airlift'],
])('%s: %s is not guessed at', (verb, text, message) => expect(() => read(verb, text)).toThrow(message));
