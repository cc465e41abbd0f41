import {
  type Board,
  type City,
  type Colour,
  colourOf,
  coloursIn,
  cubesIn,
  type EventCard,
  type Fact,
  hasStation,
  holderOf,
  isCity,
  isColour,
  isCured,
  type Move,
  type PublicView,
  playerAt,
  type Seat,
  type Verb,
} from '../engine/index.js';
import { completionsOf } from './completions.js';
import { rehearse } from './rehearse.js';
import { routes } from './routes.js';

/** Something to achieve, with no word on how. */
export type Aim = Readonly<
  | { kind: 'go'; pawn: Seat; city: City }
  | { kind: 'meet'; pawn: Seat; other: Seat }
  | { kind: 'treat'; city: City }
  | { kind: 'build'; city: City }
  /** `what` is one card, or any card of a colour. */
  | { kind: 'pass'; from: Seat; to: Seat; what: City | Colour }
  | { kind: 'cure'; colour: Colour }
  | { kind: 'event'; card: EventCard }
>;

/** Whether the aim holds on the board, or the facts have just fulfilled it. */
export function isMet(board: Board, aim: Aim, facts: readonly Fact[] = []): boolean {
  switch (aim.kind) {
    case 'go':
      return playerAt(board, aim.pawn).city === aim.city;
    case 'meet':
      return playerAt(board, aim.pawn).city === playerAt(board, aim.other).city;
    case 'treat':
      return (
        coloursIn(board, aim.city).length === 0 ||
        facts.some((fact) => fact.kind === 'treated' && fact.city === aim.city)
      );
    case 'build':
      return hasStation(board, aim.city);
    case 'pass':
      if (!isColour(aim.what)) return holderOf(board, aim.what) === aim.to;
      return facts.some(
        (fact) =>
          fact.kind === 'shared' &&
          fact.from === aim.from &&
          fact.to === aim.to &&
          isCity(fact.card) &&
          colourOf(fact.card) === aim.what,
      );
    case 'cure':
      return isCured(board, aim.colour);
    case 'event':
      return holderOf(board, aim.card) === null;
  }
}

/** The city to mark on the map. */
export function placeOf(board: Board, aim: Aim): City | null {
  if ('city' in aim) return aim.city;
  if (aim.kind === 'meet') return playerAt(board, aim.other).city;
  return aim.kind === 'pass' && isCity(aim.what) ? aim.what : null;
}

interface Approach {
  readonly pawn: Seat;
  readonly cities: readonly City[];
  /** What is done on arrival. */
  readonly verbs: readonly Verb[];
}

function approaches(board: Board, aim: Exclude<Aim, { kind: 'event' }>): Approach[] {
  const cityOf = (seat: Seat): City[] => [playerAt(board, seat).city];
  const eitherWay = (a: Seat, b: Seat, verbs: Verb[]): Approach[] => [
    { pawn: a, cities: cityOf(b), verbs },
    { pawn: b, cities: cityOf(a), verbs },
  ];
  switch (aim.kind) {
    case 'go':
      return [{ pawn: aim.pawn, cities: [aim.city], verbs: [] }];
    case 'meet':
      return eitherWay(aim.pawn, aim.other, []);
    case 'pass':
      return eitherWay(aim.from, aim.to, ['consult', 'give', 'take']);
    case 'cure':
      return [{ pawn: board.active, cities: board.stations, verbs: ['cure'] }];
    default:
      return [{ pawn: board.active, cities: [aim.city], verbs: [aim.kind] }];
  }
}

/** The moves that meet an aim this turn, if any do: with no card spent if possible, then in the fewest actions. */
export function movesToward(view: PublicView, aim: Aim): Move[] | null {
  if (aim.kind === 'event') {
    // An event with choices is its holder's to make.
    const [only, other] = completionsOf(view, aim.card, 2);
    return only && !other ? [only] : null;
  }
  const plans = approaches(view, aim).flatMap(({ pawn, cities, verbs }) => {
    const staying = { city: playerAt(view, pawn).city, moves: [], spent: null };
    return [staying, ...routes(view, pawn)]
      .filter(({ city }) => cities.includes(city))
      .map((route) => ({ ...route, verbs }));
  });
  plans.sort((a, b) => Number(a.spent !== null) - Number(b.spent !== null) || a.moves.length - b.moves.length);
  for (const { city, moves, verbs } of plans) {
    const there = rehearse(view, moves).view;
    const cubes = ({ verb, colour }: Move): number => (verb === 'treat' && colour ? cubesIn(there, city, colour) : 0);
    const finishes = verbs.flatMap((verb) => completionsOf(there, verb)).sort((a, b) => cubes(b) - cubes(a));
    for (const plan of [[...moves], ...finishes.map((last) => [...moves, last])]) {
      const after = rehearse(view, plan);
      if (plan.length > 0 && isMet(after.view, aim, after.facts)) return plan;
    }
  }
  return null;
}
