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

export function indexOf(pixel: number): number {
  const index = indexByKey[keyOf(pixel)] as number;
  return index === TRANSPARENT ? learn(keyOf(pixel)) : index;
}
