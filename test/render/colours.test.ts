import { createCanvas, loadImage } from '@napi-rs/canvas';
import {
  clampRgb,
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  formatHex,
  lrgb,
  wcagContrast,
} from 'culori';
import { describe, expect, test } from 'vitest';
import { COLOURS, MAX_PLAYERS } from '../../src/engine/index.js';
import { diseaseEmoji } from '../../src/render/index.js';
import { DISEASES, SEATS, THEMES } from '../../src/render/theme.js';
import { seatEmoji } from '../../src/text/index.js';

/** The simulation's matrices are for linear light, and the library applies them to whatever it is given. */
const simulated = (filter) => (colour: string) =>
  clampRgb({ ...filter({ ...lrgb(colour), mode: 'rgb' }), mode: 'lrgb' });

const EYES = {
  'full colour vision': (colour: string) => colour,
  protanopia: simulated(filterDeficiencyProt(1)),
  deuteranopia: simulated(filterDeficiencyDeuter(1)),
  tritanopia: simulated(filterDeficiencyTrit(1)),
};

describe.each(Object.entries(EYES))('with %s', (_name, seen) => {
  const closerThan = (least: number, others: object) =>
    Object.entries(SEATS).flatMap(([seat, { fill }]) =>
      Object.entries(others).flatMap(([other, paint]) => {
        const apart = differenceCiede2000()(seen(fill), seen(paint.fill));
        return other !== seat && apart < least ? [`${seat} and ${other}: ${apart.toFixed(1)}`] : [];
      }),
    );

  test('the seats differ from each other', () => expect(closerThan(15, SEATS)).toEqual([]));
  test('the seats differ from the diseases', () => expect(closerThan(10, DISEASES)).toEqual([]));
});

test('every seat of the largest table has an emoji of its own', () => {
  expect(new Set(Array.from({ length: MAX_PLAYERS }, (_, seat) => seatEmoji(seat))).size).toBe(MAX_PLAYERS);
});

test.each(Object.entries(THEMES))('text can be read on its ground in the %s theme', (_name, theme) => {
  const pairs = [
    ...[theme.sea, theme.land, theme.panel, theme.activeRow].map((ground) => [theme.quiet, ground]),
    ...COLOURS.map((colour) => [theme.ink, theme[colour]]),
  ];
  expect(pairs.filter(([text, ground]) => wcagContrast(text, ground) < 4.5)).toEqual([]);
});

test.each(COLOURS)(
  "%s's emoji is 128 pixels square, and stands out from a dark chat and a light one",
  async (colour) => {
    const image = await loadImage(diseaseEmoji(colour));
    expect([image.width, image.height]).toEqual([128, 128]);
    const pen = createCanvas(128, 128).getContext('2d');
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 64, 128, 1);
    const across = Array.from({ length: 128 }, (_, x) => data.subarray(4 * x, 4 * x + 4))
      .filter((pixel) => pixel[3] === 255)
      .map(([r, g, b]) => formatHex({ mode: 'rgb', r: r / 255, g: g / 255, b: b / 255 }));
    expect(across).toContain(DISEASES[colour].fill);
    for (const chat of ['#1a1a1e', '#ffffff'])
      expect(across.filter((shade) => wcagContrast(shade, chat) >= 3).length).toBeGreaterThanOrEqual(6);
  },
);
