import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { GifReader } from 'omggif';
import { afterAll, expect, test } from 'vitest';
import { ROLE_IDS } from '../../src/engine/index.js';
import { drawScene, drawWhole } from '../../src/render/draw.js';
import { RESOLUTION } from '../../src/render/gif.js';
import { createPainter, type Scene } from '../../src/render/index.js';
import { MAX_FRAMES } from '../../src/render/painter.js';
import { SIGNS } from '../../src/render/signs.js';
import { SEAT_SIGNS } from '../../src/text/index.js';
import { advised, crowded, crowdedLegacy, laden, opening, playedGame } from './scenes.js';

const painter = createPainter();
afterAll(() => painter.close());

const dark = (scene: Scene): Scene => ({ ...scene, theme: 'dark' });

async function decoded(png: Buffer): Promise<Buffer> {
  const image = await loadImage(png);
  const canvas = createCanvas(image.width, image.height);
  canvas.getContext('2d').drawImage(image, 0, 0);
  return canvas.data();
}

/** The largest difference in any channel of any pixel. */
function worstError(actual: Uint8Array, exact: Uint8Array): number {
  expect(actual.length).toBe(exact.length);
  let worst = 0;
  for (let at = 0; at < exact.length; at += 1) worst = Math.max(worst, Math.abs((actual[at] ?? 0) - (exact[at] ?? 0)));
  return worst;
}

test('a picture is under 250 KB, and is the plainly drawn one but for the shades of edges', async () => {
  const scenes = [crowded('istanbul'), dark(advised(opening())), dark({ ...crowded('lima'), closeUp: 2 })];
  for (const scene of [...scenes, advised(laden(crowdedLegacy('cairo'), 'heaped'))]) {
    const { data } = await painter.paint(scene);
    expect(data.length).toBeLessThan(250_000);
    expect(worstError(await decoded(data), drawWhole(scene).canvas.data())).toBeLessThan(64);
  }
});

test('a picture does not depend on those before it', async () => {
  const [first, other, again] = await Promise.all([opening(), dark(crowded('paris')), opening()].map(painter.paint));
  expect(again?.data.equals(first?.data as Buffer)).toBe(true);
  expect(other?.data.equals(first?.data as Buffer)).toBe(false);
});

test('a kept sprite is used only for what looks the same, through a whole game in both themes', () => {
  for (const scene of playedGame('b').flatMap((scene, at) => (at % 2 ? dark(scene) : scene))) {
    const { width, height, rows, palette } = drawScene(scene);
    const exact = drawWhole(scene).canvas.data();
    let worst = 0;
    for (let at = 0; at < width * height; at += 1) {
      const colour = palette.colours[rows[at + Math.floor(at / width) + 1]];
      for (let channel = 0; channel < 3; channel += 1)
        worst = Math.max(worst, Math.abs(colour[channel] - exact[4 * at + channel]));
    }
    expect(worst).toBeLessThan(64);
  }
});

test('a replay has a frame a turn, ends on the last board, and holds up no other picture', async () => {
  const scenes = playedGame('b').slice(-6).map(dark);
  const replay = painter.animate(scenes);
  expect((await Promise.race([replay, painter.paint(opening())])).name).toBe('board.png');

  const gif = new GifReader((await replay).data);
  expect(gif.numFrames()).toBe(scenes.length);
  const screen = new Uint8Array(gif.width * gif.height * 4);
  for (const frame of scenes.keys()) gif.decodeAndBlitFrameRGBA(frame, screen);
  const exact = drawWhole(scenes.at(-1) as Scene, RESOLUTION).canvas.data();
  // At this size a letter's edge can round the other way in a sprite. One missing letter would be hundreds of values.
  expect(screen.filter((value, at) => Math.abs(value - exact[at]) >= 64).length).toBeLessThan(30);
});

test('a replay of no scenes or too many is refused', async () => {
  await expect(painter.animate([])).rejects.toThrow('1 to 64 scenes, not 0');
  await expect(painter.animate(Array(MAX_FRAMES + 1).fill(opening()))).rejects.toThrow('not 65');
});

test('a scene that cannot be drawn is rejected, and the next is drawn', async () => {
  const changes = [{ kind: 'moved', from: 'atlantis', to: 'lima' }];
  await expect(painter.paint({ ...opening(), changes } as unknown as Scene)).rejects.toThrow();
  expect((await painter.paint(opening())).name).toBe('board.png');
});

test('a painter that is never closed finishes its picture and lets the process end', async () => {
  const script = `import { createPainter } from './src/render/index.ts';
    import { opening } from './test/render/scenes.ts';
    createPainter().animate([opening()]).then(({ name }) => console.log(name));`;
  const { stdout } = await promisify(execFile)(process.execPath, ['--import=tsx', '--input-type=module', '-e', script]);
  expect(stdout.trim()).toBe('replay.gif');
});

test('every role and every seat has a sign of its own', () => {
  expect(Object.keys(SIGNS)).toEqual(expect.arrayContaining([...ROLE_IDS, ...SEAT_SIGNS]));
  expect(new Set(Object.values(SIGNS).map((sign) => JSON.stringify(sign))).size).toBe(Object.keys(SIGNS).length);
});
