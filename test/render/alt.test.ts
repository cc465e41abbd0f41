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
      { role: 'medic', city: 'santiago', hand: ['paris', 'airlift', 'tokyo'], stored: null, samples: {} },
      { role: 'scientist', city: 'paris', hand: ['essen', 'milan', 'london'], stored: null, samples: {} },
    ],
    cubes: { lima: { yellow: 1 }, delhi: { black: 3 }, cairo: { black: 3 } },
    supply: { blue: 24, yellow: 23, black: 18, red: 24 },
    cured: ['yellow', 'red'],
    eradicated: ['red'],
    infectionDiscard: ['lima'],
    infectionRemoved: ['delhi'],
    known: { ...view.known, layers: [['cairo'], ['lagos', 'osaka'], ['essen'], ['miami', 'paris']] },
  },
};

test('a board is described whole, most urgent first', () => {
  expect(describe(scene)).toBe(
    'World map, turn 1. Outbreaks 0 of 8, infection rate 2, turns left 26. ' +
      '🦊 Medic in Santiago, 🌵 Scientist in Paris (to play). 3 black: Cairo, Delhi. Infection card removed: Delhi. ' +
      'Epidemics 0 of 5, 20% in the next draw. Nearest to a cure: Scientist 3 of 4 blue. Stations: Atlanta. ' +
      'Cured: yellow. Eradicated: red. Cubes left: blue 24, yellow 23, black 18, red 24. ' +
      'Medic holds blue Paris; red Tokyo; Airlift. Scientist holds blue Essen, Milan, London. ' +
      'Can be infected next: Cairo, Lagos. 1 yellow: Lima. ' +
      'On top of the infection deck: Cairo; then Lagos, Osaka; then Essen. Infection discards: Lima.',
  );
});

test('a close-up names the links, and only the cubes nearby', () => {
  const alt = describe({ ...scene, closeUp: 0 });
  expect(alt).toMatch(/^Close-up of the Medic in Santiago\. Linked to Lima\..*1 yellow: Lima\.$/);
  expect(alt).not.toMatch(/3 black|holds/);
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
