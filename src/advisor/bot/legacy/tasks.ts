import { type Building, REGION_IDS, RIOTING, regionOf, type Seat } from '../../../engine/index.js';
import { CITY_COUNT, cityAt, FAR, filled, firstOf, SUITS, sizeOf } from '../model/atlas.js';
import type { Outlook } from '../model/outlook.js';
import type { ModelPosition } from '../model/position.js';
import type { Task } from './open-objectives.js';
import type { LegacyOutlook } from './outlook.js';

// All costs here are in actions, and are estimates.

/** What finishing is worth beyond its last step, so that a pawn does not linger next door. */
const FINISH = 3;
const CARD = 4;
const FLIGHT = 2;
/** A building site whose card nobody holds. */
const NO_CARD = 8;
const HOPELESS = 80;
/** Cubes come back while others are treated. */
const CUBE = 1;
const INFECTED_CITY = 2;
const SEALED_CUBE = 1.5;
/** The share of a way that counts before it is time to set out. */
const EARLY = 0.3;
const USUAL_WAY = 4;
/** A link of the convoy's route: the drive, and the wait for a turn in which it can be made. */
const LEG = 5;
/** A turn that is still to be survived. */
const TURN_HELD = 1.5;

const REGION_OF = Array.from({ length: CITY_COUNT }, (_, city) => REGION_IDS.indexOf(regionOf(cityAt(city))));

/** In place of a city: the whole task. */
const WHOLE = CITY_COUNT;

/** The entry in `ModelPosition.milestones` for a task's part in a city. */
export const milestoneOf = (task: number, city: number): number => task * (WHOLE + 1) + city;

/** The entry for the convoy's move of this turn. Tasks' entries are never negative. */
export const CONVOY_MOVED = -2;

function cheapest(costs: number[], count: number): number {
  let total = 0;
  for (let taken = 0; taken < count; taken += 1) {
    let best = 0;
    for (let index = 1; index < costs.length; index += 1) if ((costs[index] ?? 0) < (costs[best] ?? 0)) best = index;
    total += costs[best] ?? HOPELESS;
    costs[best] = HOPELESS;
  }
  return total;
}

function stepsTo({ panic }: LegacyOutlook, position: ModelPosition, seat: Seat, city: number): number {
  const steps = position.network.distance(position.cityOf(seat), city);
  return steps > FLIGHT && position.holds(seat, city) && (panic[city] ?? 0) < RIOTING ? FLIGHT : steps;
}

function nearest(legacy: LegacyOutlook, position: ModelPosition, city: number): number {
  let steps = FAR;
  for (let seat = 0; seat < legacy.board.players.length; seat += 1) {
    steps = Math.min(steps, stepsTo(legacy, position, seat, city));
  }
  return steps;
}

function toBuild(legacy: LegacyOutlook, position: ModelPosition, structure: Building, city: number): number {
  const isStation = structure === 'station';
  if (isStation && (legacy.panic[city] ?? 0) >= RIOTING) return HOPELESS;
  let cost = NO_CARD;
  for (let seat = 0; seat < legacy.board.players.length; seat += 1) {
    const canPay = position.holds(seat, city) || (!isStation && legacy.erectsFree[seat]);
    if (!canPay || legacy.isBarred(seat, 'build')) continue;
    const steps = position.network.distance(position.cityOf(seat), city);
    cost = Math.min(cost, (NO_CARD * steps) / (steps + USUAL_WAY));
  }
  return FINISH + cost;
}

function toNetwork(legacy: LegacyOutlook, position: ModelPosition, count: number): number {
  const costs = filled(REGION_IDS.length, FINISH + NO_CARD);
  for (const station of position.network.stations) costs[REGION_OF[station] ?? 0] = 0;
  position.hands.forEach((cards, index) => {
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      const card = firstOf(index % SUITS, rest);
      const region = REGION_OF[card] ?? 0;
      if (costs[region]) costs[region] = Math.min(costs[region], toBuild(legacy, position, 'station', card));
    }
  });
  return cheapest(costs, count);
}

function toClear(legacy: LegacyOutlook, position: ModelPosition, cities: readonly number[], suit?: number): number {
  const { spread } = position;
  let work = 0;
  let steps = FAR;
  for (const city of cities) {
    if (spread.cubes[city] === 0) continue;
    let cubes = 0;
    for (let colour = suit ?? 0; colour <= (suit ?? SUITS - 1); colour += 1) cubes += spread.count(city, colour);
    if (cubes === 0) continue;
    work += INFECTED_CITY + CUBE * cubes;
    if (steps > 0) steps = Math.min(steps, nearest(legacy, position, city));
  }
  return work === 0 ? 0 : FINISH + work + 2 * EARLY * steps;
}

function toCarry(
  outlook: Outlook,
  legacy: LegacyOutlook,
  position: ModelPosition,
  task: Task & { kind: 'carry' },
): number {
  let cost = HOPELESS;
  for (const { seat } of outlook.team) {
    const short = task.count - sizeOf(position.suit(seat, task.suit));
    const steps = position.network.distance(position.cityOf(seat), task.city);
    if (short <= 0) cost = Math.min(cost, steps === 0 ? 0 : FINISH + stepsTo(legacy, position, seat, task.city));
    else if (short <= (outlook.toCome[task.suit] ?? 0)) {
      cost = Math.min(cost, FINISH + CARD * short + USUAL_WAY + EARLY * steps);
    }
  }
  return cost;
}

/** 0 once a pawn has sealed the leak. */
function toSeal(legacy: LegacyOutlook, position: ModelPosition, city: number): number {
  let cubes = 0;
  for (let colour = 0; colour < SUITS; colour += 1) cubes += position.spread.count(city, colour);
  let cost = HOPELESS;
  legacy.sealsAtOnce.forEach((isAtOnce, seat) => {
    cost = Math.min(cost, stepsTo(legacy, position, seat, city) + (isAtOnce ? 0 : SEALED_CUBE * cubes));
  });
  return cost === 0 ? 0 : FINISH + USUAL_WAY / 2 + cost;
}

/** The pawns whose turns come first matter most, since the convoy can move in each of them. */
function toEscort({ team }: Outlook, legacy: LegacyOutlook, position: ModelPosition, route: readonly number[]): number {
  const [here = 0, ...ahead] = position.hasDone(CONVOY_MOVED) ? route.slice(1) : route;
  if (ahead.length === 0) return 0;
  let escorts = 0;
  for (const { seat, wait } of team) escorts += Math.max(0, stepsTo(legacy, position, seat, here) - 1) / (2 + wait);
  return FINISH + LEG * ahead.length + nearest(legacy, position, here) + escorts;
}

const ALL_CITIES = Array.from({ length: CITY_COUNT }, (_, city) => city);

function measure(outlook: Outlook, legacy: LegacyOutlook, position: ModelPosition, task: Task, index: number): number {
  switch (task.kind) {
    case 'wipe-out':
      return toClear(legacy, position, ALL_CITIES, task.suit);
    case 'clear':
      return toClear(legacy, position, task.cities);
    case 'network':
      return toNetwork(legacy, position, task.count);
    case 'carry':
      return toCarry(outlook, legacy, position, task);
    case 'build': {
      const stands = (city: number): boolean =>
        task.structure === 'station' ? position.network.has(city) : position.hasDone(milestoneOf(index, city));
      const costs = task.cities.map((city) => (stands(city) ? 0 : toBuild(legacy, position, task.structure, city)));
      return cheapest(costs, task.count);
    }
    case 'visit': {
      let cost = 0;
      for (const city of task.cities) {
        if (position.hasDone(milestoneOf(index, city))) continue;
        const steps = nearest(legacy, position, city);
        if (steps === 0) position.note(milestoneOf(index, city));
        else cost += FINISH + USUAL_WAY / 2 + steps;
      }
      return cost;
    }
    case 'seal': {
      const costs = task.cities.map((city) => {
        if (position.hasDone(milestoneOf(index, city))) return 0;
        const cost = toSeal(legacy, position, city);
        if (cost === 0) position.note(milestoneOf(index, city));
        return cost;
      });
      return cheapest(costs, task.count);
    }
    case 'escort':
      return toEscort(outlook, legacy, position, task.route);
    case 'hold-out':
      return TURN_HELD * task.turns;
    case 'gather': {
      const ways = outlook.team.map(({ seat }) => stepsTo(legacy, position, seat, task.city));
      const steps = cheapest(ways, task.count);
      // Once they have met, the pawns are free to go, which is worth more than any one step.
      return steps === 0 ? 0 : FINISH * task.count + steps;
    }
  }
}

/** What each task still takes; 0 if it is done. What is done is noted in the position, so that it stays done. */
export const taskCosts = (outlook: Outlook, legacy: LegacyOutlook, position: ModelPosition): number[] =>
  legacy.open.tasks.map((task, index) => {
    if (position.hasDone(milestoneOf(index, WHOLE))) return 0;
    const cost = measure(outlook, legacy, position, task, index);
    if (cost === 0) position.note(milestoneOf(index, WHOLE));
    return cost;
  });

/** The cities that a task sends a pawn to. */
export const destinationsOf = ({ open }: LegacyOutlook): number[] =>
  open.tasks.flatMap((task) => {
    if (task.kind === 'visit' || task.kind === 'seal') return task.cities;
    return task.kind === 'escort' ? task.route.slice(0, 1) : 'city' in task ? task.city : [];
  });
