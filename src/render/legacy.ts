import { type City, COLLAPSING, type PublicView, panicIn, RIOTING, structuresIn } from '../engine/index.js';
import type { Box } from './geometry.js';
import { objectiveCities } from './objectives.js';
import { fill, type Pen, stroke, traceLine, tracePlate } from './pen.js';
import type { Look, Want } from './pieces.js';
import { drawSign } from './signs.js';
import { THEME } from './theme.js';

export type LegacyLook = Extract<Look, { kind: 'panic' | 'structure' | 'objective' }>;

const BARRIER = { stripe: 15, ends: 12, height: 30 };

/** Stripes and not a digit, so that panic is never taken for cubes. */
function barrier(level: number): Want {
  const size = { width: level * BARRIER.stripe + BARRIER.ends, height: BARRIER.height };
  return { forms: [{ look: { kind: 'panic', level }, ...size, cost: 0 }], side: -Math.PI / 2, weight: 3.2 };
}

const tile = (look: LegacyLook): Want => ({
  forms: [50, 42].map((size, smaller) => ({ look, width: size, height: size, cost: 16 * smaller })),
  side: Math.PI,
  weight: 3.4,
});

/** What a Legacy game adds beside a city. */
export const legacyWants = (view: PublicView, city: City): Want[] => [
  ...(panicIn(view, city) > 0 ? [barrier(panicIn(view, city))] : []),
  ...structuresIn(view, city).map((structure) => tile({ kind: 'structure', structure })),
  ...(objectiveCities(view).includes(city) ? [tile({ kind: 'objective' })] : []),
];

function drawBarrier(pen: Pen, level: number, box: Box): void {
  const [ground, stripes] =
    level >= COLLAPSING
      ? [THEME.ink, THEME.alarmLight]
      : level >= RIOTING
        ? [THEME.alarm, THEME.paper]
        : [THEME.paper, THEME.alarm];
  tracePlate(pen, box);
  fill(pen, ground);
  stroke(pen, level >= RIOTING ? THEME.ink : THEME.alarm, 2);
  for (let stripe = 0; stripe < level; stripe += 1) {
    const x = box.x + (stripe - (level - 1) / 2) * BARRIER.stripe;
    const reach = box.height / 2 - 8;
    traceLine(pen, [
      { x: x - 2, y: box.y + reach },
      { x: x + 2, y: box.y - reach },
    ]);
    stroke(pen, stripes, 7);
  }
}

export function drawLegacyPiece(pen: Pen, look: LegacyLook, box: Box): void {
  if (look.kind === 'panic') {
    drawBarrier(pen, look.level, box);
    return;
  }
  const isGoal = look.kind === 'objective';
  tracePlate(pen, box);
  fill(pen, isGoal ? THEME.plan : THEME.teamBright);
  stroke(pen, THEME.ink, 2);
  drawSign(pen, isGoal ? look.kind : look.structure, box, box.width * 0.7, isGoal ? THEME.paper : THEME.ink);
}
