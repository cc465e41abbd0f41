import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import type { Box, Point, Size } from './geometry.js';
import type { Theme } from './theme.js';

export type Pen = SKRSContext2D & { theme: Theme; readonly density: number };

/** On a new canvas, with `density` pixels a unit. */
export function createPen({ width, height }: Size, theme: Theme, density = 1): Pen {
  const pen = createCanvas(Math.round(width * density), Math.round(height * density)).getContext('2d');
  pen.scale(density, density);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  return Object.assign(pen, { theme, density });
}

export interface Font {
  readonly size: number;
  readonly weight: 'Medium' | 'Bold';
}

export const bold = (size: number): Font => ({ size, weight: 'Bold' });
export const medium = (size: number): Font => ({ size, weight: 'Medium' });

export const assetPath = (name: string): string => createRequire(import.meta.url).resolve(`#assets/${name}`);

// Under names of our own, so that no font of the host can stand in.
for (const weight of ['Medium', 'Bold']) {
  const path = assetPath(`fonts/BarlowSemiCondensed-${weight}.ttf`);
  if (!GlobalFonts.has(`Board${weight}`) && !GlobalFonts.registerFromPath(path, `Board${weight}`)) {
    throw new Error(`The font ${path} cannot be read.`);
  }
}

const cssOf = ({ size, weight }: Font): string => `${size}px Board${weight}`;

const ruler = createCanvas(1, 1).getContext('2d');
/** More than the bot's own words take. Only the names in closing pictures can fill it. */
const MOST_WIDTHS = 20_000;
const widths = new Map<string, number>();

export function widthOf(text: string, font: Font): number {
  const key = `${cssOf(font)} ${text}`;
  let width = widths.get(key);
  if (width === undefined) {
    ruler.font = cssOf(font);
    width = ruler.measureText(text).width;
    if (widths.size >= MOST_WIDTHS) widths.clear();
    widths.set(key, width);
  }
  return width;
}

/** The font, made smaller if the text would be wider than `width`. */
export function fitting(text: string, font: Font, width: number): Font {
  return { ...font, size: Math.min(font.size, Math.floor((font.size * width) / widthOf(text, font))) };
}

interface Writing {
  readonly font: Font;
  readonly colour: string;
  readonly align?: 'left' | 'center';
  /** A rim that keeps lines behind the text from running into it. */
  readonly halo?: string;
}

/** Writes with the middle of the capitals at `y`. */
export function write(pen: Pen, text: string, { x, y }: Point, { font, colour, align, halo }: Writing): void {
  const left = align === 'left' ? x : x - widthOf(text, font) / 2;
  const baseline = Math.round((y + font.size * 0.35) * pen.density) / pen.density;
  pen.font = cssOf(font);
  if (halo) {
    pen.strokeStyle = halo;
    pen.lineWidth = 6;
    pen.strokeText(text, left, baseline);
  }
  pen.fillStyle = colour;
  pen.fillText(text, left, baseline);
}

export function fill(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.fill();
}

export function stroke(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

export function traceCircle(pen: Pen, { x, y }: Point, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function traceLine(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

/** A rounded box, with room inside its edge for a thin rim. */
export function tracePlate(pen: Pen, { x, y, width, height }: Box): void {
  pen.beginPath();
  pen.roundRect(x - width / 2 + 1, y - height / 2 + 1, width - 2, height - 2, Math.min(10, height / 4));
}
