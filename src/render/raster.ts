import type { Size } from './geometry.js';
import { type Palette, paletteOf } from './palette.js';
import type { Pen } from './pen.js';

/** The canvas gives its colours multiplied by their opacity already. */
function over(pixel: number, under: number): number {
  const through = 255 - (pixel >>> 24);
  const redAndBlue = (((under & 0xff00ff) * through) >>> 8) & 0xff00ff;
  const green = (((under & 0xff00) * through) >>> 8) & 0xff00;
  return (pixel & 0xffffff) + redAndBlue + green;
}

/** A picture as palette indices. Each row follows a zero byte, as in a PNG. */
export interface Raster extends Size {
  readonly palette: Palette;
  readonly rows: Uint8Array;
}

const BLOCK = 8;

const isBlank = (pixels: Int32Array, at: number): boolean =>
  ((pixels[at] as number) |
    (pixels[at + 1] as number) |
    (pixels[at + 2] as number) |
    (pixels[at + 3] as number) |
    (pixels[at + 4] as number) |
    (pixels[at + 5] as number) |
    (pixels[at + 6] as number) |
    (pixels[at + 7] as number)) ===
  0;

/** Most of a foreground is blank and most of the rest is flat, so it skips by blocks and looks a run up once. */
function layRow(pixels: Int32Array, indices: Uint8Array, palette: Palette): void {
  const { length } = pixels;
  let flat = 0;
  let flatIndex = 0;
  for (let start = 0; start < length; start += BLOCK) {
    if (start + BLOCK <= length && isBlank(pixels, start)) continue;
    for (let at = start, end = Math.min(start + BLOCK, length); at < end; at += 1) {
      const pixel = pixels[at] as number;
      if (pixel === 0) continue;
      if (pixel !== flat && pixel >>> 24 === 255) {
        flat = pixel;
        flatIndex = palette.indexOf(pixel);
      }
      indices[at] =
        pixel === flat ? flatIndex : palette.indexOf(over(pixel, palette.pixels[indices[at] as number] as number));
    }
  }
}

/** Lays what the pen has drawn over the raster, which it changes. */
export function layOver(raster: Raster, { canvas }: Pen): Raster {
  const { width, height, rows, palette } = raster;
  const { buffer, byteOffset } = canvas.data();
  for (let row = 0; row < height; row += 1)
    layRow(new Int32Array(buffer, byteOffset + 4 * row * width, width), rows.subarray(row * (width + 1) + 1), palette);
  return raster;
}

export function rasterOf(pen: Pen): Raster {
  const { width, height } = pen.canvas;
  return layOver({ width, height, palette: paletteOf(pen.theme), rows: new Uint8Array((width + 1) * height) }, pen);
}
