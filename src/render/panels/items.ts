import type { Colour, PublicView, Seat } from '../../engine/index.js';
import type { Box, Point } from '../geometry.js';
import { drawPawn } from '../pawns.js';
import { type Font, fill, type Pen, stroke, tracePlate, widthOf, write } from '../pen.js';
import { drawHollow, drawShape } from '../shapes.js';
import { drawSign } from '../signs.js';

/** One thing in a panel below the map, drawn inside its box. Only a band or a plate may lie under another. */
export type Item = { readonly box: Box } & Readonly<
  | { kind: 'band'; colour: string }
  | { kind: 'plate'; colour: string; rim?: string }
  | { kind: 'text'; text: string; font: Font; colour: string }
  | { kind: 'shape'; colour: Colour; isHollow?: boolean }
  | { kind: 'sign'; sign: string }
  | { kind: 'pawn'; seat: Seat }
>;

/** What is left of the panels' width is for cards. */
export const HEADINGS_WIDTH = 306;
export const MARGIN = 12;

/** A box given by the middle of its left edge. */
export const boxFrom = ({ x, y }: Point, width: number, height: number): Box => ({
  x: x + width / 2,
  y,
  width,
  height,
});

export const textFrom = (start: Point, text: string, font: Font, colour: string): Item => ({
  kind: 'text',
  text,
  font,
  colour,
  box: boxFrom(start, widthOf(text, font), font.size),
});

export function drawItem(pen: Pen, view: PublicView, item: Item): void {
  const { box } = item;
  switch (item.kind) {
    case 'band':
      pen.fillStyle = item.colour;
      pen.fillRect(box.x - box.width / 2, box.y - box.height / 2, box.width, box.height);
      break;
    case 'plate':
      tracePlate(pen, box);
      fill(pen, item.colour);
      if (item.rim) stroke(pen, item.rim, 2.5);
      break;
    case 'text':
      write(pen, item.text, box, item);
      break;
    case 'shape':
      if (item.isHollow) drawHollow(pen, item.colour, 0, box, box.width);
      else drawShape(pen, item.colour, box, box.width, pen.theme.quiet);
      break;
    case 'sign':
      drawSign(pen, item.sign, box, box.width * 0.9, pen.theme.quiet);
      break;
    case 'pawn':
      drawPawn(pen, view, item.seat, box, box.width);
      break;
  }
}
