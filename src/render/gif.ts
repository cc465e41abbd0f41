import { setImmediate } from 'node:timers/promises';
import { GifWriter } from 'omggif';
import { drawScene } from './draw.js';
import { TRANSPARENT } from './palette.js';
import type { Raster } from './raster.js';
import type { Scene } from './scene.js';

const MAX_BYTES = 8_000_000;
/** Beside a board's. Nobody zooms in on a replay. */
export const RESOLUTION = 3 / 4;
const FRAME_CENTISECONDS = 120;
const LAST_FRAME_CENTISECONDS = 500;
const KEEP_PREVIOUS_FRAME = 1;

function pixelsOf({ width, height, rows }: Raster): Uint8Array {
  const pixels = new Uint8Array(width * height);
  for (let row = 0; row < height; row += 1)
    pixels.set(rows.subarray(row * (width + 1) + 1, (row + 1) * (width + 1)), row * width);
  return pixels;
}

/** A looping replay. Each frame holds only the pixels that differ from the one before. */
export async function encodeGif(scenes: readonly Scene[]): Promise<Buffer> {
  const bytes = Buffer.alloc(MAX_BYTES);
  let writer: GifWriter | undefined;
  let previous: Uint8Array | undefined;
  for (const [frame, { closeUp: _closeUp, ...scene }] of scenes.entries()) {
    const raster = drawScene(scene, RESOLUTION);
    const pixels = pixelsOf(raster);
    const changed = pixels.slice();
    for (let at = 0; previous && at < pixels.length; at += 1) {
      if (pixels[at] === previous[at]) changed[at] = TRANSPARENT;
    }
    const palette = [...raster.palette.colours.map(([red, green, blue]) => (red << 16) | (green << 8) | blue), 0];
    writer ??= new GifWriter(bytes, raster.width, raster.height, { palette, loop: 0 });
    // The library reads any array of bytes, though its types ask for a plain one.
    writer.addFrame(0, 0, raster.width, raster.height, changed as unknown as number[], {
      delay: frame === scenes.length - 1 ? LAST_FRAME_CENTISECONDS : FRAME_CENTISECONDS,
      disposal: KEEP_PREVIOUS_FRAME,
      transparent: TRANSPARENT,
    });
    previous = pixels;
    // The canvas frees its pixel copies only between turns of the event loop.
    await setImmediate();
  }
  const length = writer?.end() ?? 0;
  if (length > MAX_BYTES) throw new RangeError(`The replay would take ${length} bytes, and the limit is ${MAX_BYTES}.`);
  return Buffer.from(bytes.subarray(0, length));
}
