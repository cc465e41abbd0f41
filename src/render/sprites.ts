import { LRUCache } from 'lru-cache';
import type { Box, Point } from './geometry.js';
import { createPen, type Pen } from './pen.js';
import { over, type Raster } from './raster.js';
import type { Theme } from './theme.js';

// Most of a board is names and marks that earlier boards had too. Copying those is far quicker than drawing them.

/** Something that is drawn the same wherever it stands. */
export interface Part {
  /** Everything that `draw` depends on, apart from the theme. */
  readonly key: readonly unknown[];
  /** Where the pen's origin is put, to the nearest pixel. */
  readonly at: Point;
  /** Around that origin. Rims and halos may reach a little beyond it. */
  readonly box: Box;
  readonly draw: (pen: Pen) => void;
}

/** A part as runs of one colour. `places` holds three numbers a run: its column and row from the origin, and its length. */
interface Sprite {
  readonly places: Int16Array;
  readonly pixels: Int32Array;
}

const MARGIN = 16;
const MOST_BYTES = 16_000_000;

const sprites = new LRUCache<string, Sprite>({
  maxSize: MOST_BYTES,
  sizeCalculation: ({ places, pixels }, key) => places.byteLength + pixels.byteLength + key.length,
});

function spriteOf({ box, draw }: Part, theme: Theme, density: number): Sprite {
  const left = Math.floor((box.x - box.width / 2 - MARGIN) * density);
  const top = Math.floor((box.y - box.height / 2 - MARGIN) * density);
  const pen = createPen({ width: box.width + 2 * MARGIN, height: box.height + 2 * MARGIN }, theme, density);
  pen.translate(-left / density, -top / density);
  draw(pen);
  const { width, height } = pen.canvas;
  const { buffer, byteOffset } = pen.canvas.data();
  const drawn = new Int32Array(buffer, byteOffset, width * height);
  const [places, pixels]: [number[], number[]] = [[], []];
  for (let row = 0; row < height; row += 1) {
    for (let start = 0, end = 1; start < width; start = end, end += 1) {
      const pixel = drawn[row * width + start] as number;
      while (end < width && drawn[row * width + end] === pixel) end += 1;
      if (pixel === 0) continue;
      places.push(left + start, top + row, end - start);
      pixels.push(pixel);
    }
  }
  return { places: Int16Array.from(places), pixels: Int32Array.from(pixels) };
}

function lay({ width, height, rows, palette }: Raster, { places, pixels }: Sprite, x: number, y: number): void {
  for (let run = 0; run < pixels.length; run += 1) {
    const row = y + (places[3 * run + 1] as number);
    if (row < 0 || row >= height) continue;
    const column = x + (places[3 * run] as number);
    const first = row * (width + 1) + 1;
    const start = first + Math.max(0, column);
    const end = first + Math.min(width, column + (places[3 * run + 2] as number));
    const pixel = pixels[run] as number;
    if (pixel >>> 24 === 255) {
      const index = palette.indexOf(pixel);
      for (let at = start; at < end; at += 1) rows[at] = index;
    } else {
      for (let at = start; at < end; at += 1)
        rows[at] = palette.indexOf(over(pixel, palette.pixels[rows[at] as number] as number));
    }
  }
}

/** Lays a part over the raster, which it changes. */
export function stamp(raster: Raster, part: Part, theme: Theme, density: number): void {
  const key = JSON.stringify([theme.paper, density, part.key]);
  let sprite = sprites.get(key);
  if (!sprite) {
    sprite = spriteOf(part, theme, density);
    sprites.set(key, sprite);
  }
  lay(raster, sprite, Math.round(part.at.x * density), Math.round(part.at.y * density));
}

/** The same without a sprite. */
export function drawPart(pen: Pen, { at, draw }: Part): void {
  const { density } = pen;
  pen.save();
  pen.translate(Math.round(at.x * density) / density, Math.round(at.y * density) / density);
  draw(pen);
  pen.restore();
}
