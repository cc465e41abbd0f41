import {
  answer,
  apply,
  CITY_IDS,
  type City,
  type Colour,
  checkLeaving,
  checkVerb,
  choices,
  cityCards,
  cubesIn,
  type Game,
  type HandCard,
  imagine,
  isCity,
  type Move,
  PAID_WITH_ANY_CARD,
  type PublicView,
  pawnsCommanded,
  playerAt,
  RULES,
  type Seat,
  TRAVEL,
  type Travel,
} from '../engine/index.js';
import { REHEARSAL } from './rehearse.js';

export const FREE_TRAVEL: readonly Travel[] = TRAVEL.filter((verb) => RULES[verb].hasNoFare);

/** The one leg of a route that takes a card, and that card: a flight, or a drive with a toll. */
export interface Flight {
  readonly by: Travel;
  readonly card: HandCard;
  /** The other card of a toll of two. */
  readonly second?: HandCard;
}

export interface Route {
  readonly city: City;
  /** One action each. */
  readonly moves: readonly Move[];
  readonly flight: Flight | null;
  /** The card that it uses up: the flight's, unless the role keeps it. */
  readonly spent: HandCard | null;
}

interface Stop extends Route {
  readonly way: string;
  readonly game: Game;
  /** Cubes that left on the way, which breaks ties. */
  readonly cleared: number;
}

const setsOf = <T>(items: readonly T[], size: number): T[][] =>
  size === 0 ? [[]] : items.flatMap((item, at) => setsOf(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));

/** Mobile Hospital takes a colour that lets the pawn go on, and of those the worst, until the player picks. */
function likeliestRemoval(game: Game, pawn: Seat, move: Move, colours: readonly Colour[]): Move[] {
  const worth = (remove: Colour): number => {
    const result = apply(game, { ...move, remove });
    return result.ok && move.city && !checkLeaving(result.game, pawn) ? cubesIn(game, move.city, remove) : 0;
  };
  return colours
    .toSorted((a, b) => worth(b) - worth(a))
    .slice(0, 1)
    .map((remove) => ({ ...move, remove }));
}

/** The ways in which one action of a kind can move the pawn to a city of use. */
function legs(game: Game, pawn: Seat, move: Move, isOfUse: (city: City) => boolean): Move[] {
  const question = choices(game, game.active, move);
  if (!question) return (move.pawn ?? game.active) === pawn ? [move] : [];
  if (question.slot === 'remove') return likeliestRemoval(game, pawn, move, question.options);
  const options = question.slot === 'city' ? question.options.filter(isOfUse) : question.options;
  const answers = question.pick === 'some' ? setsOf(question.options, question.count) : options;
  return answers.flatMap((choice) => legs(game, pawn, answer(move, question, choice), isOfUse));
}

function flightOf(from: City, { verb, city, pay, cards = [] }: Move): Flight | null {
  const by = verb as Travel;
  const [card, second] = cards.filter(isCity);
  if (card) return { by, card, ...(second && { second }) };
  return FREE_TRAVEL.includes(by) ? null : { by, card: pay ?? (by === 'charter' ? from : (city as City)) };
}

function travelOn(stop: Stop, move: Move, flight: Flight | null, way: string): Stop | null {
  const result = apply(stop.game, move);
  if (!result.ok || !move.city) return null;
  let { spent, cleared } = stop;
  for (const fact of result.facts) {
    if (fact.kind === 'moved') spent ??= fact.spent ?? fact.toll?.[0] ?? null;
    if (fact.kind === 'cleared') cleared += fact.count;
  }
  return { city: move.city, moves: [...stop.moves, move], flight, way, spent, cleared, game: result.game };
}

export const wayOf = ({ flight }: Pick<Route, 'flight'>): string =>
  flight ? [flight.by, flight.card, flight.second].filter(Boolean).join(' ') : '';

export const cardsSpent = ({ flight, spent }: Route): HandCard[] => [spent, flight?.second].filter((card) => !!card);

/** The stops that are known, by their way and their city. The free way is ''. */
class Stops {
  readonly all: Stop[] = [];
  private readonly ways = new Map<string, Map<City, Stop>>();

  has(way: string, city: City): boolean {
    return this.ways.get(way)?.has(city) ?? false;
  }

  /** Of two stops with one way and city, the one that cleared more stays. */
  add(stop: Stop): void {
    const cities = this.ways.get(stop.way) ?? new Map<City, Stop>();
    const rival = cities.get(stop.city);
    if (rival && rival.cleared >= stop.cleared) return;
    this.ways.set(stop.way, cities.set(stop.city, stop));
    this.all[rival ? this.all.indexOf(rival) : this.all.length] = stop;
  }
}

function search(
  view: PublicView,
  pawn: Seat,
  goals: readonly City[],
  verbs: readonly Travel[],
  paysTolls: boolean,
): Route[] {
  if (!pawnsCommanded(view).includes(pawn)) return [];
  const { city: home } = playerAt(view, pawn);
  const game = imagine(view, REHEARSAL);
  const found = new Stops();
  found.add({ city: home, moves: [], flight: null, way: '', spent: null, cleared: 0, game });
  const hand = cityCards(playerAt(view, view.active));
  const isGoal = new Set(goals);
  // Travelling opens no further way to travel, and `apply` refuses one that it has closed.
  const open = verbs.filter((verb) => !checkVerb(game, verb));
  const openAndFree = open.filter((verb) => FREE_TRAVEL.includes(verb));
  // Asking which pawns could go would work out the reach of them all.
  const namesPawn = pawnsCommanded(view).length > 1;
  const isNew = (stops: Stops, way: string, city: City): boolean => !stops.has('', city) && !stops.has(way, city);
  for (let edge = [...found.all]; edge.length > 0; ) {
    const reached = new Stops();
    /** A way that has got to every goal need not be followed further. */
    const isOpen = (way: string): boolean => goals.some((city) => isNew(found, way, city) && isNew(reached, way, city));
    const extend = (stop: Stop, isOfUse: (city: City) => boolean, isToGoal: boolean): void => {
      for (const verb of stop.flight ? openAndFree : open) {
        const ways = PAID_WITH_ANY_CARD.includes(verb)
          ? hand.map((card) => wayOf({ flight: { by: verb, card } }))
          : [stop.way];
        const isWanted = (city: City): boolean => isOfUse(city) && ways.some((way) => isNew(found, way, city));
        const start = namesPawn && RULES[verb].mayTake?.includes('pawn') ? { verb, pawn } : { verb };
        for (const move of legs(stop.game, pawn, start, isWanted)) {
          if (!move.city || (move.cards && (stop.flight || !paysTolls))) continue;
          const flight = stop.flight ?? flightOf(stop.city, move);
          const way = stop.way || wayOf({ flight });
          if (found.has(way, move.city) || (flight && reached.has(way, move.city)) || !(isToGoal || isOpen(way)))
            continue;
          const next = travelOn(stop, move, flight, way);
          if (next) reached.add(next);
        }
      }
    };
    // Goals come first, since reaching them spares trying a flight to every other city.
    for (const stop of edge) extend(stop, (city) => isGoal.has(city), true);
    for (const stop of isGoal.size === CITY_IDS.length ? [] : edge)
      if (stop.game.actionsLeft > 1 && isOpen(stop.way)) extend(stop, (city) => !isGoal.has(city), false);
    const worthwhile = reached.all.filter(({ city, flight }) => !flight || !reached.has('', city));
    for (const stop of worthwhile) found.add(stop);
    edge = worthwhile.filter((stop) => stop.game.actionsLeft > 0 && isOpen(stop.way));
  }
  return found.all
    .filter(({ city }) => city !== home && isGoal.has(city))
    .map(({ city, moves, flight, spent }): Route => ({ city, moves, flight, spent }));
}

/**
 * Where the active player can take a pawn with the actions left, shortest first. For each city there is at most one
 * free route, and one for each card that gets there sooner. No route pays twice.
 */
export const routes = (
  view: PublicView,
  pawn: Seat,
  verbs: readonly Travel[] = TRAVEL,
  paysTolls = verbs !== FREE_TRAVEL,
): Route[] => search(view, pawn, CITY_IDS, verbs, paysTolls);

/** Those of the `routes` that end in one of some cities. They are found far sooner than all. */
export const routesTo = (
  view: PublicView,
  pawn: Seat,
  cities: readonly City[],
  verbs: readonly Travel[] = TRAVEL,
  paysTolls = verbs !== FREE_TRAVEL,
): Route[] => search(view, pawn, cities, verbs, paysTolls);

/** The shortest way to each city with no card, however many turns it would take. */
export const freeRoutes = (view: PublicView, pawn: Seat, verbs: readonly Travel[] = FREE_TRAVEL): Route[] =>
  routes({ ...view, actionsLeft: CITY_IDS.length }, pawn, verbs, false);

export const freeRoute = (view: PublicView, pawn: Seat, city: City, verbs = FREE_TRAVEL): Route | undefined =>
  routesTo({ ...view, actionsLeft: CITY_IDS.length }, pawn, [city], verbs, false)[0];
