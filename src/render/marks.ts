import { type PublicView, playerAt, type Seat } from '../engine/index.js';
import { gapBetween } from './arrange.js';
import { type Box, distance, nearestIn, type Point, towards } from './geometry.js';
import { drawLegacyPiece } from './legacy.js';
import type { Look, Piece, Tone } from './look.js';
import { bold, fill, type Pen, stroke, traceCircle, traceLine, tracePlate, write } from './pen.js';
import { BADGE_SIZES, TAG_ICON } from './pieces.js';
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

/** The pawn whose turn it is is light, and the others are dark. */
export function drawPawn(pen: Pen, view: PublicView, seat: Seat, at: Point, size: number): void {
  const isActive = view.status === 'playing' && seat === view.active;
  traceCircle(pen, at, size / 2);
  fill(pen, THEME.ink);
  traceCircle(pen, at, size * 0.45);
  fill(pen, isActive ? THEME.teamBright : THEME.team);
  drawSign(pen, playerAt(view, seat).role, at, size * 0.56, isActive ? THEME.ink : THEME.paper);
}

function drawSeatNumber(pen: Pen, seat: Seat, { x, y }: Point, size: number): void {
  const radius = size * 0.19;
  const at = { x: x + size / 2 - radius, y: y - size / 2 + radius };
  traceCircle(pen, at, radius - 1);
  fill(pen, THEME.paper);
  stroke(pen, THEME.ink, 2);
  write(pen, String(seat + 1), at, { font: bold(Math.round(radius * 1.6)), colour: THEME.ink });
}

function drawPawns(pen: Pen, view: PublicView, { rows, size }: LookOf<'pawns'>, box: Box): void {
  pen.beginPath();
  pen.roundRect(box.x - box.width / 2, box.y - box.height / 2, box.width, box.height, size / 2);
  fill(pen, THEME.team);
  for (const [row, seats] of rows.entries()) {
    for (const [column, seat] of seats.entries()) {
      const at = {
        x: box.x + (column - (seats.length - 1) / 2) * size,
        y: box.y + (row - (rows.length - 1) / 2) * size,
      };
      drawPawn(pen, view, seat, at, size);
      drawSeatNumber(pen, seat, at, size);
    }
  }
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
  const size = Math.min(BADGE_SIZES[count] ?? box.width, box.width * (hasOutbreak ? 0.76 : 1));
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
    case 'panic':
    case 'structure':
    case 'objective':
      drawLegacyPiece(pen, look, box);
      break;
    case 'pawns':
      drawPawns(pen, view, look, box);
      break;
    case 'name':
      writeLines(pen, look, box, look.font.weight === 'Bold' ? THEME.ink : THEME.quiet, THEME.land);
      break;
    case 'exit':
      tracePlate(pen, box);
      fill(pen, THEME.panel);
      stroke(pen, THEME.link, 2);
      writeLines(pen, look, box, THEME.quiet);
      break;
    case 'tag':
      drawTag(pen, look, box);
      break;
  }
}

/** Joins a piece to its city, underneath all pieces. A pawn's tether is the point of its pin. */
export function drawTether(pen: Pen, { look, box, anchor }: Piece): void {
  if (look.kind === 'city') return;
  if (look.kind === 'pawns') {
    const head = nearestIn({ ...box, width: box.width - look.size, height: box.height - look.size }, anchor);
    const along = towards(head, anchor, Math.min(look.size * 0.42, 1500 / distance(head, anchor)));
    const [dx, dy] = [along.x - head.x, along.y - head.y];
    traceLine(pen, [{ x: head.x + dy, y: head.y - dx }, anchor, { x: head.x - dy, y: head.y + dx }]);
    fill(pen, THEME.team);
    stroke(pen, THEME.ink, 2.5);
  } else if (look.kind === 'cubes' || look.kind === 'station') {
    traceLine(pen, [box, anchor]);
    stroke(pen, look.kind === 'station' ? THEME.team : THEME.ink, 6);
  } else if (look.kind === 'panic' || look.kind === 'structure' || look.kind === 'objective') {
    traceLine(pen, [box, anchor]);
    stroke(pen, { panic: THEME.urgent, structure: THEME.team, objective: THEME.plan }[look.kind], 5);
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
