import { expect, test } from 'vitest';
import { CITY_IDS, colourOf } from '../../src/engine/index.js';
import { describe, describeReplay } from '../../src/render/alt.js';
import type { Scene } from '../../src/render/index.js';
import { advised, crowded, opening } from './scenes.js';

const { view } = opening();
const scene: Scene = {
  language: 'en',
  theme: 'light',
  changes: [],
  view: {
    ...view,
    active: 1,
    players: [
      { role: 'medic', city: 'santiago', hand: [], stored: null },
      { role: 'scientist', city: 'paris', hand: [], stored: null },
    ],
    cubes: { lima: { yellow: 1 }, delhi: { black: 3 }, cairo: { black: 3 } },
    supply: { blue: 24, yellow: 23, black: 18, red: 24 },
    cured: ['yellow', 'red'],
    eradicated: ['red'],
  },
};

test('a board is described whole, most urgent first', () => {
  expect(describe(scene)).toBe(
    'World map, turn 1. Outbreaks 0 of 8, infection rate 2, turns left 26. ' +
      'Medic in Santiago, Scientist in Paris (to play). 3 black: Cairo, Delhi. Stations: Atlanta. ' +
      'Cured: yellow. Eradicated: red. Cubes left: blue 24, yellow 23, black 18, red 24. 1 yellow: Lima.',
  );
});

test('a close-up names the links, and only the cubes nearby', () => {
  const alt = describe({ ...scene, closeUp: 0 });
  expect(alt).toMatch(/^Close-up of the Medic in Santiago\. Linked to Lima\..*1 yellow: Lima\.$/);
  expect(alt).not.toContain('Delhi');
});

test('a replay says how the game ended', () => {
  const alt = describeReplay({ ...scene, view: { ...scene.view, status: 'lost', turn: 9 } });
  expect(alt).toMatch(/^Animated replay of 9 turns\. At the end: The game is lost\./);
});

test('a full board is cut to 1,024 characters at the end of a sentence, and says so', () => {
  const busy = crowded('istanbul');
  const cubes = Object.fromEntries(CITY_IDS.map((city) => [city, { [colourOf(city)]: 2, purple: 1 }]));
  const alt = describe(advised({ ...busy, view: { ...busy.view, cubes } }));
  expect(alt.length).toBeLessThanOrEqual(1024);
  expect(alt).toMatch(/Plan: .*Aims: .*Chance of being drawn: .*\. More is in the picture\.$/);
});
