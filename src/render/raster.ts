import type { Canvas } from '@napi-rs/canvas';
import { indexOf, PALETTE } from './palette.js';

const PIXELS = Int32Array.from(PALETTE, ([red, green, blue]) => red | (green << 8) | (blue << 16));

/** The canvas gives its colours multiplied by their opacity already. */
function over(pixel: number, under: number): number {
  const through = 255 - (pixel >>> 24);
  const redAndBlue = (((under & 0xff00ff) * through) >>> 8) & 0xff00ff;
  const green = (((under & 0xff00) * through) >>> 8) & 0xff00;
  return (pixel & 0xffffff) + redAndBlue + green;
}

/** A picture as palette indices. Each row follows a zero byte, as in a PNG. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly rows: Uint8Array;
}

export const blankRaster = ({ width, height }: Canvas): Raster => ({
  width,
  height,
  rows: new Uint8Array((width + 1) * height),
});

function layRow(pixels: Int32Array, indices: Uint8Array): void {
  for (let at = 0; at < pixels.length; at += 1) {
    const pixel = pixels[at] as number;
    if (pixel === 0) continue;
    indices[at] = indexOf(pixel >>> 24 === 255 ? pixel : over(pixel, PIXELS[indices[at] as number] as number));
  }
}

/** Lays what is on the canvas over the raster, which it changes. */
export function layOver(raster: Raster, canvas: Canvas): Raster {
  const { width, height, rows } = raster;
  const { buffer, byteOffset } = canvas.data();
  for (let row = 0; row < height; row += 1)
    layRow(new Int32Array(buffer, byteOffset + 4 * row * width, width), rows.subarray(row * (width + 1) + 1));
  return raster;
}
