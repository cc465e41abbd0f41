import { LANGUAGES } from '../../text/index.js';
import type { Point } from '../geometry.js';
import { bold, fill, fitting, medium, type Pen, stroke, traceCircle, traceLine, widthOf, write } from '../pen.js';
import type { Scene, YearSummary } from '../scene.js';
import { COMMON } from '../theme.js';

// The year as a drill core, with a layer for each month: clear ice for a win, and dark for a loss.

export const CORE_HEIGHT = 300;
const MARGIN = 56;
const THICKNESS = 116;
/** Half the width of the ellipse in which two layers meet. */
const CURVE = 17;

const LAYERS = {
  first: { ground: COMMON.teamBright, ink: COMMON.ink },
  second: { ground: COMMON.stripText, ink: COMMON.ink },
  lost: { ground: COMMON.stripLine, ink: COMMON.paper },
} as const;

function traceLayer(pen: Pen, { x, y }: Point, length: number): void {
  pen.beginPath();
  pen.ellipse(x, y, CURVE, THICKNESS / 2, 0, Math.PI / 2, 1.5 * Math.PI);
  pen.ellipse(x + length, y, CURVE, THICKNESS / 2, 0, 1.5 * Math.PI, Math.PI / 2, true);
  pen.closePath();
}

/** A tick, a tick with a 2, or a cross, so that colour alone tells nothing. */
function drawResult(pen: Pen, result: YearSummary['months'][number], { x, y }: Point): void {
  const { ink } = LAYERS[result];
  const shift = result === 'second' ? -11 : 0;
  // biome-ignore format: one stroke a line
  const strokes = result === 'lost'
    ? [[[-11, -11], [11, 11]], [[11, -11], [-11, 11]]]
    : [[[-13, 0], [-4, 11], [13, -11]]];
  for (const points of strokes) {
    traceLine(
      pen,
      points.map(([across = 0, down = 0]) => ({ x: x + shift + across, y: y + down })),
    );
    stroke(pen, ink, 7);
  }
  if (result === 'second') write(pen, '2', { x: x + 18, y: y + 2 }, { font: bold(32), colour: ink });
}

/** By turns above and below the core, each tied to the end of its month. */
function drawDecisions(
  pen: Pen,
  { decisions }: YearSummary,
  y: number,
  width: number,
  edgeOf: (month: number) => number,
): void {
  const { ink, panel } = pen.theme;
  decisions.forEach(({ month, title }, index) => {
    const x = edgeOf(month);
    const up = index % 2 === 0 ? -1 : 1;
    const neighbours = [decisions[index - 2], decisions[index + 2]].flatMap((other) =>
      other ? edgeOf(other.month) : [],
    );
    const room = Math.min(width - 2 * MARGIN, ...neighbours.map((other) => Math.abs(other - x) - 20));
    const font = fitting(title, bold(38), room);
    const half = widthOf(title, font) / 2;
    const foot = { x, y: y + (up * THICKNESS) / 2 };
    traceLine(pen, [foot, { x, y: foot.y + up * 26 }]);
    stroke(pen, ink, 4);
    traceCircle(pen, foot, 11);
    fill(pen, COMMON.alarm);
    stroke(pen, panel, 3);
    const middle = Math.min(Math.max(x, half + 24), width - half - 24);
    write(pen, title, { x: middle, y: foot.y + up * 52 }, { font, colour: ink });
  });
}

export function drawCore(pen: Pen, { language }: Scene, year: YearSummary, top: number, width: number): void {
  const y = top + CORE_HEIGHT / 2;
  const length = (width - 2 * MARGIN) / year.months.length;
  const edgeOf = (month: number): number => MARGIN + month * length;
  year.months.forEach((result, index) => {
    const { ground, ink } = LAYERS[result];
    const x = edgeOf(index) + length / 2 - CURVE + 2;
    traceLayer(pen, { x: edgeOf(index), y }, length);
    fill(pen, ground);
    stroke(pen, COMMON.ink, 3);
    write(
      pen,
      LANGUAGES[language].months[index]?.slice(0, 3) ?? '',
      { x, y: y - 24 },
      { font: medium(34), colour: ink },
    );
    drawResult(pen, result, { x, y: y + 22 });
  });
  pen.beginPath();
  pen.ellipse(edgeOf(year.months.length), y, CURVE, THICKNESS / 2, 0, 0, 2 * Math.PI);
  fill(pen, COMMON.paper);
  stroke(pen, COMMON.ink, 3);
  drawDecisions(pen, year, y, width, edgeOf);
}
