import type { Size } from './geometry.js';
import { type Palette, paletteOf } from './palette.js';
import type { Pen } from './pen.js';

/** The canvas gives its colours multiplied by their opacity already. */
export function over(pixel: number, under: number): number {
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

/** All that the pen has drawn, which must cover its canvas. */
export function rasterOf({ canvas, theme }: Pen): Raster {
  const { width, height } = canvas;
  const palette = paletteOf(theme);
  const { buffer, byteOffset } = canvas.data();
  const pixels = new Int32Array(buffer, byteOffset, width * height);
  const rows = new Uint8Array((width + 1) * height);
  for (let row = 0; row < height; row += 1)
    for (let at = row * width, end = at + width; at < end; at += 1)
      rows[at + row + 1] = palette.indexOf(pixels[at] as number);
  return { width, height, palette, rows };
}
