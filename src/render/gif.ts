import { GifWriter } from 'omggif';
import { drawScene } from './draw.js';
import { TRANSPARENT } from './palette.js';
import type { Raster } from './raster.js';
import type { Scene } from './scene.js';

/** Beside a board's. Nobody zooms in on a replay. */
export const RESOLUTION = 3 / 4;
const FRAME_CENTISECONDS = 120;
const LAST_FRAME_CENTISECONDS = 500;
const KEEP_PREVIOUS_FRAME = 1;
/** LZW takes at most 12 bits a pixel, which leaves room for the header. */
const MOST_BYTES_A_PIXEL = 2;

export interface Frame {
  readonly scene: Scene;
  /** The first has none. */
  readonly before: Scene | undefined;
  readonly isLast: boolean;
}

const drawFrame = ({ closeUp: _closeUp, ...scene }: Scene): Raster => drawScene(scene, RESOLUTION);

function pixelsOf({ width, height, rows }: Raster): Uint8Array {
  const pixels = new Uint8Array(width * height);
  for (let row = 0; row < height; row += 1)
    pixels.set(rows.subarray(row * (width + 1) + 1, (row + 1) * (width + 1)), row * width);
  return pixels;
}

/** One frame's share of a looping GIF: put end to end, they are the file. It holds only the pixels that have changed. */
export function encodeFrame({ scene, before, isLast }: Frame): Uint8Array {
  const previous = before && pixelsOf(drawFrame(before));
  const raster = drawFrame(scene);
  const pixels = pixelsOf(raster);
  for (let at = 0; previous && at < pixels.length; at += 1) if (pixels[at] === previous[at]) pixels[at] = TRANSPARENT;

  const bytes = Buffer.allocUnsafe(MOST_BYTES_A_PIXEL * pixels.length);
  const palette = [...raster.palette.colours.map(([red, green, blue]) => (red << 16) | (green << 8) | blue), 0];
  const writer = new GifWriter(bytes, raster.width, raster.height, { palette, loop: 0 });
  const start = before ? writer.getOutputBufferPosition() : 0;
  // The library reads any array of bytes, though its types ask for a plain one.
  const end = writer.addFrame(0, 0, raster.width, raster.height, pixels as unknown as number[], {
    delay: isLast ? LAST_FRAME_CENTISECONDS : FRAME_CENTISECONDS,
    disposal: KEEP_PREVIOUS_FRAME,
    transparent: TRANSPARENT,
  });
  return Buffer.from(bytes.subarray(start, isLast ? writer.end() : end));
}
