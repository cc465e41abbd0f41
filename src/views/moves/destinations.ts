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
  CITY_IDS,
  type City,
  coloursIn,
  hasStation,
  holderOf,
  MAX_CUBES_IN_CITY,
  type Move,
  type PublicView,
} from '../../engine/index.js';
import { spoilsLesson } from '../../table/index.js';
import { cardName } from '../../text/index.js';
import { worstIn } from '../board/cubes.js';
import type { ControlWords } from '../components/control-id.js';
import { plainWho } from '../components/names.js';
import { type Arrival, arrivalsOf, THEN } from './arrivals.js';
import { cautionOf } from './cautions.js';
import { likelihoodOf, needOf, type Trip } from './likelihood.js';
import type { Mover } from './mover.js';
import { easeOf, isMeetingPlace, meetingPlaces, routeAction } from './travel.js';

// Where the board offers to go: the likeliest trips, most of them with what there is to do at their end.

/** How many of the cities that need a visit most are flown to, if no near route leaves an action for them. */
const MOST_FAR = 4;
/** From this many steps on, a flight is worth listing beside the road. */
const MOST_STEPS = 3;

export interface Destinations {
  /** The free routes, the single flights, and the way to each meeting. */
  readonly routes: readonly Route[];
  /** The likeliest first. */
  readonly trips: readonly Trip[];
}

/** The trip keeps a meeting, by passing its card. */
export const isAgreed = (mover: Mover, { route, arrival }: Trip): boolean =>
  arrival?.moves[0].card === route.city && isMeetingPlace(mover, route.city);

/** For a full set: the way to the nearest station, if it leaves an action for the cure. */
export function cureRoute(view: PublicView): Route | undefined {
  const hasSet = uncured(view).some((colour) => lacking(progressOf(view, view.active, colour)) <= 0);
  if (!hasSet || isOffered(view, 'cure')) return undefined;
  return routes(view, view.active, FREE_TRAVEL)
    .filter(({ city, spent, moves }) => !spent && hasStation(view, city) && moves.length < view.actionsLeft)
    .sort((a, b) => a.moves.length - b.moves.length)
    .find(({ moves }) => isOffered(rehearse(view, moves).view, 'cure'));
}

/** The flights to each meeting place, and to the worst cities, that the near routes do not reach in time. */
function farRoutes(mover: Mover, near: readonly Route[]): Route[] {
  const { view } = mover;
  const { city: here } = activePlayer(view);
  const isListed = (city: City): boolean => near.some((route) => route.city === city && route.spent !== city);
  const isNear = (city: City): boolean =>
    near.some((route) => route.city === city && route.moves.length < Math.min(view.actionsLeft, MOST_STEPS));
  const threats = CITY_IDS.filter((city) => view.actionsLeft > 1 && worstIn(view, city) > 1 && !isNear(city))
    .sort((a, b) => needOf(view, b) - needOf(view, a))
    .filter((city, index) => index < MOST_FAR || worstIn(view, city) === MAX_CUBES_IN_CITY);
  const meetings = meetingPlaces(mover).filter((city) => !isListed(city));
  const cities = [...new Set([...meetings, ...threats])].filter((city) => city !== here);
  const all = (cities.length > 0 ? routesTo(view, view.active, cities) : [])
    .filter((route) => route.flight && !isToll(route))
    .sort((a, b) => a.moves.length - b.moves.length || easeOf(mover, b) - easeOf(mover, a));
  return cities.flatMap((city) => all.find((route) => route.city === city && !cautionOf(mover, route.moves)) ?? []);
}

export function destinationsOf(mover: Mover): Destinations {
  const { view, match } = mover;
  const isAllowed = (moves: readonly Move[]): boolean => !spoilsLesson(match, view, moves);
  const near = routes(view, view.active, [...FREE_TRAVEL, 'direct']).filter(
    (route) => (!route.flight || route.moves.length === 1) && isAllowed(route.moves),
  );
  const isNew = (route: Route): boolean =>
    !near.some((each) => each.city === route.city && wayOf(each) === wayOf(route));
  const far = farRoutes(mover, near).filter((route) => isNew(route) && isAllowed(route.moves));
  const listed = [...near, ...far.filter((route) => isMeetingPlace(mover, route.city))];
  const deeds = [...near.filter((route) => !isToll(route)), ...far].flatMap((route) =>
    arrivalsOf(view, route)
      .filter(({ moves }) => isAllowed([...route.moves, ...moves]))
      .map((arrival) => ({ route, arrival })),
  );
  const all = [...deeds, ...listed.map((route) => ({ route, arrival: null }))]
    .map((trip: Trip) => ({ trip, odds: isAgreed(mover, trip) ? Number.MAX_VALUE : likelihoodOf(view, trip) }))
    .sort((a, b) => b.odds - a.odds)
    .map(({ trip }) => trip);
  // A neighbour's cubes can be treated from several sides, of which the likeliest will do.
  const isRepeat = ({ arrival }: Trip, index: number): boolean =>
    !!arrival?.moves[0].city && all.slice(0, index).some((other) => other.arrival?.key.join() === arrival.key.join());
  return { routes: listed, trips: all.filter((trip, index) => !isRepeat(trip, index)) };
}

export const isToll = ({ flight }: Route): boolean => flight?.by === 'drive';

/** "Cairo + treat ×2". A card that changes hands is named. */
export function tripName(mover: Mover, route: Route, { view, moves }: Arrival): string {
  const { words } = mover;
  const [{ verb, colour, card, to, city: target }] = moves;
  const city = words.cities[route.city];
  if (verb === 'build') return words.travel.andBuild(city);
  if (verb === 'cure' && colour) return words.travel.andCure(city, colour);
  const who = plainWho(mover);
  if (card && to !== undefined) return words.travel.andGive(city, cardName(words, card), who(to));
  if (card) return words.travel.andTake(city, cardName(words, card), who(holderOf(view, card) ?? view.active));
  const named = coloursIn(view, target ?? route.city).length > 1 ? colour : undefined;
  return target ? `${city} + ${words.travel.treatIn(target, named)}` : words.travel.andTreat(city, named, moves.length);
}

export const tripAction = ({ view }: Mover, { route, arrival }: Trip): ControlWords => [
  ...routeAction(view.active, route),
  ...(arrival ? [THEN, ...arrival.key] : []),
];
