import { LRUCache } from 'lru-cache';
import type { Box, Point } from './geometry.js';
import { paletteOf } from './palette.js';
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

/** A part as pixels. Columns and rows count from its origin. */
interface Sprite {
  /** Three numbers for each unbroken row of opaque pixels: its column, its row and its length. */
  readonly spans: Int16Array;
  /** The palette indices of those, one span after another. */
  readonly solid: Uint8Array;
  /** Two numbers for each pixel that lets the ground through: its row and column, 16 bits each, and its colour. */
  readonly edges: Int32Array;
}

const MARGIN = 16;
const MOST_BYTES = 14_000_000;

const sprites = new LRUCache<string, Sprite>({
  maxSize: MOST_BYTES,
  sizeCalculation: ({ spans, solid, edges }, key) => spans.byteLength + solid.length + edges.byteLength + key.length,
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
  const palette = paletteOf(theme);
  const [spans, edges]: [number[], number[]] = [[], []];
  const solid = new Uint8Array(drawn.length);
  let count = 0;
  for (let row = 0; row < height; row += 1) {
    let length = 0;
    for (let column = 0; column <= width; column += 1) {
      const pixel = column < width ? (drawn[row * width + column] as number) : 0;
      if (pixel >>> 24 === 255) {
        solid[count++] = palette.indexOf(pixel);
        length += 1;
        continue;
      }
      if (length > 0) spans.push(left + column - length, top + row, length);
      if (pixel !== 0) edges.push(((top + row) << 16) | ((left + column) & 0xffff), pixel);
      length = 0;
    }
  }
  return { spans: Int16Array.from(spans), solid: solid.slice(0, count), edges: Int32Array.from(edges) };
}

/** A shorter span is copied sooner by a loop than by a call. */
const LONG_SPAN = 48;

function laySolid({ width, height, rows }: Raster, { spans, solid }: Sprite, x: number, y: number): void {
  for (let span = 0, next = 0; span < spans.length; span += 3) {
    const column = x + (spans[span] as number);
    const row = y + (spans[span + 1] as number);
    const length = spans[span + 2] as number;
    const start = next + Math.max(0, -column);
    const end = next + Math.min(length, width - column);
    const shift = row * (width + 1) + 1 + column - next;
    next += length;
    if (row < 0 || row >= height) continue;
    if (end - start >= LONG_SPAN) rows.set(solid.subarray(start, end), start + shift);
    else for (let at = start; at < end; at += 1) rows[at + shift] = solid[at] as number;
  }
}

function layEdges({ width, height, rows, palette }: Raster, { edges }: Sprite, x: number, y: number): void {
  const { pixels } = palette;
  for (let edge = 0; edge < edges.length; edge += 2) {
    const place = edges[edge] as number;
    const column = x + ((place << 16) >> 16);
    const row = y + (place >> 16);
    if (column < 0 || column >= width || row < 0 || row >= height) continue;
    const at = row * (width + 1) + 1 + column;
    rows[at] = palette.indexOf(over(edges[edge + 1] as number, pixels[rows[at] as number] as number));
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
  const [x, y] = [Math.round(part.at.x * density), Math.round(part.at.y * density)];
  laySolid(raster, sprite, x, y);
  layEdges(raster, sprite, x, y);
}

/** The same without a sprite. */
export function drawPart(pen: Pen, { at, draw }: Part): void {
  const { density } = pen;
  pen.save();
  pen.translate(Math.round(at.x * density) / density, Math.round(at.y * density) / density);
  draw(pen);
  pen.restore();
}
