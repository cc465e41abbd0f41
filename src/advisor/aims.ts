import {
  activePlayer,
  type Board,
  CITY_IDS,
  type City,
  type Colour,
  check,
  cityCards,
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
  pawnsCommanded,
  playerAt,
  type Refusal,
  type Seat,
  SHARING,
  type Verb,
  verbsThat,
} from '../engine/index.js';
import { completionsOf } from './completions.js';
import { progressOf } from './cures.js';
import { rehearse } from './rehearse.js';
import { type Route, routesTo, cardsSpent as spentOn } from './routes.js';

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
      return facts.some((fact) => fact.kind === 'played' && fact.card === aim.card);
  }
}

/** Why the move that an aim ends with can be made nowhere, if that is so. */
export function obstacleTo(board: Board, aim: Aim): { move: Move; refusal: Refusal } | null {
  if (aim.kind === 'event' && holderOf(board, aim.card) === null)
    return { move: { verb: aim.card }, refusal: { rule: 'not-held', card: aim.card, seat: null } };
  if (aim.kind === 'cure' && !board.colours.includes(aim.colour))
    return { move: { verb: 'cure' }, refusal: { rule: 'not-in-game', colour: aim.colour } };
  if (aim.kind === 'pass' && isCity(aim.what) && holderOf(board, aim.what) !== aim.from)
    return { move: { verb: 'give' }, refusal: { rule: 'not-held', card: aim.what, seat: aim.from } };
  return null;
}

/** Why no number of actions would meet an aim this turn, where a rule says so. */
export function refusalOnArrival(view: PublicView, aim: Aim): Refusal | null {
  const standingIn = (city: City): PublicView => ({
    ...view,
    actionsLeft: 1,
    players: view.players.with(view.active, { ...activePlayer(view), city }),
  });
  if (aim.kind === 'build') {
    const refusal = check(standingIn(aim.city), { verb: 'build' });
    return refusal?.rule === 'needs-card' ? refusal : null;
  }
  if (aim.kind === 'cure') {
    const { held, needed } = progressOf(view, view.active, aim.colour);
    return held < needed ? { rule: 'cure-cards', colour: aim.colour, held, needed } : null;
  }
  const isOthersPawn = aim.kind === 'go' && !pawnsCommanded(view).includes(aim.pawn);
  return isOthersPawn ? check({ ...view, actionsLeft: 1 }, { verb: 'drive', pawn: aim.pawn, city: aim.city }) : null;
}

/** The city to mark on the map. */
export function placeOf(board: Board, aim: Aim): City | null {
  if ('city' in aim) return aim.city;
  if (aim.kind === 'meet') return playerAt(board, aim.other).city;
  return aim.kind === 'pass' && isCity(aim.what) ? aim.what : null;
}

/** A pawn's journey to any one of some cities. */
interface Leg {
  readonly pawn: Seat;
  readonly cities: readonly City[];
}

interface Approach {
  readonly legs: readonly Leg[];
  /** What is done on arrival, in order. */
  readonly verbs: readonly Verb[];
}

function approaches(board: Board, aim: Exclude<Aim, { kind: 'event' }>): Approach[] {
  const visit = (pawn: Seat, other: Seat): Leg => ({ pawn, cities: [playerAt(board, other).city] });
  const own = (cities: readonly City[], ...verbs: Verb[]): Approach => ({
    legs: [{ pawn: board.active, cities }],
    verbs,
  });
  switch (aim.kind) {
    case 'go':
      return [{ legs: [{ pawn: aim.pawn, cities: [aim.city] }], verbs: [] }];
    case 'meet':
      return [visit(aim.pawn, aim.other), visit(aim.other, aim.pawn)].map((leg) => ({ legs: [leg], verbs: [] }));
    case 'pass': {
      const { from, to, what } = aim;
      if (from !== board.active && to !== board.active) return [];
      const cards = cityCards(playerAt(board, from)).filter((card) => card === what || colourOf(card) === what);
      // The Dispatcher can bring both pawns to the card's city.
      const canReach = (card: City): boolean =>
        [from, to].every((pawn) => pawnsCommanded(board).includes(pawn) || playerAt(board, pawn).city === card);
      const gatherings = cards.filter(canReach).flatMap((card) =>
        [
          [from, to],
          [to, from],
        ].map((pawns) => pawns.map((pawn) => ({ pawn, cities: [card] }))),
      );
      return [[], [visit(from, to)], [visit(to, from)], ...gatherings].flatMap((legs) =>
        SHARING.map((verb) => ({ legs, verbs: [verb] })),
      );
    }
    case 'cure': {
      const { held, needed } = progressOf(board, board.active, aim.colour);
      const here = verbsThat('cures').map((verb): Approach => ({ legs: [], verbs: [verb] }));
      // At the same price, a new station is worth more than a flight.
      return held < needed ? [] : [...here, own(CITY_IDS, 'build', 'cure'), own(board.stations, 'cure')];
    }
    default:
      return [own([aim.city], aim.kind)];
  }
}

/** An approach that is partly travelled. `legs` are those that are left. */
interface Journey extends Approach {
  readonly moves: readonly Move[];
  readonly cardsSpent: number;
}

/** Gives every way to travel a journey's next leg. Journeys often start alike, so routes are kept. */
function travelIn(view: PublicView, starts: readonly Journey[]): (journey: Journey, leg: Leg) => Journey[] {
  const known = new Map<string, Route[]>();
  const firstGoals = (pawn: Seat): City[] => [
    ...new Set(starts.flatMap(({ legs: [first] }) => (first?.pawn === pawn ? first.cities : []))),
  ];
  return ({ moves, cardsSpent, legs, verbs }, { pawn, cities }) => {
    const goals = moves.length > 0 ? cities : [...new Set([...firstGoals(pawn), ...cities])];
    const key = JSON.stringify([pawn, moves, goals]);
    if (!known.has(key)) {
      // Each pawn has one leg, so it is still where it began.
      const hasActions = moves.length < view.actionsLeft;
      known.set(key, [
        { city: playerAt(view, pawn).city, moves: [], flight: null, spent: null },
        ...(hasActions ? routesTo(rehearse(view, moves).view, pawn, goals) : []),
      ]);
    }
    return (known.get(key) ?? [])
      .filter(({ city }) => cities.includes(city))
      .map((route) => ({
        moves: [...moves, ...route.moves],
        cardsSpent: cardsSpent + spentOn(route).length,
        legs: legs.slice(1),
        verbs,
      }));
  };
}

/** The moves, followed by one of each verb, if that meets the aim. Of several colours, the worst is treated. */
function finish(view: PublicView, aim: Aim, moves: readonly Move[], [verb, ...rest]: readonly Verb[]): Move[] | null {
  const { view: there, facts } = rehearse(view, moves);
  if (moves.length > 0 && isMet(there, aim, facts)) return [...moves];
  const { city } = playerAt(there, there.active);
  const cubes = ({ colour }: Move): number => (colour ? cubesIn(there, city, colour) : 0);
  for (const move of verb ? completionsOf(there, verb).sort((a, b) => cubes(b) - cubes(a)) : []) {
    const plan = finish(view, aim, [...moves, move], rest);
    if (plan) return plan;
  }
  return null;
}

/** The moves that meet an aim this turn, if any do: with as few cards spent as possible, then in the fewest actions. */
export function movesToward(view: PublicView, aim: Aim): Move[] | null {
  if (aim.kind === 'event') {
    // An event with choices is its holder's to make.
    const [only, other] = completionsOf(view, aim.card, 2);
    return only && !other ? [only] : null;
  }
  const open = approaches(view, aim).map(
    (approach): Journey => ({ ...approach, moves: [], cardsSpent: Number(approach.verbs.includes('build')) }),
  );
  // Passing a card takes an action, so the search can stop one short.
  const travel = travelIn({ ...view, actionsLeft: Math.max(0, view.actionsLeft - Number(aim.kind === 'pass')) }, [
    ...open,
  ]);
  /** At the least. */
  const actionsOf = ({ moves, legs, verbs }: Journey): number =>
    moves.length + legs.filter(({ pawn, cities }) => !cities.includes(playerAt(view, pawn).city)).length + verbs.length;
  const isCheaper = (a: Journey, b: Journey): boolean =>
    (a.cardsSpent - b.cardsSpent || actionsOf(a) - actionsOf(b)) < 0;
  // The cheapest goes on first, so that most of the others are never worked out.
  while (open.length > 0) {
    const journey = open.reduce((best, each) => (isCheaper(each, best) ? each : best));
    const [leg] = journey.legs;
    const plan = leg ? null : finish(view, aim, journey.moves, journey.verbs);
    if (plan) return plan;
    open.splice(open.indexOf(journey), 1, ...(leg ? travel(journey, leg) : []));
  }
  return null;
}
