import {
  type Box,
  clamp,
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

/** A request for a spot beside an anchor. */
export interface SpotRequest<Look> {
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
const RINGS = [0, 9, 20, 34, 50, 70, 95, 125, 160, 200, 250, 310, 380, 460, 550, 650];
/** Away from the favourite side, in radians. */
const TURNS = Array.from({ length: 24 }, (_, step) => ((step - 11) * Math.PI) / 12);
const COST = { radian: 3, corner: 0.15, line: 7, nearerToAnother: 45, behindAnother: 150, worthImproving: 14 };
const EVICTIONS_TRIED = 14;

export const gapBetween = (a: Box, b: Box): number => distance(nearestIn(a, b), nearestIn(b, nearestIn(a, b)));

const grown = ({ x, y, width, height }: Box, across: number, down: number): Box => ({
  x,
  y,
  width: width + 2 * across,
  height: height + 2 * down,
});

function hitsAny(box: Box, others: readonly Box[]): boolean {
  for (const other of others) if (overlap(box, other, GAP)) return true;
  return false;
}

/** A box `gap` away from the anchor in one direction, pushed back within bounds. */
function beside(anchor: Box, { width, height }: Size, { x: cos, y: sin }: Point, gap: number, bounds: Box): Box {
  const longer = Math.max(Math.abs(cos), Math.abs(sin));
  const x = Math.round(anchor.x + (cos / longer) * ((anchor.width + width) / 2 + GAP + 1) + cos * gap);
  const y = Math.round(anchor.y + (sin / longer) * ((anchor.height + height) / 2 + GAP + 1) + sin * gap);
  const slackX = (bounds.width - width) / 2;
  const slackY = (bounds.height - height) / 2;
  return {
    x: clamp(x, bounds.x - slackX, bounds.x + slackX),
    y: clamp(y, bounds.y - slackY, bounds.y + slackY),
    width,
    height,
  };
}

/** The cost of covering lines, and of seeming to belong to another anchor. Past `most` it is not worked out. */
function confusion(box: Box, anchor: Box, lines: readonly Segment[], rivals: readonly Box[], most: number): number {
  const away = distance(box, anchor);
  const tether: Segment = [box, anchor];
  let cost = 0;
  for (const line of lines) {
    if (crosses(line, box)) cost += COST.line;
    if (cost > most) return Number.POSITIVE_INFINITY;
  }
  for (const rival of rivals) {
    if (distance(box, rival) < away) cost += COST.nearerToAnother + (crosses(tether, rival) ? COST.behindAnother : 0);
  }
  return cost;
}

/** A way to lie from an anchor, as a unit vector. */
interface Direction extends Point {
  readonly cost: number;
}

/** By side and width of anchor, of which there are few. */
const DIRECTIONS = new Map<string, Direction[]>();

/** Cheapest first. */
function directionsFor({ anchor, side }: SpotRequest<unknown>): Direction[] {
  const key = `${side} ${anchor.width}`;
  const directions =
    DIRECTIONS.get(key) ??
    TURNS.map((turn) => {
      const [x, y] = [Math.cos(side + turn), Math.sin(side + turn)];
      // A mark does not fill the corners of its box, so a spot there looks further off, the more so the larger it is.
      const corner = (anchor.width + 15) * Math.abs(2 * x * y);
      return { x, y, cost: COST.radian * Math.abs(turn) + COST.corner * corner };
    }).sort((a, b) => a.cost - b.cost);
  DIRECTIONS.set(key, directions);
  return directions;
}

/** All that bears on the spots at one distance from an anchor. */
interface Ring {
  readonly reach: Box;
  readonly fixed: readonly Box[];
  readonly lines: readonly Segment[];
  readonly rivals: readonly Box[];
}

/** The spots open to one request. They are looked at nearest first, since most find room at once. */
class Options<Look> {
  readonly request: SpotRequest<Look>;
  readonly #ground: Ground;
  readonly #directions: readonly Direction[];
  readonly #rings: Ring[] = [];

  constructor(request: SpotRequest<Look>, ground: Ground) {
    this.request = request;
    this.#ground = ground;
    this.#directions = directionsFor(request);
  }

  /** Those of one ring that cost less than `limit`, cheapest first. */
  inRing(index: number, limit: number): Spot<Look>[] {
    const spots: Spot<Look>[] = [];
    this.#search(index, [], limit, (spot) => {
      spots.push(spot);
      return limit;
    });
    return spots.sort((a, b) => a.cost - b.cost);
  }

  best(taken: readonly Box[], limit = Number.POSITIVE_INFINITY): Spot<Look> | undefined {
    let best: Spot<Look> | undefined;
    const keep = (spot: Spot<Look>): number => {
      best = spot;
      return spot.cost;
    };
    for (const [index, gap] of RINGS.entries()) {
      const ceiling = best?.cost ?? limit;
      if (gap * this.request.weight >= ceiling) break;
      this.#search(index, taken, ceiling, keep);
    }
    return best;
  }

  /** Tells `found` of each free spot below the limit. It answers with the limit from then on. */
  #search(index: number, taken: readonly Box[], limit: number, found: (spot: Spot<Look>) => number): void {
    const { anchor, forms, weight } = this.request;
    const gap = RINGS[index] ?? 0;
    this.#rings[index] ??= this.#ringAt(gap);
    const { reach, fixed, lines, rivals } = this.#rings[index];
    const near = taken.filter((box) => overlap(box, reach, GAP));
    let ceiling = limit;
    for (const direction of this.#directions) {
      if (weight * (gap + direction.cost) >= ceiling) break;
      for (const form of forms) {
        const least = gap + direction.cost + form.cost;
        if (weight * least >= ceiling) continue;
        const box = beside(anchor, form, direction, gap, this.#ground.bounds);
        if (hitsAny(box, near) || hitsAny(box, fixed)) continue;
        const cost = weight * (least + confusion(box, anchor, lines, rivals, ceiling / weight - least));
        if (cost < ceiling) ceiling = found({ look: form.look, box, cost });
      }
    }
  }

  #ringAt(gap: number): Ring {
    const { anchor, forms, sitsOnLine } = this.request;
    const widest = Math.max(...forms.map(({ width }) => width));
    const tallest = Math.max(...forms.map(({ height }) => height));
    const reach = grown(anchor, gap + widest + 3 * GAP, gap + tallest + 3 * GAP);
    const sight = grown(reach, 50, 50);
    return {
      reach,
      fixed: this.#ground.fixed.filter((box) => overlap(box, reach)),
      lines: sitsOnLine ? [] : this.#ground.lines.filter((line) => crosses(line, reach)),
      rivals: this.#ground.anchors.filter((box) => box !== anchor && overlap(box, sight)),
    };
  }
}

/** The spot of each request so far, by its place in the list. */
type Seating<Look> = (Spot<Look> | undefined)[];

function boxesOf(seating: Seating<unknown>, without: readonly number[] = []): Box[] {
  const boxes: Box[] = [];
  seating.forEach((spot, index) => {
    if (spot && !without.includes(index)) boxes.push(spot.box);
  });
  return boxes;
}

/** Tries better spots for one request by moving those in the way, and keeps the first change that lowers the total. */
function improve<Look>(all: readonly Options<Look>[], seating: Seating<Look>, mover: number): void {
  const [options, present] = [all[mover], seating[mover]];
  if (!options || !present || present.cost < COST.worthImproving * options.request.weight) return;
  const better = [...options.inRing(0, present.cost), ...options.inRing(1, present.cost)];
  const indices = [...seating.keys()];
  for (const spot of better.slice(0, EVICTIONS_TRIED)) {
    const evicted = indices.filter((index) => {
      const other = seating[index];
      return index !== mover && other && overlap(other.box, spot.box, GAP);
    });
    const taken = boxesOf(seating, [mover, ...evicted]);
    taken.push(spot.box);
    let budget = evicted.reduce((sum, index) => sum + (seating[index]?.cost ?? 0), present.cost - spot.cost);
    const moves = new Map([[mover, spot]]);
    for (const index of evicted) {
      const found = all[index]?.best(taken, budget);
      if (!found) break;
      budget -= found.cost;
      taken.push(found.box);
      moves.set(index, found);
    }
    if (moves.size <= evicted.length) continue;
    for (const [index, found] of moves) seating[index] = found;
    return;
  }
}

/** A spot for each request, none overlapping. Earlier requests choose first; one that finds no room at all gets none. */
export function arrange<Look>(requests: readonly SpotRequest<Look>[], ground: Ground): Seating<Look> {
  const all = requests.map((request) => new Options(request, ground));
  const seating: Seating<Look> = [];
  for (const options of all) seating.push(options.best(boxesOf(seating)));
  for (const mover of [...all.keys(), ...all.keys()]) improve(all, seating, mover);
  return seating;
}
