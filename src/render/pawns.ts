import { type PublicView, playerAt, type Seat } from '../engine/index.js';
import { seatSign } from '../text/index.js';
import type { Point } from './geometry.js';
import { fill, type Pen, stroke, traceCircle } from './pen.js';
import { drawSign } from './signs.js';
import { type Paint, SEATS } from './theme.js';

export const paintOf = (seat: Seat): Paint => SEATS[seatSign(seat)];

export const isToPlay = (view: PublicView, seat: Seat): boolean => view.status === 'playing' && seat === view.active;

/** The seat's colour and sign, with the role's sign in a corner. The pawn to play has a second outline. */
export function drawPawn(pen: Pen, view: PublicView, seat: Seat, at: Point, size: number): void {
  const { ink, paper } = pen.theme;
  const paint = paintOf(seat);
  const rings = isToPlay(view, seat) ? [ink, paper, ink] : [ink];
  const width = size * 0.048;
  for (const [index, colour] of [...rings, paint.fill].entries()) {
    traceCircle(pen, at, size / 2 - index * width);
    fill(pen, colour);
  }
  drawSign(pen, seatSign(seat), at, (size - 2 * rings.length * width) * 0.66, paint.text);

  const radius = size * 0.18;
  const corner = { x: at.x + size / 2 - radius, y: at.y + size / 2 - radius };
  traceCircle(pen, corner, radius);
  fill(pen, ink);
  drawSign(pen, playerAt(view, seat).role, corner, radius * 1.3, paper);
}

/** How wide the mark of a held card is, beside its height. */
export const CARD_ASPECT = 0.88;

/** A small card in a seat's colour. It is not round, so that it is not taken for the pawn. */
export function drawHeldCard(pen: Pen, seat: Seat, at: Point, height: number): void {
  const paint = paintOf(seat);
  const width = height * CARD_ASPECT;
  pen.beginPath();
  pen.roundRect(at.x - width / 2 + 1, at.y - height / 2 + 1, width - 2, height - 2, 5);
  fill(pen, paint.fill);
  stroke(pen, pen.theme.quiet, 1.5);
  drawSign(pen, seatSign(seat), at, width * 0.76, paint.text);
}
