import { isDeepStrictEqual } from 'node:util';
import type { Route } from '../../advisor/index.js';
import { activePlayer, coloursIn, hasStation } from '../../engine/index.js';
import { lessonFor } from '../../table/index.js';
import { controlId } from '../components/control-id.js';
import { type Button, button } from '../components/controls.js';
import { cubesMet, repeatedTreats } from './arrivals.js';
import { cureTrip, type Destinations, isAgreed, type Trip, tripAction, tripName } from './destinations.js';
import { type Mover, stampFor } from './mover.js';
import { byUse, isMeetingPlace, routeAction } from './travel.js';

// A button takes one tap where the menu takes two, so the likeliest moves get one. None of them spends a card on the way.

function treatButtons(mover: Mover): Button[] {
  const { view, words } = mover;
  const isMixed = coloursIn(view, activePlayer(view).city).length > 1;
  return repeatedTreats(view).map(({ key, moves }) => {
    const label = words.buttons.treatTimes(isMixed ? moves[0].colour : undefined, moves.length);
    return button(controlId(stampFor(mover), ['treat', ...key]), label, 'primary');
  });
}

export function cureButtons(mover: Mover): Button[] {
  const trip = mover.match.setup.occasion !== 'tutorial' && cureTrip(mover.view);
  return trip ? [button(controlId(stampFor(mover), tripAction(mover, trip)), tripName(mover, trip), 'good')] : [];
}

const isTreating = ({ arrival }: Trip): boolean => arrival.moves[0].verb !== 'cure' && cubesMet(arrival) > 0;

/** One for each city, which treats as often as it can. */
function tripButtons(mover: Mover, { trips }: Destinations): Button[] {
  const free = trips.filter((trip) => !trip.route.spent && (isTreating(trip) || isAgreed(mover, trip)));
  const isSameDeed = (a: Trip, b: Trip): boolean =>
    a.route === b.route && isDeepStrictEqual(a.arrival.moves[0], b.arrival.moves[0]);
  return free
    .filter((trip) => free.find(({ route }) => route === trip.route) === trip)
    .map((first) => free.findLast((trip) => isSameDeed(trip, first)) ?? first)
    .map((trip) => button(controlId(stampFor(mover), tripAction(mover, trip)), tripName(mover, trip)));
}

/** The way to an agreed meeting, where the card cannot be passed on arrival yet. */
function meetingButtons(mover: Mover, { routes, trips }: Destinations): Button[] {
  const { view, words } = mover;
  const isKept = (route: Route): boolean => trips.some((trip) => trip.route === route && isAgreed(mover, trip));
  return routes
    .filter((route) => !route.flight && isMeetingPlace(mover, route.city) && !isKept(route))
    .map((route) =>
      button(controlId(stampFor(mover), routeAction(view.active, route)), `🤝 ${words.cities[route.city]}`),
    );
}

/** Routes that take the last actions: any single step, or a longer way to a station. */
function stepButtons(mover: Mover, { routes }: Destinations): Button[] {
  const { view, words } = mover;
  const free = routes.filter(
    ({ city, flight, moves }) =>
      !flight &&
      !isMeetingPlace(mover, city) &&
      moves.length === view.actionsLeft &&
      (moves.length === 1 || hasStation(view, city)),
  );
  return byUse(mover, free).map((route) =>
    button(controlId(stampFor(mover), routeAction(view.active, route)), `→ ${words.cities[route.city]}`),
  );
}

/** The tutorial's first move, as a button: a newcomer should not have to find it in a menu. */
function firstStep(mover: Mover, { routes: near }: Destinations): Button[] {
  const { match, view, words } = mover;
  const isFirst = match.setup.occasion === 'tutorial' && match.turn.entries.length === 0 && lessonFor(match) === 'move';
  const route = isFirst && near.find(({ city, flight }) => city === 'chicago' && !flight);
  return route
    ? [button(controlId(stampFor(mover), routeAction(view.active, route)), words.cities[route.city], 'primary')]
    : [];
}

/** The likeliest first. A tutorial's lesson names the one control to use. */
export const shortcuts = (mover: Mover, destinations: Destinations): Button[] =>
  mover.match.setup.occasion === 'tutorial'
    ? firstStep(mover, destinations)
    : [
        ...treatButtons(mover),
        ...meetingButtons(mover, destinations),
        ...tripButtons(mover, destinations),
        ...stepButtons(mover, destinations),
      ];
