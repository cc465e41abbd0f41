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
/** More than any way costs, for a game that has none left. */
const HOPELESS = 50_000;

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

export interface CheapestWay {
  /** 0 only if the game is won. */
  readonly cost: number;
  /** The cures that it still needs. */
  readonly cures: number;
  /** The actions that its other tasks take. */
  readonly tasks: number;
}

export function cheapestWay(outlook: Outlook, legacy: LegacyOutlook, position: ModelPosition): CheapestWay {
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
  let least: CheapestWay = { cost: HOPELESS, cures: 0, tasks: 0 };
  const isOpen = races.map((race) => Number(race > 0));
  for (const way of legacy.open.ways) {
    const cures = curesOn(way, races, order);
    let actions = 0;
    for (const task of way.tasks) actions += tasks[task] ?? 0;
    const plain = cures + step * actions;
    if (plain === 0) return { cost: 0, cures: 0, tasks: 0 };
    const rush = (weights.rush * plain * plain) / (turns + weights.rushTurns);
    const cost = plain + rush + SPARE_CURE * (allCures - cures);
    if (cost < least.cost) least = { cost, cures: curesOn(way, isOpen, order), tasks: actions };
  }
  return least;
}

/** It takes the place of `cureCost`, and is 0 only if the game is won. */
export function objectivesCost(outlook: Outlook, legacy: LegacyOutlook, position: ModelPosition): number {
  const { cost } = cheapestWay(outlook, legacy, position);
  return cost && outlook.cureScale * cost + scarCost(outlook, position);
}
