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

/** The cost of covering lines, and of seeming to belong to another anchor. */
function confusion(box: Box, anchor: Box, lines: readonly Segment[], rivals: readonly Box[]): number {
  const away = distance(box, anchor);
  const tether: Segment = [box, anchor];
  let cost = 0;
  for (const line of lines) if (crosses(line, box)) cost += COST.line;
  for (const rival of rivals) {
    if (distance(box, rival) < away) cost += COST.nearerToAnother + (crosses(tether, rival) ? COST.behindAnother : 0);
  }
  return cost;
}

/** The spots open to one request, worked out ring by ring, since most find room in the first. */
class Options<Look> {
  readonly request: SpotRequest<Look>;
  readonly #ground: Ground;
  readonly #rings: Spot<Look>[][] = [];

  constructor(request: SpotRequest<Look>, ground: Ground) {
    this.request = request;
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
      if (gap * this.request.weight >= ceiling) break;
      for (const spot of this.ring(index)) {
        if (spot.cost >= ceiling) break;
        if (hitsAny(spot.box, taken)) continue;
        best = spot;
        break;
      }
    }
    return best;
  }

  #survey(gap: number): Spot<Look>[] {
    const { anchor, forms, side, weight, sitsOnLine } = this.request;
    const widest = Math.max(...forms.map(({ width }) => width));
    const tallest = Math.max(...forms.map(({ height }) => height));
    const reach = grown(anchor, gap + widest + 3 * GAP, gap + tallest + 3 * GAP);
    const sight = grown(reach, 50, 50);
    const fixed = this.#ground.fixed.filter((box) => overlap(box, reach));
    const lines = sitsOnLine ? [] : this.#ground.lines.filter((line) => crosses(line, reach));
    const rivals = this.#ground.anchors.filter((box) => box !== anchor && overlap(box, sight));
    const spots: Spot<Look>[] = [];
    for (const turn of TURNS) {
      const direction = { x: Math.cos(side + turn), y: Math.sin(side + turn) };
      // A mark does not fill the corners of its box, so a spot there looks further off, the more so the larger it is.
      const corner = (anchor.width + 15) * Math.abs(2 * direction.x * direction.y);
      const base = gap + COST.radian * Math.abs(turn) + COST.corner * corner;
      for (const form of forms) {
        const box = beside(anchor, form, direction, gap, this.#ground.bounds);
        if (hitsAny(box, fixed)) continue;
        spots.push({ look: form.look, box, cost: weight * (base + form.cost + confusion(box, anchor, lines, rivals)) });
      }
    }
    return spots.sort((a, b) => a.cost - b.cost);
  }
}

type Seating<Look> = Map<Options<Look>, Spot<Look>>;

const boxesOf = <Look>(seating: Seating<Look>): Box[] => Array.from(seating.values(), ({ box }) => box);

/** Tries better spots for one request by moving those in the way, and keeps the first change that lowers the total. */
function improve<Look>(seating: Seating<Look>, options: Options<Look>): void {
  const present = seating.get(options);
  if (!present || present.cost < COST.worthImproving * options.request.weight) return;
  const better = [...options.ring(0), ...options.ring(1)].filter(({ cost }) => cost < present.cost);
  const others = [...seating].filter(([other]) => other !== options);
  for (const spot of better.slice(0, EVICTIONS_TRIED)) {
    const evicted = others.filter((entry) => overlap(entry[1].box, spot.box, GAP));
    const taken = others.filter((entry) => !evicted.includes(entry)).map((entry) => entry[1].box);
    taken.push(spot.box);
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

/** A spot for each request, none overlapping. Earlier requests choose first; one that finds no room at all gets none. */
export function arrange<Look>(requests: readonly SpotRequest<Look>[], ground: Ground): (Spot<Look> | undefined)[] {
  const all = requests.map((request) => new Options(request, ground));
  const seating: Seating<Look> = new Map();
  for (const options of all) {
    const spot = options.best(boxesOf(seating));
    if (spot) seating.set(options, spot);
  }
  for (const options of [...all, ...all]) improve(seating, options);
  return all.map((options) => seating.get(options));
}
