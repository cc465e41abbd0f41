import { evaluate, WON } from './evaluate.js';
import type { Meter, Outlook } from './outlook.js';
import type { ModelPosition } from './position.js';
import { withinReach } from './reach.js';
import { scopeOf } from './scope.js';
import { byAction, byFreeMove } from './successors.js';

/** The best few of the positions offered, best first. Of equals, the earlier wins. */
class Shortlist {
  readonly positions: ModelPosition[] = [];
  private readonly scores: number[] = [];
  private readonly size: number;

  constructor(size: number) {
    this.size = size;
  }

  offer(position: ModelPosition, score: number): void {
    const { positions, scores } = this;
    let rank = positions.length;
    if (rank === this.size) {
      rank -= 1;
      if ((scores[rank] ?? 0) >= score) return;
    }
    for (; rank > 0 && (scores[rank - 1] ?? 0) < score; rank -= 1) {
      positions[rank] = positions[rank - 1] as ModelPosition;
      scores[rank] = scores[rank - 1] ?? 0;
    }
    positions[rank] = position;
    scores[rank] = score;
  }
}

/** More than this many positions an action are never worth going on from. */
const WIDEST = 400;

/**
 * The best places to end the actions, best first: a beam search, one layer an action.
 * Each layer goes on from its best positions until its share of the budget is spent.
 */
export function search(
  outlook: Outlook,
  root: ModelPosition,
  budget: number,
  count: number,
  meter: Meter,
): ModelPosition[] {
  const width = Math.min(WIDEST, Math.ceil(budget / 20));
  const limit = meter.positions + budget;
  const ends = new Shortlist(count);
  const seen = new Set([root.key]);
  let found = new Shortlist(width);
  const scope = scopeOf(outlook, root, (next) => {
    const { key } = next;
    if (seen.has(key)) return;
    seen.add(key);
    meter.positions += 1;
    next.value = evaluate(outlook, next);
    found.offer(next, next.value + (next.actionsLeft > 0 ? withinReach(outlook, next) : 0));
    ends.offer(next, next.value);
  });

  root.value = evaluate(outlook, root);
  ends.offer(root, root.value);
  found.offer(root, Infinity);
  for (let actions = root.actionsLeft; actions >= 0 && (ends.positions[0]?.value ?? 0) < WON; actions -= 1) {
    const share = (limit - meter.positions) / (actions + 0.2);
    const start = meter.positions;
    for (const position of found.positions.slice()) {
      byFreeMove(scope, position);
      if (meter.positions - start >= share / 4) break;
    }
    const layer = found.positions;
    found = new Shortlist(width);
    for (const position of actions > 0 ? layer : []) {
      byAction(scope, position);
      if (meter.positions - start >= share) break;
    }
  }
  return ends.positions;
}
