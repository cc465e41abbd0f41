import type { PublicView } from '../engine/index.js';
import { gapBetween } from './arrange.js';
import { type Box, distance, nearestIn, towards } from './geometry.js';
import { drawLegacyPiece } from './legacy.js';
import type { Look, Piece, Tone } from './look.js';
import { drawHeldCard, drawPawn } from './pawns.js';
import { fill, type Pen, stroke, traceLine, tracePlate, write } from './pen.js';
import { badgeSize, HELD_CARD, HELD_INDENT, TAG_ICON } from './pieces.js';
import {
  drawBadge,
  drawBurst,
  drawHollow,
  drawShape,
  drawStation,
  drawThree,
  drawUnderline,
  UNDERLINE,
} from './shapes.js';
import { COMMON, type Paint, type Theme } from './theme.js';

type LookOf<Kind> = Extract<Look, { kind: Kind }>;

const tonesIn = ({ ink, paper }: Theme): Readonly<Record<Tone, Paint & { readonly rim: string }>> => ({
  new: { fill: COMMON.alarmLight, rim: COMMON.alarm, text: COMMON.ink },
  plan: { fill: COMMON.team, rim: COMMON.paper, text: COMMON.paper },
  risk: { fill: paper, rim: ink, text: ink },
  'high-risk': { fill: ink, rim: COMMON.alarm, text: paper },
});

/** A label further than this from its city is joined to it by a line. */
const LOOSE = 12;

function drawPawns(pen: Pen, view: PublicView, { rows, size }: LookOf<'pawns'>, box: Box): void {
  pen.beginPath();
  pen.roundRect(box.x - box.width / 2, box.y - box.height / 2, box.width, box.height, size / 2);
  fill(pen, pen.theme.ink);
  for (const [row, seats] of rows.entries()) {
    for (const [column, seat] of seats.entries()) {
      const at = {
        x: box.x + (column - (seats.length - 1) / 2) * size,
        y: box.y + (row - (rows.length - 1) / 2) * size,
      };
      drawPawn(pen, view, seat, at, size);
    }
  }
}

function drawAim(pen: Pen, { x, y, width }: Box): void {
  const [far, near] = [width / 2 - 3, width / 2 - 18];
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) {
      const corner = { x: x + across * far, y: y + down * far };
      traceLine(pen, [{ ...corner, x: x + across * near }, corner, { ...corner, y: y + down * near }]);
      stroke(pen, pen.theme.team, 6);
    }
  }
}

function drawCity(pen: Pen, { colour, count, hasOutbreak, isAim, isRemoved }: LookOf<'city'>, box: Box): void {
  const size = Math.min(badgeSize(count, isRemoved), box.width * (hasOutbreak ? 0.76 : 1));
  if (hasOutbreak) drawBurst(pen, box, box.width);
  if (isRemoved) drawHollow(pen, colour, count, box, size);
  else if (count === 0) drawShape(pen, colour, box, size, pen.theme.quiet);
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

function drawName(pen: Pen, look: LookOf<'name'>, box: Box): void {
  const { ink, quiet, land } = pen.theme;
  const { holder, isNextUp, font } = look;
  const indent = holder === null ? 0 : HELD_INDENT;
  const text = { ...box, x: box.x + indent / 2, width: box.width - indent };
  const lift = isNextUp ? UNDERLINE / 2 : 0;
  writeLines(pen, look, { ...text, y: text.y - lift }, isNextUp || font.weight === 'Bold' ? ink : quiet, land);
  if (isNextUp) {
    const y = text.y + (look.lines.length * font.size) / 2;
    drawUnderline(pen, { ...text, y, width: text.width - 8, height: UNDERLINE });
  }
  if (holder !== null) drawHeldCard(pen, holder, { x: box.x - (box.width - indent) / 2, y: box.y }, HELD_CARD);
}

function drawTag(pen: Pen, { text, tone, font, colour }: LookOf<'tag'>, box: Box): void {
  const { x, y, width } = box;
  const paint = tonesIn(pen.theme)[tone];
  tracePlate(pen, box);
  fill(pen, paint.fill);
  stroke(pen, paint.rim, 2);
  write(pen, text, { x: colour ? x - TAG_ICON / 2 : x, y }, { font, colour: paint.text });
  if (colour) drawShape(pen, colour, { x: x + width / 2 - TAG_ICON / 2 - 5, y }, TAG_ICON - 2, COMMON.ink);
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
    case 'leak':
    case 'convoy':
      drawLegacyPiece(pen, look, box);
      break;
    case 'pawns':
      drawPawns(pen, view, look, box);
      break;
    case 'name':
      drawName(pen, look, box);
      break;
    case 'exit':
      tracePlate(pen, box);
      fill(pen, pen.theme.panel);
      stroke(pen, pen.theme.link, 2);
      writeLines(pen, look, box, pen.theme.quiet);
      break;
    case 'tag':
      drawTag(pen, look, box);
      break;
  }
}

export const hasTether = ({ look, box, anchor }: Piece): boolean =>
  look.kind === 'name' || look.kind === 'exit' ? gapBetween(box, anchor) > LOOSE : look.kind !== 'city';

/** Joins a piece to its city, underneath all pieces. A pawn's tether is the point of its pin. */
export function drawTether(pen: Pen, { look, box, anchor }: Piece): void {
  if (look.kind === 'pawns') {
    const head = nearestIn({ ...box, width: box.width - look.size, height: box.height - look.size }, anchor);
    const along = towards(head, anchor, Math.min(look.size * 0.42, 1500 / distance(head, anchor)));
    const [dx, dy] = [along.x - head.x, along.y - head.y];
    traceLine(pen, [{ x: head.x + dy, y: head.y - dx }, anchor, { x: head.x - dy, y: head.y + dx }]);
    fill(pen, pen.theme.ink);
    stroke(pen, pen.theme.ink, 2.5);
  } else if (look.kind === 'cubes' || look.kind === 'station') {
    traceLine(pen, [box, anchor]);
    stroke(pen, look.kind === 'station' ? pen.theme.team : pen.theme.ink, 6);
  } else if (['panic', 'structure', 'objective', 'leak', 'convoy'].includes(look.kind)) {
    traceLine(pen, [box, anchor]);
    stroke(pen, look.kind === 'panic' ? pen.theme.panic : pen.theme.team, 4);
  } else if (look.kind === 'tag') {
    traceLine(pen, [box, anchor]);
    stroke(pen, look.tone === 'plan' ? pen.theme.team : tonesIn(pen.theme)[look.tone].rim, 3);
  } else {
    traceLine(pen, [nearestIn(box, anchor), anchor]);
    pen.setLineDash([1, 6]);
    stroke(pen, pen.theme.ink, 3);
    pen.setLineDash([]);
  }
}
