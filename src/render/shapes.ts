import type { Colour } from '../engine/index.js';
import type { Box, Point } from './geometry.js';
import { bold, fill, medium, type Pen, stroke, traceLine, write } from './pen.js';
import { COMMON, DISEASES } from './theme.js';

/** Corners on a square from -1 to 1. */
type Outline = readonly (readonly [number, number])[];

const around = (corners: number, radius: (corner: number) => number): Outline =>
  Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    return [radius(corner) * Math.sin(angle), -radius(corner) * Math.cos(angle)];
  });

/** No disease is round, which is the pawns' shape. `digit` is the size and the drop of the count inside. */
// biome-ignore format: one shape a line
const SHAPES: Readonly<Record<Colour, { outline: Outline; digit: readonly [number, number] }>> = {
  blue: { outline: [[-0.84, -0.84], [0.84, -0.84], [0.84, 0.84], [-0.84, 0.84]], digit: [0.78, 0] },
  yellow: { outline: [[-0.2, -0.98], [0.2, -0.98], [1, 0.62], [0.84, 0.9], [-0.84, 0.9], [-1, 0.62]], digit: [0.7, 0.08] },
  black: { outline: around(6, () => 1), digit: [0.76, 0] },
  red: { outline: [[-0.1, -1], [0.1, -1], [1, -0.1], [1, 0.1], [0.1, 1], [-0.1, 1], [-1, 0.1], [-1, -0.1]], digit: [0.7, 0] },
  purple: { outline: [[-0.9, -0.92], [0, -0.66], [0.9, -0.92], [0.9, 0.36], [0, 1], [-0.9, 0.36]], digit: [0.7, 0.02] },
};

const BURST = around(24, (corner) => (corner % 2 === 0 ? 1 : 0.76));

// biome-ignore format: one arm a line
const CROSS: Outline = [
  [-0.38, -1], [0.38, -1], [0.38, -0.38],
  [1, -0.38], [1, 0.38], [0.38, 0.38],
  [0.38, 1], [-0.38, 1], [-0.38, 0.38],
  [-1, 0.38], [-1, -0.38], [-0.38, -0.38],
];

function trace(pen: Pen, outline: Outline, { x, y }: Point, size: number): void {
  traceLine(
    pen,
    outline.map(([across, down]) => ({ x: x + (across * size) / 2, y: y + (down * size) / 2 })),
  );
  pen.closePath();
}

export const traceShape = (pen: Pen, colour: Colour, at: Point, size: number): void =>
  trace(pen, SHAPES[colour].outline, at, size);

/** A disease's shape, `size` wide with its rim. */
export function drawShape(pen: Pen, colour: Colour, at: Point, size: number, rim: string = pen.theme.ink): void {
  const width = size > 30 ? 3 : 2;
  trace(pen, SHAPES[colour].outline, at, size - width);
  fill(pen, DISEASES[colour].fill);
  stroke(pen, rim, width);
}

export function drawBadge(pen: Pen, colour: Colour, count: number, at: Point, size: number): void {
  const [scale, drop] = SHAPES[colour].digit;
  drawShape(pen, colour, at, size);
  const font = bold(Math.round(size * scale));
  write(pen, String(count), { x: at.x, y: at.y + size * drop }, { font, colour: DISEASES[colour].text });
}

/** For a city whose infection card has left the game: a dashed outline, with the count if there are cubes. */
export function drawHollow(pen: Pen, colour: Colour, count: number, at: Point, size: number): void {
  const [scale, drop] = SHAPES[colour].digit;
  trace(pen, SHAPES[colour].outline, at, size - 4);
  fill(pen, pen.theme.land);
  const width = size > 30 ? 3.5 : 2.5;
  pen.setLineDash([width, 1.9 * width]);
  stroke(pen, colour === 'black' ? pen.theme.quiet : DISEASES[colour].fill, width);
  pen.setLineDash([]);
  const font = medium(Math.round(size * scale * 0.9));
  if (count > 0) write(pen, String(count), { x: at.x, y: at.y + size * drop }, { font, colour: pen.theme.quiet });
}

/** The loudest mark on the map: the largest, and the only one with a second outline. */
export function drawThree(pen: Pen, colour: Colour, at: Point, size: number): void {
  trace(pen, SHAPES[colour].outline, at, size - 5);
  fill(pen, DISEASES[colour].fill);
  stroke(pen, pen.theme.ink, 5);
  const [scale, drop] = SHAPES[colour].digit;
  trace(pen, SHAPES[colour].outline, { x: at.x, y: at.y + size * drop * 0.2 }, size - 21);
  stroke(pen, DISEASES[colour].text, 3);
  const font = bold(Math.round(size * scale * 0.88));
  write(pen, '3', { x: at.x, y: at.y + size * drop * 0.8 }, { font, colour: DISEASES[colour].text });
}

export const UNDERLINE = 5;

/** Under the name of a city that can be infected next. */
export function drawUnderline(pen: Pen, { x, y, width, height }: Box): void {
  pen.fillStyle = COMMON.alarm;
  pen.fillRect(Math.round(x - width / 2), Math.round(y - height / 2), Math.round(width), height);
}

export function drawBurst(pen: Pen, at: Point, size: number): void {
  trace(pen, BURST, at, size - 3);
  fill(pen, COMMON.alarmLight);
  stroke(pen, pen.theme.ink, 2.5);
}

export function drawStation(pen: Pen, at: Point, size: number): void {
  trace(pen, CROSS, at, size * 0.87);
  stroke(pen, COMMON.ink, size * 0.13);
  fill(pen, COMMON.teamBright);
}
