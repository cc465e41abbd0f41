import {
  type Box,
  clamp,
  contains,
  crosses,
  distance,
  nearestIn,
  overlap,
  type Point,
  type Segment,
  type Size,
} from './geometry.js';

/** One way to show a thing. `cost` is how far it would rather move than take this form. */
export interface Form<Look> extends Size {
  readonly look: Look;
  readonly cost: number;
}

/** Something that wants to sit beside an anchor. */
export interface Wish<Look> {
  readonly anchor: Box;
  readonly forms: readonly Form<Look>[];
  /** The side that it likes best, in radians clockwise from the east. */
  readonly side: number;
  /** How much its distance matters, beside that of others. */
  readonly weight: number;
  readonly sitsOnLine?: boolean;
}

export interface Spot<Look> {
  readonly look: Look;
  readonly box: Box;
  readonly cost: number;
}

export interface Ground {
  readonly bounds: Box;
  /** Never covered. */
  readonly fixed: readonly Box[];
  /** Better not covered. */
  readonly lines: readonly Segment[];
  /** Better not be nearer to one of these than to its own anchor. */
  readonly anchors: readonly Box[];
}

const GAP = 2;
const RINGS = [0, 9, 20, 34, 50, 70, 95, 125, 160, 200, 250, 310];
const SIDES = 24;
const COST = { radian: 3, corner: 5, line: 7, nearerToAnother: 45, worthImproving: 14 };
const EVICTIONS_TRIED = 14;

export const gapBetween = (a: Box, b: Box): number => distance(nearestIn(a, b), nearestIn(b, nearestIn(a, b)));

const grown = (box: Box, by: number): Box => ({ ...box, width: box.width + 2 * by, height: box.height + 2 * by });

/** The centre of a box that is `gap` away from the anchor on one side. Sliding along the edge covers the corners. */
function beside(anchor: Box, size: Size, angle: number, gap: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const longer = Math.max(Math.abs(cos), Math.abs(sin));
  return {
    x: Math.round(anchor.x + (cos / longer) * ((anchor.width + size.width) / 2 + GAP + 1) + cos * gap),
    y: Math.round(anchor.y + (sin / longer) * ((anchor.height + size.height) / 2 + GAP + 1) + sin * gap),
  };
}

/** The spots open to one wish, worked out ring by ring, since most find room in the first. */
class Options<Look> {
  readonly wish: Wish<Look>;
  readonly #ground: Ground;
  readonly #rings: Spot<Look>[][] = [];

  constructor(wish: Wish<Look>, ground: Ground) {
    this.wish = wish;
    this.#ground = ground;
  }

  /** Cheapest first. */
  ring(index: number): readonly Spot<Look>[] {
    this.#rings[index] ??= this.#survey(RINGS[index] ?? 0);
    return this.#rings[index];
  }

  best(taken: readonly Box[], limit = Number.POSITIVE_INFINITY): Spot<Look> | undefined {
    let best: Spot<Look> | undefined;
    for (const [index, gap] of RINGS.entries()) {
      const ceiling = best?.cost ?? limit;
      if (gap * this.wish.weight >= ceiling) break;
      const isFree = ({ box }: Spot<Look>): boolean => !taken.some((other) => overlap(box, other, GAP));
      best = this.ring(index).find((spot) => spot.cost < ceiling && isFree(spot)) ?? best;
    }
    return best;
  }

  #survey(gap: number): Spot<Look>[] {
    const { anchor, forms, side, weight, sitsOnLine } = this.wish;
    const { bounds } = this.#ground;
    const reach = grown(anchor, gap + Math.max(...forms.map(({ width }) => width)) + 60);
    const fixed = this.#ground.fixed.filter((box) => overlap(box, reach));
    const lines = sitsOnLine ? [] : this.#ground.lines.filter((line) => crosses(line, reach));
    const rivals = this.#ground.anchors.filter((box) => box !== anchor && overlap(box, reach));
    const spots: Spot<Look>[] = [];
    for (const { look, width, height, cost } of forms) {
      const [slackX, slackY] = [(bounds.width - width) / 2, (bounds.height - height) / 2];
      for (let step = 1 - SIDES / 2; step <= SIDES / 2; step += 1) {
        const turn = (step * 2 * Math.PI) / SIDES;
        const { x, y } = beside(anchor, { width, height }, side + turn, gap);
        const box = {
          x: clamp(x, bounds.x - slackX, bounds.x + slackX),
          y: clamp(y, bounds.y - slackY, bounds.y + slackY),
          width,
          height,
        };
        if (!contains(bounds, box) || fixed.some((other) => overlap(box, other, GAP))) continue;
        const away = distance(box, anchor);
        let price = cost + gap + COST.radian * Math.abs(turn) + COST.corner * Math.abs(Math.sin(2 * (side + turn)));
        for (const line of lines) if (crosses(line, box)) price += COST.line;
        for (const rival of rivals) if (distance(box, rival) < away) price += COST.nearerToAnother;
        spots.push({ look, box, cost: price * weight });
      }
    }
    return spots.sort((a, b) => a.cost - b.cost);
  }
}

type Seating<Look> = Map<Options<Look>, Spot<Look>>;

const boxesOf = <Look>(seating: Seating<Look>): Box[] => Array.from(seating.values(), ({ box }) => box);

/** Tries better spots for one wish by moving those in the way, and keeps the first change that lowers the total. */
function improve<Look>(seating: Seating<Look>, options: Options<Look>): void {
  const present = seating.get(options);
  if (!present || present.cost < COST.worthImproving * options.wish.weight) return;
  const better = [...options.ring(0), ...options.ring(1)].filter(({ cost }) => cost < present.cost);
  for (const spot of better.slice(0, EVICTIONS_TRIED)) {
    const others = [...seating].filter(([other]) => other !== options);
    const evicted = others.filter(([, { box }]) => overlap(box, spot.box, GAP));
    const taken = [spot.box, ...others.filter((entry) => !evicted.includes(entry)).map(([, { box }]) => box)];
    let budget = evicted.reduce((sum, [, { cost }]) => sum + cost, present.cost - spot.cost);
    const moves: Seating<Look> = new Map([[options, spot]]);
    for (const [other] of evicted) {
      const found = other.best(taken, budget);
      if (!found) break;
      budget -= found.cost;
      taken.push(found.box);
      moves.set(other, found);
    }
    if (moves.size <= evicted.length) continue;
    for (const [mover, found] of moves) seating.set(mover, found);
    return;
  }
}

/** A spot for each wish, none overlapping. Earlier wishes choose first; one that finds no room at all gets none. */
export function arrange<Look>(wishes: readonly Wish<Look>[], ground: Ground): (Spot<Look> | undefined)[] {
  const all = wishes.map((wish) => new Options(wish, ground));
  const seating: Seating<Look> = new Map();
  for (const options of all) {
    const spot = options.best(boxesOf(seating));
    if (spot) seating.set(options, spot);
  }
  for (const options of [...all, ...all]) improve(seating, options);
  return all.map((options) => seating.get(options));
}
