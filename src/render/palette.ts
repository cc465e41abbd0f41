import type { Canvas } from '@napi-rs/canvas';
import { DISEASES, THEME } from './theme.js';

type Rgb = readonly [number, number, number];

/** The one index that the palette leaves free, for a GIF's unchanged pixels. */
export const TRANSPARENT = 255;

function rgbOf(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

const difference = (a: Rgb, b: Rgb): number => 2 * (a[0] - b[0]) ** 2 + 4 * (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;

function blends(a: Rgb, b: Rgb): Rgb[] {
  return [1, 2, 3, 4, 5, 6, 7].map((eighths) => {
    const mix = (channel: 0 | 1 | 2): number => Math.round(a[channel] + ((b[channel] - a[channel]) * eighths) / 8);
    return [mix(0), mix(1), mix(2)];
  });
}

const FLAT = [...new Set([THEME, ...Object.values(DISEASES)].flatMap((paints) => Object.values(paints)))].map(rgbOf);

/** The flat colours, and then the blends that smooth their edges, always taking the one served worst so far. */
function choosePalette(): Rgb[] {
  const palette = [...FLAT];
  const edges = FLAT.flatMap((a, index) => FLAT.slice(index + 1).flatMap((b) => blends(a, b))).map((rgb) => ({
    rgb,
    error: Math.min(...FLAT.map((flat) => difference(flat, rgb))),
  }));
  while (palette.length < TRANSPARENT) {
    const { rgb } = edges.reduce((worst, edge) => (edge.error > worst.error ? edge : worst));
    palette.push(rgb);
    for (const edge of edges) edge.error = Math.min(edge.error, difference(edge.rgb, rgb));
  }
  return palette;
}

export const PALETTE: readonly Rgb[] = choosePalette();

/** The top six bits of each channel of a little-endian RGBA pixel. */
const keyOf = (pixel: number): number => ((pixel >> 2) & 0x3f) | ((pixel >> 4) & 0xfc0) | ((pixel >> 6) & 0x3f000);

const indexByKey = new Uint8Array(1 << 18).fill(TRANSPARENT);
for (const [index, [red, green, blue]] of FLAT.entries()) indexByKey[keyOf(red | (green << 8) | (blue << 16))] = index;

function learn(key: number): number {
  const rgb: Rgb = [((key & 0x3f) << 2) + 2, ((key >> 4) & 0xfc) + 2, ((key >> 10) & 0xfc) + 2];
  const errors = PALETTE.map((entry) => difference(entry, rgb));
  const index = errors.indexOf(Math.min(...errors));
  indexByKey[key] = index;
  return index;
}

function indexOf(pixel: number): number {
  const index = indexByKey[keyOf(pixel)] as number;
  return index === TRANSPARENT ? learn(keyOf(pixel)) : index;
}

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
