import {
  type City,
  COLLAPSING,
  convoyRoute,
  type PublicView,
  panicIn,
  RIOTING,
  structuresIn,
} from '../engine/index.js';
import type { Box } from './geometry.js';
import type { Look, PieceRequest } from './look.js';
import { objectiveCities } from './objectives.js';
import { bold, fill, type Pen, stroke, tracePlate, write } from './pen.js';
import { drawSign } from './signs.js';
import { COMMON } from './theme.js';

export type LegacyLook = Extract<Look, { kind: 'panic' | 'structure' | 'objective' | 'leak' | 'convoy' }>;

export const PANIC_ASPECT = 1.5;

/** A flame and a figure on a plate, a shape that no disease has. Panic that changes a rule is larger. */
const alarm = (level: number): PieceRequest => ({
  forms: (level >= RIOTING ? [44, 34] : [30]).map((height, smaller) => ({
    look: { kind: 'panic', level },
    width: height * PANIC_ASPECT,
    height,
    cost: 24 * smaller,
  })),
  side: -Math.PI / 2,
  weight: 3.2,
});

const tile = (look: LegacyLook): PieceRequest => ({
  forms: [50, 42].map((size, smaller) => ({ look, width: size, height: size, cost: 16 * smaller })),
  side: Math.PI,
  weight: 3.4,
});

/** What a Legacy game adds beside a city. */
export const legacyRequests = (view: PublicView, city: City): PieceRequest[] => [
  ...(panicIn(view, city) > 0 ? [alarm(panicIn(view, city))] : []),
  ...structuresIn(view, city).map((structure) => tile({ kind: 'structure', structure })),
  ...(view.leaks.includes(city) ? [tile({ kind: 'leak' })] : []),
  ...(convoyRoute(view)[0] === city ? [tile({ kind: 'convoy' })] : []),
  ...(objectiveCities(view).includes(city) ? [tile({ kind: 'objective' })] : []),
];

function drawPanic(pen: Pen, level: number, box: Box): void {
  const { land, paper, panic, quiet } = pen.theme;
  // Only the worst panic is solid, or a late month would drown its 3s in plates.
  const [ground, ink] =
    level >= COLLAPSING ? [COMMON.urgent, COMMON.paper] : level >= RIOTING ? [paper, panic] : [land, quiet];
  tracePlate(pen, box);
  fill(pen, ground);
  stroke(pen, level >= RIOTING ? panic : quiet, level >= RIOTING ? 2 : 1);
  const { x, y, height } = box;
  drawSign(pen, 'panic', { x: x - height * 0.3, y }, height * 0.72, ink);
  write(pen, String(level), { x: x + height * 0.33, y }, { font: bold(Math.round(height * 0.95)), colour: ink });
}

const TILES = {
  structure: { ground: COMMON.teamBright, ink: COMMON.ink },
  objective: { ground: COMMON.team, ink: COMMON.paper },
  convoy: { ground: COMMON.paper, ink: COMMON.team },
  leak: { ground: COMMON.alarmLight, ink: COMMON.ink },
} as const;

export function drawLegacyPiece(pen: Pen, look: LegacyLook, box: Box): void {
  if (look.kind === 'panic') {
    drawPanic(pen, look.level, box);
    return;
  }
  const { ground, ink } = TILES[look.kind];
  tracePlate(pen, box);
  fill(pen, ground);
  stroke(pen, pen.theme.ink, 2);
  drawSign(pen, look.kind === 'structure' ? look.structure : look.kind, box, box.width * 0.7, ink);
}
