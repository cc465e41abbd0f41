import { MAX_CUBES_IN_CITY } from '../../../engine/index.js';
import { SUITS, suitOf } from '../model/atlas.js';
import { raceFor } from '../model/cures.js';
import type { Outlook } from '../model/outlook.js';
import type { ModelPosition } from '../model/position.js';
import type { WayToWin } from './open-objectives.js';
import type { LegacyOutlook } from './outlook.js';
import { taskCosts } from './tasks.js';

/** An action of a task, on the scale of the races for cures, and what is added as the turns run out. */
const STEP = 1.3;
const HURRY = 8;
/** A cure that is not needed still counts for this share, in case another falls behind. */
const SPARE_CURE = 0.15;
const SCAR = 30;

/** `races` holds 0 for a suit that is cured, and `order` the suits from the cheapest on. */
function curesOn({ cures, suits }: WayToWin, races: readonly number[], order: readonly number[]): number {
  let further = cures;
  let cost = 0;
  for (const suit of order) if (suits & (1 << suit)) further -= 1;
  for (const suit of order) {
    const isNamed = (suits & (1 << suit)) !== 0;
    if (isNamed || further > 0) cost += races[suit] ?? 0;
    if (!isNamed) further -= 1;
  }
  return cost;
}

/** For pawns that stand where the next infection card may set off an outbreak. */
function scarCost({ team, odds }: Outlook, position: ModelPosition): number {
  let cost = 0;
  for (const { seat } of team) {
    const city = position.cityOf(seat);
    if (position.spread.count(city, suitOf(city)) === MAX_CUBES_IN_CITY) cost += SCAR * (odds.now[city] ?? 0);
  }
  return cost;
}

/** What the cheapest way to win will cost. It takes the place of `cureCost`, and is 0 only if the game is won. */
export function objectivesCost(outlook: Outlook, legacy: LegacyOutlook, position: ModelPosition): number {
  const { weights, turns } = outlook;
  const tasks = taskCosts(outlook, legacy, position);
  const races: number[] = [];
  const order: number[] = [];
  let allCures = 0;
  for (let suit = 0; suit < SUITS; suit += 1) {
    const cost = position.spread.isCured(suit) ? 0 : raceFor(outlook, position, suit).cost;
    let rank = suit;
    for (; rank > 0 && (races[order[rank - 1] ?? 0] ?? 0) > cost; rank -= 1) order[rank] = order[rank - 1] ?? 0;
    order[rank] = suit;
    races.push(cost);
    allCures += cost;
  }
  const step = STEP + HURRY / (turns + 2);
  let least = Infinity;
  for (const way of legacy.open.ways) {
    const cures = curesOn(way, races, order);
    let cost = cures;
    for (const task of way.tasks) cost += step * (tasks[task] ?? 0);
    if (cost === 0) return 0;
    const rush = (weights.rush * cost * cost) / (turns + weights.rushTurns);
    least = Math.min(least, cost + rush + SPARE_CURE * (allCures - cures));
  }
  return outlook.cureScale * least + scarCost(outlook, position);
}
