import {
  type Colour,
  infectionRate,
  isCured,
  isEradicated,
  MAX_OUTBREAKS,
  supplyOf,
  turnsLeft,
} from '../../engine/index.js';
import { LANGUAGES } from '../../text/index.js';
import { type Camera, STRIP_ROW } from '../camera.js';
import { ORIGIN, type Point } from '../geometry.js';
import { bold, fill, fitting, medium, type Pen, stroke, traceCircle, traceLine, widthOf, write } from '../pen.js';
import type { Scene } from '../scene.js';
import { drawBurst, drawShape } from '../shapes.js';
import type { Part } from '../sprites.js';
import { COMMON } from '../theme.js';

/** A caption over a figure. */
interface Cell {
  readonly caption: string;
  readonly captionColour?: string;
  readonly figure: string;
  readonly isUrgent?: boolean;
  /** Its width, beside that of the others in its row. */
  readonly share: number;
  /** The room that the figure leaves on its left. */
  readonly indent?: number;
  /** What `adorn` shows that the caption and the figure do not. */
  readonly state?: readonly unknown[];
  /** Draws the rest, given the start of the figure's line and the cell's width. */
  readonly adorn?: (pen: Pen, start: Point, width: number) => void;
}

const WARN_AT = { outbreaks: 6, cubes: 4, turns: 3 };
const PADDING = 16;
const FIGURE = bold(46);

function outbreakCell({ view, language }: Scene): Cell {
  const figure = `${Math.min(view.outbreaks, MAX_OUTBREAKS)}/${MAX_OUTBREAKS}`;
  const adorn = (pen: Pen, start: Point, width: number): void => {
    const from = widthOf(figure, FIGURE) + 14;
    const pitch = (width - from) / MAX_OUTBREAKS;
    for (let pip = 0; pip < MAX_OUTBREAKS; pip += 1) {
      pen.beginPath();
      pen.roundRect(start.x + from + pip * pitch, start.y - 15, pitch - 5, 30, 4);
      fill(pen, pip < view.outbreaks ? COMMON.alarmLight : COMMON.stripLine);
    }
  };
  const isUrgent = view.outbreaks >= WARN_AT.outbreaks;
  return { caption: LANGUAGES[language].picture.outbreaks, figure, isUrgent, share: 1.75, adorn };
}

function drawTick(pen: Pen, { x, y }: Point, colour: string): void {
  traceLine(pen, [
    { x: x - 8, y },
    { x: x - 2, y: y + 7 },
    { x: x + 9, y: y - 7 },
  ]);
  stroke(pen, colour, 5);
}

function diseaseCell({ view, language }: Scene, colour: Colour): Cell {
  const { picture } = LANGUAGES[language];
  const [isGone, hasCure, isStrain] = [isEradicated(view, colour), isCured(view, colour), view.strain === colour];
  const uncured = isStrain ? picture.virulent : picture.cubesLeft;
  const cured = isGone ? picture.eradicated : picture.cured;
  const figure = String(supplyOf(view, colour));
  const adorn = (pen: Pen, { x, y }: Point): void => {
    const at = { x: x + 19, y };
    if (isStrain) drawBurst(pen, at, 54);
    drawShape(pen, colour, at, isStrain ? 32 : 40, COMMON.paper);
    if (isGone) {
      traceLine(
        pen,
        [-19, 19].map((step) => ({ x: at.x + step, y: y - step })),
      );
      stroke(pen, pen.theme.strip, 11);
      stroke(pen, COMMON.teamBright, 5);
    }
    if (!hasCure) return;
    const seal = { x: x + 72 + widthOf(figure, FIGURE), y };
    traceCircle(pen, seal, 17);
    fill(pen, COMMON.teamBright);
    drawTick(pen, seal, COMMON.ink);
  };
  return {
    caption: hasCure ? cured : uncured,
    ...((hasCure || isStrain) && { captionColour: hasCure ? COMMON.teamBright : COMMON.alarmLight }),
    figure,
    isUrgent: supplyOf(view, colour) <= WARN_AT.cubes,
    share: 1,
    indent: 50,
    state: [colour, isStrain],
    adorn,
  };
}

function trackCells(scene: Scene): Cell[] {
  const { view } = scene;
  const { picture } = LANGUAGES[scene.language];
  const left = turnsLeft(view);
  const last: Cell =
    view.status === 'playing'
      ? { caption: picture.turnsLeft, figure: String(left), isUrgent: left <= WARN_AT.turns, share: 1 }
      : { caption: picture.turn(view.turn), figure: picture[view.status], isUrgent: view.status === 'lost', share: 1 };
  return [outbreakCell(scene), { caption: picture.rate, figure: String(infectionRate(view)), share: 1 }, last];
}

function drawCell(pen: Pen, cell: Cell, { x: left, y: top }: Point, outerWidth: number): void {
  const { caption, captionColour = COMMON.stripText, figure, isUrgent, indent = 0, adorn } = cell;
  const [x, width] = [left + PADDING, outerWidth - 2 * PADDING];
  pen.fillStyle = isUrgent ? COMMON.urgent : pen.theme.strip;
  pen.fillRect(Math.round(left), top, Math.ceil(outerWidth) + 1, STRIP_ROW);
  pen.fillStyle = COMMON.stripLine;
  if (left > 0) pen.fillRect(Math.round(left), top + 12, 2, STRIP_ROW - 24);
  const captionFont = fitting(caption, captionColour === COMMON.stripText ? medium(24) : bold(24), width);
  write(pen, caption, { x, y: top + 18 }, { font: captionFont, colour: captionColour, align: 'left' });
  const font = fitting(figure, FIGURE, width - indent);
  write(pen, figure, { x: x + indent, y: top + 56 }, { font, colour: COMMON.paper, align: 'left' });
  adorn?.(pen, { x, y: top + 56 }, width);
}

const sharesOf = (cells: readonly Cell[]): number => cells.reduce((sum, { share }) => sum + share, 0);

function rowParts(cells: readonly Cell[], top: number, rowWidth: number): Part[] {
  const unit = rowWidth / sharesOf(cells);
  return cells.map((cell, index) => {
    const [corner, width] = [{ x: unit * sharesOf(cells.slice(0, index)), y: top }, unit * cell.share];
    const box = { x: corner.x + width / 2, y: top + STRIP_ROW / 2, width, height: STRIP_ROW };
    return { key: ['strip', cell, box], at: ORIGIN, box, draw: (pen) => drawCell(pen, cell, corner, width) };
  });
}

/** Outbreaks, rate, turns left, and each disease's supply and cure: in one row, or in two on a close-up. */
export function stripParts(scene: Scene, camera: Camera): Part[] {
  const groups = scene.title
    ? [[{ caption: LANGUAGES[scene.language].campaign.chronicle, figure: scene.title, share: 1 }]]
    : [trackCells(scene), scene.view.colours.map((colour) => diseaseCell(scene, colour))];
  const rows = camera.height - camera.map.height > STRIP_ROW ? groups : [groups.flat()];
  return rows.flatMap((cells, row) => rowParts(cells, row * STRIP_ROW, camera.width));
}
