import { type City, neighbours, type Seat } from '../engine/index.js';
import { type Camera, linkSegments, placeOf, STRIP_ROW } from './camera.js';
import { distance, type Point, type Segment, towards } from './geometry.js';
import { paintOf } from './pawns.js';
import { fill, type Pen, stroke, traceLine } from './pen.js';
import { planSteps } from './plan.js';
import type { Scene } from './scene.js';
import { COMMON } from './theme.js';

/** They differ in their dashes as well as in colour. */
const STYLES = {
  path: { width: 8, dashes: [0, 18] },
  spread: { width: 9, dashes: [] },
  plan: { width: 8, dashes: [14, 15] },
} as const;

/** An arrow from one city to another. */
export interface Trail {
  readonly style: keyof typeof STYLES;
  readonly segments: readonly Segment[];
  /** Whose path it is. */
  readonly pawn?: Seat;
}

const HEAD = 24;
const ARC_SEGMENTS = 16;

/** A flight bows, so that it is not taken for a link. */
function arc(from: Point, to: Point): Segment[] {
  const bow = Math.min(0.2, STRIP_ROW / distance(from, to) / 0.75);
  const pointAt = (step: number): Point => {
    const share = step / ARC_SEGMENTS;
    const lift = 2 * share * (1 - share) * bow;
    return {
      x: from.x + (to.x - from.x) * share + (to.y - from.y) * lift,
      y: from.y + (to.y - from.y) * share - (to.x - from.x) * lift,
    };
  };
  return Array.from({ length: ARC_SEGMENTS }, (_, step) => [pointAt(step), pointAt(step + 1)]);
}

/** Stops short of the mark that it points to. */
function shortened(segments: readonly Segment[], end: Point, clearance: number): Segment[] {
  const kept = segments.filter(([start]) => distance(start, end) > clearance + 1);
  const last = kept.pop();
  return last ? [...kept, [last[0], towards(end, last[0], clearance)]] : [];
}

export function trailsOf(scene: Scene, camera: Camera, radii: ReadonlyMap<City, number>): Trail[] {
  const trail = (style: Trail['style'], from: City, to: City): Trail => {
    const end = placeOf(camera, to);
    const isLink = neighbours(scene.view, from).includes(to);
    const whole = isLink ? linkSegments(camera, from, to) : arc(placeOf(camera, from), end);
    return { style, segments: shortened(whole, end, (radii.get(to) ?? 0) + 4) };
  };
  return [
    ...scene.changes.flatMap((fact) => {
      if (fact.kind === 'moved') return [{ ...trail('path', fact.from, fact.to), pawn: fact.pawn }];
      if (fact.kind !== 'outbreak') return [];
      const chained = fact.from ? [trail('spread', fact.from, fact.city)] : [];
      return [...chained, ...fact.spread.map((city) => trail('spread', fact.city, city))];
    }),
    ...planSteps(scene).flatMap((step) => (step.kind === 'move' ? [trail('plan', step.from, step.city)] : [])),
  ];
}

export function drawTrail(pen: Pen, { style, segments, pawn }: Trail): void {
  const last = segments.at(-1);
  if (!last) return;
  const { width, dashes } = STYLES[style];
  const { ink, paper, team } = pen.theme;
  const colour = pawn === undefined ? (style === 'plan' ? team : COMMON.alarm) : paintOf(pawn).fill;
  // A path's dots are rimmed one by one, since a seat's colour may be as pale or as dark as the land.
  const [rim, rimWidth] = pawn === undefined ? [paper, 5] : [ink, 3];
  const tip = last[1];
  const neck = towards(tip, last[0], HEAD);
  pen.beginPath();
  let at: Point | undefined;
  for (const [start, end] of shortened(segments, tip, HEAD)) {
    if (!at || distance(at, start) > 1) pen.moveTo(start.x, start.y);
    pen.lineTo(end.x, end.y);
    at = end;
  }
  if (pawn !== undefined) pen.setLineDash([...dashes]);
  stroke(pen, rim, width + rimWidth);
  pen.setLineDash([...dashes]);
  stroke(pen, colour, width);
  pen.setLineDash([]);
  const wing = (sign: number): Point => ({
    x: neck.x + sign * 0.6 * (tip.y - neck.y),
    y: neck.y - sign * 0.6 * (tip.x - neck.x),
  });
  traceLine(pen, [wing(1), tip, wing(-1)]);
  pen.closePath();
  stroke(pen, rim, rimWidth);
  fill(pen, colour);
}
