import { COMMON, DISEASES, SEATS, type Theme } from './theme.js';

type Rgb = readonly [number, number, number];

/** The one index that a palette leaves free, for a GIF's unchanged pixels. */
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

/** The flat colours, and then the blends that smooth their edges, always taking the one served worst so far. */
function withBlends(flats: readonly Rgb[]): Rgb[] {
  const colours = [...flats];
  const edges = flats
    .flatMap((a, index) => flats.slice(index + 1).flatMap((b) => blends(a, b)))
    .map((rgb) => ({ rgb, error: Math.min(...flats.map((flat) => difference(flat, rgb))) }));
  while (colours.length < TRANSPARENT) {
    const { rgb } = edges.reduce((worst, edge) => (edge.error > worst.error ? edge : worst));
    colours.push(rgb);
    for (const edge of edges) edge.error = Math.min(edge.error, difference(edge.rgb, rgb));
  }
  return colours;
}

/** The top six bits of each channel of a little-endian RGBA pixel. */
const keyOf = (pixel: number): number => ((pixel >> 2) & 0x3f) | ((pixel >> 4) & 0xfc0) | ((pixel >> 6) & 0x3f000);

/** The colours of a theme's files. */
export class Palette {
  readonly colours: readonly Rgb[];
  /** The same, as little-endian pixels. */
  readonly pixels: Int32Array;
  readonly #indexByKey = new Uint8Array(1 << 18).fill(TRANSPARENT);

  constructor(theme: Theme) {
    const paints = [theme, COMMON, ...Object.values(DISEASES), ...Object.values(SEATS)];
    const flats = [...new Set(paints.flatMap((paint) => Object.values<string>({ ...paint })))].map(rgbOf);
    this.colours = withBlends(flats);
    this.pixels = Int32Array.from(this.colours, ([red, green, blue]) => red | (green << 8) | (blue << 16));
    for (const index of flats.keys()) this.#indexByKey[keyOf(this.pixels[index] as number)] = index;
  }

  indexOf(pixel: number): number {
    const index = this.#indexByKey[keyOf(pixel)] as number;
    return index === TRANSPARENT ? this.#learn(keyOf(pixel)) : index;
  }

  #learn(key: number): number {
    const rgb: Rgb = [((key & 0x3f) << 2) + 2, ((key >> 4) & 0xfc) + 2, ((key >> 10) & 0xfc) + 2];
    let index = 0;
    for (let at = 0, least = Number.POSITIVE_INFINITY; at < this.colours.length; at += 1) {
      const error = difference(this.colours[at] as Rgb, rgb);
      if (error >= least) continue;
      least = error;
      index = at;
    }
    this.#indexByKey[key] = index;
    return index;
  }
}

const palettes = new Map<Theme, Palette>();

export function paletteOf(theme: Theme): Palette {
  const palette = palettes.get(theme) ?? new Palette(theme);
  palettes.set(theme, palette);
  return palette;
}
