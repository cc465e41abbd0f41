import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/text/index.js';
import { boardReply, helpPanel } from '../../src/views/index.js';
import { news, runningNews } from '../../src/views/story/news.js';
import { gameFrom } from '../support/games.js';
import { moverAt } from '../support/mover.js';

const { en } = LANGUAGES;

function linesAt(position, turn = 9, version = 'content') {
  const { content, textOnly } = boardReply(moverAt({ ...gameFrom(position), turn }), []);
  return (version === 'content' ? content : textOnly()).replaceAll('\u00a0', ' ').split('\n');
}

const PLAYERS = [
  { role: 'medic', hand: ['paris', 'essen'] },
  { role: 'scientist', city: 'lima', hand: ['cairo'] },
  { role: 'researcher' },
];

const playerDeck = 'osaka seoul taipei manila jakarta sydney bangkok beijing'.split(' ');

const cubes = { milan: { blue: 3 }, paris: { blue: 1 }, chicago: { blue: 1 }, lima: { yellow: 2 } };

test('a board is its first line, the active hand and the deadline', () => {
  expect(linesAt({ players: PLAYERS, cubes, playerDeck })).toEqual([
    '<@900000000000000000> your turn · Medic in Atlanta · outbreaks 0/8 · Milan at 3',
    '🦊 Hand: 🟦 Essen, Paris',
    '⏳ 4 actions left. Due <t:28800:R>.',
  ]);
});

test('in words, it has every hand with its colours named, and the pawn’s neighbours', () => {
  expect(linesAt({ players: PLAYERS, cubes, cured: ['yellow'], playerDeck }, 9, 'textOnly').slice(1, -1)).toEqual([
    '🟦 **3 blue** in Milan · **1** in Chicago, Paris',
    '🟨 **2 yellow** in Lima',
    expect.stringMatching(
      /^-# .* · infection rate 2 · cubes left: 19 blue, 22 yellow, 24 black, 24 red · stations: Atlanta$/,
    ),
    expect.stringMatching(/^-# 0 of 0 epidemics drawn · 0%/),
    'Cures: **yellow** cured',
    '🌵 **PlayerB** · Scientist in Lima: **black** Cairo',
    '🌸 **PlayerC** · Researcher in Atlanta: no cards',
    '🦊 **PlayerA** · Medic in Atlanta: **blue** Essen, Paris',
    'Next to Atlanta: Chicago (1 blue), Miami, Washington',
  ]);
});

test('only a cure that is near is counted, and never past what it takes', () => {
  const cures = (hand, position = {}) =>
    boardReply(
      moverAt(
        gameFrom({ players: [{ role: 'medic', hand }, { role: 'researcher' }], ...position }, { mutation: true }),
      ),
      [],
    )
      .textOnly()
      .replaceAll('\u00a0', ' ')
      .split('\n')
      .find((line) => line.startsWith('Cures'));
  const blue = ['paris', 'essen', 'milan', 'london', 'madrid', 'chicago', 'montreal'];
  expect(cures(['paris', 'lima'])).toBeUndefined();
  expect(cures(blue.slice(0, 3))).toBe('Cures: **blue** 3/5 PlayerA');
  expect(cures(blue, { cubes: { paris: { purple: 1 } } })).toBe(
    'Cures: **blue** ready with PlayerA · **purple** ready with PlayerA',
  );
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

test('a full set of cards out of a station’s reach is sent to the nearest one', () => {
  const tipIn = (city: string, hand = ['paris', 'essen', 'milan', 'london']) =>
    linesAt({ players: [{ role: 'scientist', city, hand }, { role: 'medic' }] }).find((line) => line.startsWith('🧪'));
  expect(tipIn('montreal')).toBeUndefined();
  expect(tipIn('essen')).toBe(
    '🧪 You hold the cards for the blue cure. The nearest station is in Atlanta, 4 actions away.',
  );
  expect(tipIn('atlanta')).toBeUndefined();
  expect(tipIn('essen', ['paris', 'essen', 'milan'])).toBeUndefined();
});

const infected = (city, cause = 'card') => ({
  kind: 'infected',
  city,
  cause,
  colour: 'blue',
  added: 1,
  total: 1,
  spared: null,
});
const outbreak = (city) => ({ kind: 'outbreak', city, colour: 'red', from: null, spread: ['tokyo'], steps: 1 });
const turnOf = (number, ...facts) => ({
  number,
  seat: (number - 1) % 4,
  copy: 0,
  entries: [{ by: null, moves: [], facts }],
});
const TELLER = { words: en, who: (seat) => ['Ann', 'Bob', 'Cy', 'Di'][seat] };
const newsOf = (turns, now = []) =>
  news(() => TELLER, 0, runningNews(TELLER, turnOf(9, ...now)), turns).map(({ text }) =>
    text.replaceAll('\u00a0', ' '),
  );

const WENT = { kind: 'moved', seat: 0, pawn: 0, from: 'atlanta', to: 'miami', by: 'drive', spent: null };

const ROUND = [
  turnOf(5, { kind: 'epidemic', rate: 2, card: 'epidemic' }, infected('lima', 'epidemic'), infected('lima')),
  turnOf(6, infected('essen'), infected('milan')),
  turnOf(7, { kind: 'cured', seat: 2, colour: 'black', samples: 0 }, { kind: 'infection-skipped' }),
  turnOf(
    8,
    { kind: 'treated', seat: 3, city: 'paris', colour: 'blue', count: 1 },
    infected('paris'),
    infected('cairo'),
  ),
];

test('news is newest first, a line a turn, and of earlier turns only what still matters', () => {
  expect(newsOf(ROUND)).toEqual([
    '> ☁️ **Turn 8** Infected: Paris, Cairo',
    '> -# 🌸 **Turn 7** 🧪 Cy found the black cure',
    '> -# 🦊 **Turn 5** ☣️ Epidemic in Lima',
  ]);
  expect(newsOf(ROUND, [WENT])).toEqual([
    '> Ann: went to Miami',
    '> -# ☁️ **Turn 8** Infected: Paris, Cairo',
    '> -# 🌸 **Turn 7** 🧪 Cy found the black cure',
  ]);
});

test('the headlines of a turn whose cards are drawn share a line', () => {
  const drew = { kind: 'drew', seat: 0, cards: ['paris', 'epidemic'] };
  const epidemic = [{ kind: 'epidemic', rate: 2, card: 'epidemic' }, infected('osaka', 'epidemic')];
  expect(newsOf([], [WENT, drew, ...epidemic, outbreak('osaka'), outbreak('seoul')])).toEqual([
    '> 🦊 **Turn 9** ☣️ Epidemic in Osaka · 💥 2 outbreaks in Osaka and Seoul',
  ]);
});

test('news sums up a chain, and keeps what was done to the reader’s pawn and hand', () => {
  const moved = { kind: 'moved', seat: 1, pawn: 0, from: 'paris', to: 'essen', by: 'drive', spent: null };
  const shared = { kind: 'shared', seat: 1, from: 1, to: 0, card: 'essen' };
  const own = { ...moved, pawn: 1 };
  expect(
    newsOf([turnOf(2, own, moved, shared, infected('paris')), turnOf(3, outbreak('osaka'), outbreak('seoul'))]),
  ).toEqual([
    '> 🌸 **Turn 3** 💥 2 outbreaks in Osaka and Seoul',
    '> -# 🌵 **Turn 2** Bob moved Ann to Essen · Bob gave Essen to Ann',
  ]);
});

test('objectives name the cities and regions that they still want', () => {
  const objectives = [
    { kind: 'clear', region: 'europe' },
    { kind: 'network', count: 4 },
  ];
  const cubes = { moscow: { black: 1 }, paris: { blue: 2 }, cairo: { black: 1 } };
  const game = gameFrom({ players: PLAYERS, cubes, stations: ['atlanta', 'cairo'], objectives }, { edition: 'legacy' });
  const { content: brief, textOnly } = boardReply(moverAt(game), []);
  const content = textOnly();
  expect(brief).toMatch(/🎯.*Clear Europe of cubes 6\/8 · .* 2\/4\n/);
  expect(content).toContain('Clear Europe of cubes · 6/8\n-# Still open: Paris, Moscow\n');
  expect(content).toContain('2/4\n-# Still open: South America, Europe, Asia, Pacific Rim\n');
  expect(helpPanel(en, 'regions').content).toContain('**South America**: Bogotá, Lima, Santiago');
});
