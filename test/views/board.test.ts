import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/text/index.js';
import { boardReply, helpPanel } from '../../src/views/index.js';
import { recap } from '../../src/views/story/recap.js';
import { gameFrom } from '../support/games.js';
import { moverAt } from '../support/mover.js';

const { en } = LANGUAGES;

const linesAt = (position, turn = 9) =>
  boardReply(moverAt({ ...gameFrom(position), turn }), [])
    .content.replaceAll('\u00a0', ' ')
    .split('\n');

const PLAYERS = [
  { role: 'medic', hand: ['paris', 'essen'] },
  { role: 'scientist', city: 'lima', hand: ['cairo'] },
  { role: 'researcher' },
];

const playerDeck = 'osaka seoul taipei manila jakarta sydney bangkok beijing'.split(' ');

test('a board says the position in few lines, and ends with the active player’s hand', () => {
  const cubes = { milan: { blue: 3 }, paris: { blue: 1 }, essen: { blue: 1 }, lima: { yellow: 2 } };
  expect(linesAt({ players: PLAYERS, cubes, cured: ['yellow'], playerDeck }).slice(1, -1)).toEqual([
    '-# 🟦 **3 blue** in Milan · **1** in Essen, Paris',
    '-# 🟨 **2 yellow** in Lima',
    expect.stringMatching(/^-# .* · infection rate 2 · cubes left: 🟦 19 🟨 22 ⬛ 24 🟥 24 · stations: Atlanta$/),
    'Cards for a cure: 🟦 2/5 PlayerA  🟨 cured  ⬛ 1/4 PlayerB  🟥 0/4',
    '-# **PlayerB** · Scientist in Lima: ⬛ Cairo',
    '-# **PlayerC** · Researcher in Atlanta: no cards',
    '**PlayerA** · Medic in Atlanta: 🟦 Essen, Paris',
  ]);
});

test('each seat’s first turn explains its role and the goal, and later ones do not', () => {
  const told = (turn: number) =>
    [en.roleLines.medic, en.turn.goal].map((text) => linesAt({ players: PLAYERS }, turn).join().includes(text));
  expect([1, 3, 4].map(told)).toEqual([
    [true, true],
    [true, true],
    [false, false],
  ]);
});

test('a full set of cards away from a station is sent to the nearest one', () => {
  const tipIn = (city: string, hand = ['paris', 'essen', 'milan', 'london']) =>
    linesAt({ players: [{ role: 'scientist', city, hand }, { role: 'medic' }] }).find((line) => line.startsWith('🧪'));
  expect(tipIn('montreal')).toBe(
    '🧪 You hold the cards for the blue cure. The nearest station is in Atlanta, 2 actions away.',
  );
  expect(tipIn('atlanta')).toBeUndefined();
  expect(tipIn('montreal', ['paris', 'essen', 'milan'])).toBeUndefined();
});

test('a recap gives a line to the outbreaks, to each player and to the infections', () => {
  const went = { kind: 'moved', seat: 0, pawn: 0, from: 'paris', to: 'essen', by: 'drive', spent: null };
  const treated = { kind: 'treated', seat: 0, colour: 'blue', count: 1 };
  const infected = { kind: 'infected', city: 'lima', added: 1, total: 1, spared: null };
  const outbreak = { kind: 'outbreak', colour: 'red', from: null, spread: ['tokyo'], steps: 1 };
  const facts = [
    ...[{ ...treated, city: 'paris' }, went, { kind: 'cured', seat: 0, colour: 'black', samples: 0 }],
    ...[
      { ...treated, city: 'essen' },
      { kind: 'discarded', seat: 0, card: 'cairo' },
      { kind: 'previewed', seat: 0, cards: ['lima'] },
    ],
    ...[
      { ...infected, cause: 'foothold', colour: 'purple' },
      { ...infected, cause: 'card', colour: 'yellow' },
    ],
    ...[
      { ...outbreak, city: 'osaka' },
      { kind: 'panicked', city: 'osaka', level: 1, losesStation: false },
    ],
    ...[
      { ...outbreak, city: 'seoul' },
      { kind: 'panicked', city: 'seoul', level: 2, losesStation: true },
    ],
  ];
  const turn = { number: 1, seat: 0, copy: 0, entries: [{ by: null, moves: [], facts }] };
  expect(recap({ words: en, who: () => 'Jo' }, [turn]).map(({ text }) => text)).toEqual([
    '🧪 Jo: found the black cure',
    '💥 2 outbreaks in Osaka and Seoul.',
    '🔥 Seoul is at panic 2 (rioting) and loses its station.',
    '-# Jo: treated 1 blue in Paris, treated 1 blue in Essen',
    '-# Infected: Lima',
  ]);
});

test('objectives name the cities and regions that they still want', () => {
  const objectives = [
    { kind: 'clear', region: 'europe' },
    { kind: 'network', count: 4 },
  ];
  const cubes = { moscow: { black: 1 }, paris: { blue: 2 }, cairo: { black: 1 } };
  const game = gameFrom({ players: PLAYERS, cubes, stations: ['atlanta', 'cairo'], objectives }, { edition: 'legacy' });
  const { content } = boardReply(moverAt(game), []);
  expect(content).toContain('Clear Europe of cubes · 6/8\n-# Still open: Paris, Moscow\n');
  expect(content).toContain('2/4\n-# Still open: South America, Europe, Asia, Pacific Rim\n');
  expect(helpPanel(en, 'regions').content).toContain('**South America**: Bogotá, Lima, Santiago');
});
