import {
  BASE_COLOURS,
  type Board,
  type Building,
  convoyRoute,
  type Goal,
  isMet,
  REGIONS,
  sitesOf,
} from '../../../engine/index.js';
import { numberOf, SUITS } from '../model/atlas.js';

/** What an objective asks for besides cures, in the model's numbers. */
export type Task = Readonly<
  | { kind: 'wipe-out'; suit: number }
  | { kind: 'network'; count: number }
  /** A station may be moved away again, so only other structures are taken off the lists once they stand. */
  | { kind: 'build'; structure: Building; cities: readonly number[]; count: number }
  | { kind: 'clear' | 'visit'; cities: readonly number[] }
  | { kind: 'gather'; city: number; count: number }
  | { kind: 'carry'; city: number; suit: number; count: number }
  | { kind: 'seal'; cities: readonly number[]; count: number }
  /** The convoy's city comes first. */
  | { kind: 'escort'; route: readonly number[] }
  /** The turns that are left of it. */
  | { kind: 'hold-out'; turns: number }
>;

/** One way to meet some objectives. */
export interface WayToWin {
  readonly cures: number;
  /** The suits that must be among the cures, one bit each. */
  readonly suits: number;
  /** Places in `tasks`. */
  readonly tasks: readonly number[];
}

/** The objectives that are still open, and every choice among them that wins. */
export interface OpenObjectives {
  readonly tasks: readonly Task[];
  readonly ways: readonly WayToWin[];
}

const DONE: WayToWin = { cures: 0, suits: 0, tasks: [] };

const both = (a: WayToWin, b: WayToWin): WayToWin => ({
  cures: Math.max(a.cures, b.cures),
  suits: a.suits | b.suits,
  tasks: [...new Set([...a.tasks, ...b.tasks])],
});

/** The ways through `count` of the parts, each of which has several. */
function anyOf(parts: readonly (readonly WayToWin[])[], count: number): WayToWin[] {
  if (count <= 0) return [DONE];
  return parts.flatMap((part, index) =>
    anyOf(parts.slice(index + 1), count - 1).flatMap((rest) => part.map((way) => both(way, rest))),
  );
}

function routesTo(board: Board, goal: Goal, run: (task: Task) => WayToWin): WayToWin[] {
  switch (goal.kind) {
    case 'cure-all':
      return [{ ...DONE, cures: SUITS }];
    case 'cure':
      return [{ ...DONE, cures: goal.count }];
    case 'cure-colour':
      return [{ ...DONE, suits: 1 << board.colours.indexOf(goal.colour) }];
    case 'eradicate':
      return anyOf(
        BASE_COLOURS.map((_, suit) => [{ ...run({ kind: 'wipe-out', suit }), suits: 1 << suit }]),
        goal.count,
      );
    case 'network':
      return [run({ kind: 'network', count: goal.count })];
    case 'build': {
      const { structure } = goal;
      const open = goal.cities.filter((city) => structure === 'station' || !sitesOf(board, structure).includes(city));
      const count = goal.count - (goal.cities.length - open.length);
      return [run({ kind: 'build', structure, cities: open.map(numberOf), count })];
    }
    case 'clear':
      return [run({ kind: 'clear', cities: REGIONS[goal.region].map(numberOf) })];
    case 'visit':
      return [
        run({ kind: 'visit', cities: goal.cities.filter((city) => !board.visited.includes(city)).map(numberOf) }),
      ];
    case 'gather':
      return [run({ kind: 'gather', city: numberOf(goal.city), count: Math.min(goal.count, board.players.length) })];
    case 'carry': {
      const suit = board.colours.indexOf(goal.colour);
      return [run({ kind: 'carry', city: numberOf(goal.city), suit, count: goal.count })];
    }
    case 'seal': {
      const open = goal.cities.filter((city) => !board.sealed.includes(city));
      const count = goal.count - (goal.cities.length - open.length);
      return [run({ kind: 'seal', cities: open.map(numberOf), count })];
    }
    case 'escort':
      return [run({ kind: 'escort', route: convoyRoute(board).map(numberOf) })];
    case 'hold-out':
      return [run({ kind: 'hold-out', turns: goal.turns - board.turn + 1 })];
  }
}

export function openObjectivesOf(board: Board): OpenObjectives {
  const tasks: Task[] = [];
  const run = (task: Task): WayToWin => ({ ...DONE, tasks: [tasks.push(task) - 1] });
  const open = board.objectives.filter((_, index) => !isMet(board, index));
  const partsOf = (isMandatory: boolean): WayToWin[][] =>
    open.filter((goal) => Boolean(goal.isMandatory) === isMandatory).map((goal) => routesTo(board, goal, run));
  const [mandatory, optional] = [partsOf(true), partsOf(false)];
  const further = Math.min(optional.length, board.objectivesNeeded - (board.objectives.length - optional.length));
  return { tasks, ways: anyOf([...mandatory, anyOf(optional, further)], mandatory.length + 1) };
}
