export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `x` and `y` are its centre. */
export interface Box extends Point, Size {}

export type Segment = readonly [Point, Point];

export const ORIGIN: Point = { x: 0, y: 0 };

/** The smallest box that has `room` around each of the points. */
export function boxAround(points: readonly Point[], room: number): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left + 2 * room,
    height: bottom - top + 2 * room,
  };
}

export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

export const overlap = (a: Box, b: Box, gap = 0): boolean =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 + gap && Math.abs(a.y - b.y) < (a.height + b.height) / 2 + gap;

export const contains = (outer: Box, inner: Box): boolean =>
  Math.abs(outer.x - inner.x) <= (outer.width - inner.width) / 2 &&
  Math.abs(outer.y - inner.y) <= (outer.height - inner.height) / 2;

/** The point of a box that is nearest to another. */
export const nearestIn = (box: Box, { x, y }: Point): Point => ({
  x: clamp(x, box.x - box.width / 2, box.x + box.width / 2),
  y: clamp(y, box.y - box.height / 2, box.y + box.height / 2),
});

export function towards(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function crosses(segment: Segment, box: Box): boolean {
  const { 0: a, 1: b } = segment;
  const dx = (b.x - a.x) / 2;
  const dy = (b.y - a.y) / 2;
  const x = a.x + dx - box.x;
  const y = a.y + dy - box.y;
  return (
    Math.abs(x) < box.width / 2 + Math.abs(dx) &&
    Math.abs(y) < box.height / 2 + Math.abs(dy) &&
    Math.abs(x * dy - y * dx) < (box.width * Math.abs(dy) + box.height * Math.abs(dx)) / 2
  );
}

/** Where a segment that starts inside a box leaves it, or its end if it never does. */
export function leaving([a, b]: Segment, box: Box): Point {
  const shareAlong = (from: number, to: number, centre: number, length: number): number =>
    to === from ? 1 : (centre + (Math.sign(to - from) * length) / 2 - from) / (to - from);
  const share = Math.min(1, shareAlong(a.x, b.x, box.x, box.width), shareAlong(a.y, b.y, box.y, box.height));
  return towards(a, b, share * distance(a, b));
}
