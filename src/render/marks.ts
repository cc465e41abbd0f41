import { type PublicView, playerAt, type Seat } from '../engine/index.js';
import { gapBetween } from './arrange.js';
import { type Box, distance, nearestIn, type Point, towards } from './geometry.js';
import type { Piece } from './layout.js';
import { bold, fill, type Pen, stroke, traceCircle, traceLine, tracePlate, write } from './pen.js';
import { BADGE_SIZES, type Look, TAG_ICON, type Tone } from './pieces.js';
import { drawBadge, drawBurst, drawShape, drawStation, drawThree } from './shapes.js';
import { drawSign } from './signs.js';
import { THEME } from './theme.js';

type LookOf<Kind> = Extract<Look, { kind: Kind }>;

const TONES: Readonly<Record<Tone, { fill: string; rim: string; text: string }>> = {
  new: { fill: THEME.alarmLight, rim: THEME.alarm, text: THEME.ink },
  plan: { fill: THEME.plan, rim: THEME.paper, text: THEME.paper },
  risk: { fill: THEME.paper, rim: THEME.ink, text: THEME.ink },
  'high-risk': { fill: THEME.ink, rim: THEME.alarm, text: THEME.alarmLight },
};

/** A label further than this from its city is joined to it by a line. */
const LOOSE = 12;

/** The pawn whose turn it is is solid, and the others are hollow. */
export function drawPawn(pen: Pen, view: PublicView, seat: Seat, at: Point, size: number): void {
  const isActive = view.status === 'playing' && seat === view.active;
  traceCircle(pen, at, size / 2);
  fill(pen, THEME.paper);
  traceCircle(pen, at, size * 0.41);
  fill(pen, isActive ? THEME.team : THEME.paper);
  stroke(pen, THEME.team, size * 0.11);
  drawSign(pen, playerAt(view, seat).role, at, size * 0.52, isActive ? THEME.paper : THEME.team);
}

function drawSeatNumber(pen: Pen, seat: Seat, { x, y, width }: Box): void {
  const radius = width * 0.19;
  const at = { x: x + width / 2 - radius, y: y - width / 2 + radius };
  traceCircle(pen, at, radius - 1);
  fill(pen, THEME.ink);
  stroke(pen, THEME.paper, 2);
  write(pen, String(seat + 1), at, { font: bold(Math.round(radius * 1.6)), colour: THEME.paper });
}

function drawAim(pen: Pen, { x, y, width }: Box): void {
  const [far, near] = [width / 2 - 3, width / 2 - 18];
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) {
      const corner = { x: x + across * far, y: y + down * far };
      traceLine(pen, [{ ...corner, x: x + across * near }, corner, { ...corner, y: y + down * near }]);
      stroke(pen, THEME.plan, 6);
    }
  }
}

function drawCity(pen: Pen, { colour, count, hasOutbreak, isAim }: LookOf<'city'>, box: Box): void {
  const size = Math.min(BADGE_SIZES[count] ?? box.width, box.width * (hasOutbreak ? 0.72 : 1));
  if (hasOutbreak) drawBurst(pen, box, box.width);
  if (count === 0) drawShape(pen, colour, box, size, THEME.quiet);
  else if (count === 3 && !hasOutbreak) drawThree(pen, colour, box, size);
  else drawBadge(pen, colour, count, box, size);
  if (isAim) drawAim(pen, box);
}

function writeLines(pen: Pen, { lines, font }: LookOf<'name' | 'exit'>, box: Box, colour: string, halo?: string): void {
  for (const [row, line] of lines.entries()) {
    const y = box.y + (row - (lines.length - 1) / 2 - 0.06) * font.size;
    write(pen, line, { x: box.x, y }, { font, colour, ...(halo && { halo }) });
  }
}

function drawTag(pen: Pen, { text, tone, font, colour }: LookOf<'tag'>, box: Box): void {
  const { x, y, width } = box;
  tracePlate(pen, box);
  fill(pen, TONES[tone].fill);
  stroke(pen, TONES[tone].rim, 2);
  write(pen, text, { x: colour ? x - TAG_ICON / 2 : x, y }, { font, colour: TONES[tone].text });
  if (colour) drawShape(pen, colour, { x: x + width / 2 - TAG_ICON / 2 - 5, y }, TAG_ICON - 2);
}

export function drawPiece(pen: Pen, view: PublicView, { look, box }: Piece): void {
  switch (look.kind) {
    case 'city':
      drawCity(pen, look, box);
      break;
    case 'cubes':
      drawBadge(pen, look.colour, look.count, box, box.width);
      break;
    case 'station':
      drawStation(pen, box, box.width);
      break;
    case 'pawn':
      drawPawn(pen, view, look.seat, box, box.width);
      drawSeatNumber(pen, look.seat, box);
      break;
    case 'name':
      writeLines(pen, look, box, look.font.weight === 'Bold' ? THEME.ink : THEME.quiet, THEME.land);
      break;
    case 'exit':
      tracePlate(pen, box);
      fill(pen, THEME.exit);
      writeLines(pen, look, box, THEME.paper);
      break;
    case 'tag':
      drawTag(pen, look, box);
      break;
  }
}

/** Joins a piece to its city, underneath all pieces. A pawn's tether is the point of its pin. */
export function drawTether(pen: Pen, { look, box, anchor }: Piece): void {
  if (look.kind === 'city') return;
  if (look.kind === 'pawn') {
    const spread = Math.min(box.width * 0.3, 1500 / distance(box, anchor));
    const along = towards(box, anchor, spread);
    const [dx, dy] = [along.x - box.x, along.y - box.y];
    traceLine(pen, [{ x: box.x + dy, y: box.y - dx }, anchor, { x: box.x - dy, y: box.y + dx }]);
    fill(pen, THEME.team);
    stroke(pen, THEME.team, 4);
  } else if (look.kind === 'cubes' || look.kind === 'station') {
    traceLine(pen, [box, anchor]);
    stroke(pen, look.kind === 'station' ? THEME.team : THEME.ink, 6);
  } else if (look.kind === 'tag') {
    traceLine(pen, [box, anchor]);
    stroke(pen, look.tone === 'plan' ? THEME.plan : TONES[look.tone].rim, 3);
  } else if (gapBetween(box, anchor) > LOOSE) {
    traceLine(pen, [nearestIn(box, anchor), anchor]);
    pen.setLineDash([1, 6]);
    stroke(pen, THEME.ink, 3);
    pen.setLineDash([]);
  }
}
