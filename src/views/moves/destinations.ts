import {
  FREE_TRAVEL,
  isOffered,
  lacking,
  progressOf,
  type Route,
  rehearse,
  routes,
  routesTo,
  uncured,
  wayOf,
} from '../../advisor/index.js';
import {
  activePlayer,
  type City,
  checkLeaving,
  checkVerb,
  colourOf,
  coloursIn,
  hasStation,
  holderOf,
  MAX_CUBES_IN_CITY,
  type PublicView,
  pawnsCommanded,
  tollFor,
} from '../../engine/index.js';
import { spoilsLesson } from '../../table/index.js';
import { cardName } from '../../text/index.js';
import { citiesAtThree, cubesAt } from '../board/cubes.js';
import { MARKS } from '../components/cards.js';
import { type ControlWords, controlId, encode } from '../components/control-id.js';
import { type Entry, MAX_OPTIONS, menu, type Row } from '../components/controls.js';
import { plainWho } from '../components/names.js';
import { type Arrival, arrivalsOf, cubesMet, THEN } from './arrivals.js';
import { cautionOf } from './cautions.js';
import { company } from './labels.js';
import { type Mover, stampFor } from './mover.js';
import { pathOf } from './paths.js';
import { byUse, easeOf, isMeetingPlace, meetingPlaces, routeAction, routeEntry, routeLabel } from './travel.js';

// Where the board offers to go: the nearest and most useful places, each also with what there is to do there.

const MOST_ARRIVALS = 12;

export interface Trip {
  readonly route: Route;
  readonly arrival: Arrival;
}

export interface Destinations {
  readonly routes: readonly Route[];
  /** The most pressing first. */
  readonly trips: readonly Trip[];
}

/** Higher is better: a cure, then a card to pass, then the worst cubes, and always the nearer. */
function urgency({ route, arrival }: Trip): number {
  const { moves } = arrival;
  const [{ verb, colour }] = moves;
  const cubes = cubesMet(arrival);
  const worth = verb === 'cure' ? 20 : !colour ? 6 : cubes === MAX_CUBES_IN_CITY ? 8 : 2 * cubes;
  return worth - route.moves.length - (route.spent ? 2 : 0) - (moves.length > 1 ? 0.5 : 0);
}

/** The trip keeps a meeting, by passing its card. */
export const isAgreed = (mover: Mover, { route, arrival }: Trip): boolean =>
  arrival.moves[0].card === route.city && isMeetingPlace(mover, route.city);

/** For a full set: the way to the nearest station, if it leaves an action for the cure. */
export function cureRoute(view: PublicView): Route | undefined {
  const hasSet = uncured(view).some((colour) => lacking(progressOf(view, view.active, colour)) <= 0);
  if (!hasSet || isOffered(view, 'cure')) return undefined;
  return routes(view, view.active, FREE_TRAVEL)
    .filter(({ city, spent, moves }) => !spent && hasStation(view, city) && moves.length < view.actionsLeft)
    .sort((a, b) => a.moves.length - b.moves.length)
    .find(({ moves }) => isOffered(rehearse(view, moves).view, 'cure'));
}

/** For each meeting place, and each city that is about to break out, that the board would not list: the shortest flight there. */
function farRoutes(mover: Mover, near: readonly Route[]): Route[] {
  const { view } = mover;
  const isListed = (city: City): boolean =>
    city === activePlayer(view).city || near.some((route) => route.city === city && route.spent !== city);
  const threats = view.actionsLeft > 1 ? citiesAtThree(view) : [];
  const cities = [
    ...new Set([
      ...meetingPlaces(mover).filter((city) => !isListed(city)),
      ...threats.filter((city) => !near.some((route) => route.city === city && route.moves.length < view.actionsLeft)),
    ]),
  ];
  const all = (cities.length > 0 ? routesTo(view, view.active, cities) : [])
    .filter((route) => !isToll(route))
    .sort((a, b) => a.moves.length - b.moves.length || easeOf(mover, b) - easeOf(mover, a));
  return cities.flatMap((city) => all.find((route) => route.city === city && !cautionOf(mover, route.moves)) ?? []);
}

export function destinationsOf(mover: Mover): Destinations {
  const { view, match } = mover;
  const isAllowed = ({ moves }: Route): boolean => !spoilsLesson(match, view, moves);
  const near = routes(view, view.active, [...FREE_TRAVEL, 'direct']).filter(
    (route) => (!route.flight || route.moves.length === 1) && isAllowed(route),
  );
  const isNew = (route: Route): boolean =>
    !near.some((each) => each.city === route.city && wayOf(each) === wayOf(route));
  const far = farRoutes(mover, near).filter((route) => isNew(route) && isAllowed(route));
  const all = [...near.filter((route) => !isToll(route)), ...far]
    .flatMap((route) => arrivalsOf(view, route).map((arrival) => ({ route, arrival })))
    .sort((a, b) => Number(isAgreed(mover, b)) - Number(isAgreed(mover, a)) || urgency(b) - urgency(a));
  // A neighbour's cubes can be treated from several sides, of which the nearest will do.
  const isRepeat = ({ arrival }: Trip, index: number): boolean =>
    !!arrival.moves[0].city && all.slice(0, index).some((other) => other.arrival.key.join() === arrival.key.join());
  return {
    routes: [...near, ...far.filter((route) => isMeetingPlace(mover, route.city))],
    trips: all.filter((trip, index) => !isRepeat(trip, index)).slice(0, MOST_ARRIVALS),
  };
}

const isToll = ({ flight }: Route): boolean => flight?.by === 'drive';

/** One entry for all the ways to pay a neighbour's toll. It opens the choice of cards. */
function tollEntry(mover: Mover, { city }: Route): Entry {
  const { words, view } = mover;
  const toll = words.legacy.toll(tollFor(view, activePlayer(view), city), colourOf(city));
  const parts = [words.cities[city], words.travel.actions(1), toll, cubesAt(mover, view, city)];
  return {
    value: encode(['move', ...pathOf(view, { verb: 'drive', city, pawn: view.active }).path]),
    label: `${MARKS[colourOf(city)]} ${parts.filter(Boolean).join(' · ')}`,
    note: company(mover, view, city).join(' · '),
  };
}

/** "Cairo + treat ×2". A card that changes hands is named. */
export function tripName(mover: Mover, { route, arrival: { view, moves } }: Trip): string {
  const { words } = mover;
  const [{ verb, colour, card, to, city: target }] = moves;
  const city = words.cities[route.city];
  if (verb === 'cure' && colour) return words.travel.andCure(city, colour);
  const who = plainWho(mover);
  if (card && to !== undefined) return words.travel.andGive(city, cardName(words, card), who(to));
  if (card) return words.travel.andTake(city, cardName(words, card), who(holderOf(view, card) ?? view.active));
  const named = coloursIn(view, target ?? route.city).length > 1 ? colour : undefined;
  return target ? `${city} + ${words.travel.treatIn(target, named)}` : words.travel.andTreat(city, named, moves.length);
}

export const tripAction = ({ view }: Mover, { route, arrival }: Trip): ControlWords => [
  ...routeAction(view.active, route),
  THEN,
  ...arrival.key,
];

function tripEntry(mover: Mover, trip: Trip): Entry {
  const { route, arrival } = trip;
  const moves = [...route.moves, ...arrival.moves];
  const [{ verb, cards = [], city: target }] = arrival.moves;
  const caution = route.spent || verb !== 'treat' ? cautionOf(mover, moves) : null;
  const { words } = mover;
  const spent = cards.length > 0 && words.travel.spends(words.list(cards.map((card) => cardName(words, card))));
  return {
    value: encode(tripAction(mover, trip)),
    label: routeLabel(mover, { ...route, moves, city: target ?? route.city }, tripName(mover, trip)),
    note: caution?.note ?? (spent || undefined),
  };
}

/** The board's menu, which also leads to every other city. None if no pawn can move. */
export function destinationRows(mover: Mover, { routes: near, trips } = destinationsOf(mover)): Row[] {
  const { view, words } = mover;
  if (checkVerb(view, 'drive') || pawnsCommanded(view).every((pawn) => checkLeaving(view, pawn))) return [];
  const tollsLike = (route: Route): Route[] => near.filter((each) => isToll(each) && each.city === route.city);
  const all = near.filter((route) => !isToll(route) || tollsLike(route)[0] === route);
  const tripsOn = (route: Route): Trip[] => trips.filter((trip) => trip.route === route);
  // A neighbour is never left out, however dull.
  const isNeighbour = (route: Route): boolean => (!route.flight || isToll(route)) && route.moves.length === 1;
  const place = (route: Route): number =>
    isNeighbour(route) || isMeetingPlace(mover, route.city) ? 0 : tripsOn(route).length > 0 ? 1 : 2;
  const kept = byUse(mover, all)
    .sort((a, b) => place(a) - place(b))
    .slice(0, MAX_OPTIONS - 1 - trips.length);
  const far = trips.map(({ route }) => route).filter((route) => !near.includes(route));
  const entryFor = (route: Route): Entry =>
    isToll(route) && tollsLike(route).length > 1 ? tollEntry(mover, route) : routeEntry(mover, view.active, route);
  const entries = byUse(mover, [...new Set([...kept, ...far])]).flatMap((route) => [
    ...(far.includes(route) ? [] : [entryFor(route)]),
    ...tripsOn(route).map((trip) => tripEntry(mover, trip)),
  ]);
  const elsewhere = {
    value: encode(['travel']),
    label: pawnsCommanded(view).length > 1 ? words.travel.elsewhereOrOthers : words.travel.elsewhere,
  };
  return [menu(controlId(stampFor(mover), [], 'go'), words.travel.prompt, [elsewhere, ...entries])];
}
