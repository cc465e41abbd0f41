import { expect, test } from 'vitest';
import { CITY_IDS, SEALED_CHARACTERS, STARTING_CHARACTERS } from '../../src/engine/index.js';
import { describe } from '../../src/render/alt.js';
import { drawScene } from '../../src/render/draw.js';
import { encodePng } from '../../src/render/png.js';
import { drawable } from '../../src/render/year/names.js';
import { yearScene } from '../../src/views/campaign/ending.js';
import { viewContextOf } from '../../src/views/index.js';
import { wonUntil } from '../campaign/support.js';
import { Year } from '../support/paper-year.js';

const OVER = wonUntil(13);

const sceneWith = (board: object, language = 'en') =>
  yearScene(viewContextOf(new Year().room(language)), { ...OVER, board: { ...OVER.board, ...board } });

const named = (name: string) => sceneWith({ diseaseNames: { red: name } });
const pixels = (scene) => Buffer.from(drawScene(scene, 0.25).rows).toString('base64');

test.each([
  ['Łucja Öztürk-Nguyễn', 'Łucja Öztürk-Nguyễn'],
  ['🦠 Rust 👩🏽‍🔬', 'Rust'],
  ['Ржавчина', null],
  ['🦠', null],
])('the name %s is drawn as %s', (name, drawn) => {
  expect(drawable(name)).toBe(drawn);
});

test('a name changes the picture, and one that the font cannot write is left to the alternative text', () => {
  const plain = pixels(sceneWith({}));
  expect([pixels(named('Rust')) === plain, pixels(named('Ржавчина')) === plain]).toEqual([false, true]);
  expect(describe(named('Ржавчина'))).toContain('Diseases: Ржавчина.');
});

test('the alternative text tells the ending, the decisions, the months and the fallen cities', () => {
  expect(describe(sceneWith({ panic: { lima: 5, paris: 2 } }))).toMatch(
    /^The Year of the Thaw: Everybody's Bread\. Score: \d+ points\. Decisions: Close the harbours, .* Won: January, .* Fallen: Lima\. .* Rioting: Paris\.$/,
  );
});

test('the fullest year fits a file and an alternative text', () => {
  const scene = sceneWith({ panic: Object.fromEntries(CITY_IDS.map((city) => [city, 5])), stations: [] }, 'de');
  const characters = [...STARTING_CHARACTERS, ...SEALED_CHARACTERS].map((role) => ({
    role,
    name: 'W'.repeat(24),
    games: 24,
    isLost: true,
    lostIn: 'ho-chi-minh-city',
  }));
  const full = { ...scene, year: { ...scene.year, characters } };
  expect(encodePng(drawScene(full)).length).toBeLessThan(250_000);
  expect(describe(full).length).toBeLessThanOrEqual(1024);
});
