import { Path2D } from '@napi-rs/canvas';
import type { Point } from './geometry.js';
import type { Pen } from './pen.js';

/** SVG paths on a square from -10 to 10: `solid` is filled, even-odd, and `line` is stroked. */
interface Sign {
  readonly solid?: string;
  readonly line?: string;
}

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;

const petal = (index: number): string =>
  disc(6.6 * Math.sin(0.4 * Math.PI * index), -6.6 * Math.cos(0.4 * Math.PI * index), 3.8);

export const SIGNS: Readonly<Record<string, Sign>> = {
  // An umbrella.
  'contingency-planner': { solid: 'M-10 0A10 9.5 0 0 1 10 0Z', line: 'M0 0V6A2.6 2.6 0 0 1-5.2 6' },
  // Arrows both ways.
  dispatcher: { solid: 'M2-10L10-4.5L2 1ZM-2-1L-10 4.5L-2 10Z', line: 'M-7-4.5H3M7 4.5H-3' },
  // A heart.
  medic: { solid: 'M0 9.5C-5 5.5-9.5 2-9.5-3A5 5 0 0 1 0-5A5 5 0 0 1 9.5-3C9.5 2 5 5.5 0 9.5Z' },
  // Bricks.
  'operations-expert': { solid: 'M-4.2-8H4.2V-1.5H-4.2ZM-9.2 .5H-1V7H-9.2ZM1 .5H9.2V7H1Z' },
  // A padlock.
  'quarantine-specialist': { solid: `M-7.5-2H7.5V9H-7.5Z${disc(0, 3.3, 2)}`, line: 'M-4-2V-4.5A4 4 0 0 1 4-4.5V-2' },
  // A lens.
  researcher: { line: `${disc(-2, -2, 6)}M3 3L8 8` },
  // A flask.
  scientist: { solid: 'M-4.5-10H4.5V-7.5H2.8V-3L8.5 6Q9.5 8.5 7 8.5H-7Q-9.5 8.5-8.5 6L-2.8-3V-7.5H-4.5Z' },
  // An open book.
  archivist: { solid: 'M-1-5Q-5-8-10-7V6Q-5 5-1 8ZM1-5Q5-8 10-7V6Q5 5 1 8Z' },
  // A spot held in brackets.
  'containment-specialist': { solid: disc(0, 0, 3.6), line: 'M-4-7H-8V7H-4M4-7H8V7H4' },
  // A bar chart.
  epidemiologist: { solid: 'M-8.5 1H-4V8H-8.5ZM-2.2-9H2.3V8H-2.2ZM4-4H8.5V8H4Z' },
  // A flag.
  'field-operative': { solid: 'M-5-9.5L10-3.5L-5 2.5Z', line: 'M-5-8.5V9' },
  // A star.
  generalist: { solid: 'M0-10.5L3-3.9L10-3.2L4.8 1.6L6.2 8.6L0 5L-6.2 8.6L-4.8 1.6L-10-3.2L-3-3.9Z' },
  // A bolt.
  troubleshooter: { solid: 'M3.5-11L-7.5 2H-1L-3.5 11L7.5-2.5H1Z' },
  // A house.
  civilian: { solid: 'M0-10L10 0H7V8H2V2H-2V8H-7V0H-10Z' },
  // Two peaks.
  glaciologist: { solid: 'M-10.5 7L-3-9L1.5 0L4.5-4L10.5 7Z' },
  // A speech bubble.
  mediator: { solid: 'M-6-8H6Q9.5-8 9.5-4.5V1Q9.5 4.5 6 4.5H0L-6 10V4.5Q-9.5 4.5-9.5 1V-4.5Q-9.5-8-6-8Z' },
  // A ladder.
  rigger: { line: 'M-5-9V9M5-9V9M-5-5.5H5M-5 0H5M-5 5.5H5' },
  // A jar with its lid.
  cook: { solid: 'M-6-10H6V-6.5H-6ZM-5-5H5Q8-4 8-1V7Q8 10 5 10H-5Q-8 10-8 7V-1Q-8-4-5-5ZM-4.5 0V5H4.5V0Z' },
  // An auger.
  driller: { solid: 'M-4.5-3L4.5-6V-2L-4.5 1ZM-4.5 3L4.5 0V4L0 11L-4.5 5Z', line: 'M-7.5-8.5H7.5M0-8V-5' },
  // The seats, each after its emoji.
  fox: { solid: `M-9-10L-3-4.5H3L9-10L9-1L10.5 2L0 10.5L-10.5 2L-9-1Z${disc(-3.8, 1, 1.5)}${disc(3.8, 1, 1.5)}` },
  cactus: { solid: 'M-2.8 10.5V-8A2.8 2.8 0 0 1 2.8-8V10.5Z', line: 'M-7.3-3V0Q-7.3 3.5-3 3.5M7.3-6V-3Q7.3 .5 3 .5' },
  blossom: { solid: `${[0, 1, 2, 3, 4].map(petal).join('')}${disc(0, 0, 1.7)}` },
  cloud: { solid: 'M-6 6.5A4.6 4.6 0 0 1-6.6-2.6A6 6 0 0 1 4.9-3.4A5 5 0 1 1 5.8 6.5Z' },
  bear: {
    solid: `M-3-6.5Q0-7.5 3-6.5A3.7 3.7 0 1 1 7.8-2.3A8.7 8.2 0 1 1-7.8-2.3A3.7 3.7 0 1 1-3-6.5Z${disc(-3.4, -0.8, 1.2)}${disc(3.4, -0.8, 1.2)}${disc(0, 4, 2.3)}`,
  },
  // In a hand: a spark and a test tube.
  event: { solid: 'M0-11Q1.5-1.5 11 0Q1.5 1.5 0 11Q-1.5 1.5-11 0Q-1.5-1.5 0-11Z' },
  'test-tube': { solid: 'M-4 0H4V6A4 4 0 0 1-4 6Z', line: 'M-4-9V5.5A4 4 0 0 0 4 5.5V-9' },
  // On the map: a bed, a mast between two waves, a swallow-tailed flag and a flame.
  clinic: { solid: `${disc(-4, -2, 2.6)}M0-4H6Q10-4 10 0V1H0Z`, line: 'M-9-7V7M-9 3H9V7' },
  'radio-mast': { solid: `${disc(0, -4, 3)}M0-3L4.5 10H-4.5Z`, line: 'M-6.5-9Q-11-4-6.5 1M6.5-9Q11-4 6.5 1' },
  panic: { solid: 'M0-11C1-6 7.5-3 7.5 3A7.5 7.5 0 0 1-7.5 3Q-7.5-2-4.5-5Q-4-2-2-1Q-3-7 0-11Z' },
  // A loaf, a drop and a lorry.
  oven: { solid: 'M-10 7V1Q-10-7 0-7Q10-7 10 1V7ZM-5.5 1L-3-4H-1L-3.5 1ZM.5 1L3-4H5L2.5 1Z' },
  leak: { solid: 'M0-11L6.2-.5A7.2 7.2 0 1 1-6.2-.5Z' },
  convoy: { solid: `M-11-8H3V3H-11ZM4.5-4H8.5L11 0V3H4.5Z${disc(-6, 6.5, 2.8)}${disc(6.5, 6.5, 2.8)}` },
  objective: { solid: 'M-7-9H10L5-3.5L10 2H-7Z', line: 'M-7-8.5V9' },
};

/** A head and shoulders, for a role with no sign of its own. */
const ANYONE: Sign = { solid: `${disc(0, -4.5, 4.5)}M-8 8A8 6.5 0 0 1 8 8Z` };

const paths = new Map<string, Path2D>();

function pathOf(svg: string): Path2D {
  const path = paths.get(svg) ?? new Path2D(svg);
  paths.set(svg, path);
  return path;
}

export function drawSign(pen: Pen, name: string, { x, y }: Point, size: number, colour: string): void {
  const { solid, line } = SIGNS[name] ?? ANYONE;
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 20, size / 20);
  pen.fillStyle = colour;
  pen.strokeStyle = colour;
  pen.lineWidth = 2.9;
  if (solid) pen.fill(pathOf(solid), 'evenodd');
  if (line) pen.stroke(pathOf(line));
  pen.restore();
}
