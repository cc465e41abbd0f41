import { isDeepStrictEqual } from 'node:util';
import { activePlayer, coloursIn, hasStation } from '../../engine/index.js';
import { lessonFor } from '../../table/index.js';
import { controlId } from '../components/control-id.js';
import { type Button, button } from '../components/controls.js';
import { arrivalsOf, cubesMet, repeatedTreats } from './arrivals.js';
import { cureRoute, type Destinations, isAgreed, type Trip, tripAction, tripName } from './destinations.js';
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

/** It cures on arrival, unless there are cards to choose from. */
export function cureButtons(mover: Mover): Button[] {
  const { match, view, words } = mover;
  const route = match.setup.occasion !== 'tutorial' && cureRoute(view);
  if (!route) return [];
  const arrival = arrivalsOf(view, route).find(({ moves }) => moves[0].verb === 'cure');
  const action = arrival ? tripAction(mover, { route, arrival }) : routeAction(view.active, route);
  const label = arrival ? tripName(mover, { route, arrival }) : `🧪 ${words.travel.toCure(words.cities[route.city])}`;
  return [button(controlId(stampFor(mover), action), label, 'good')];
}

const isTreating = ({ arrival }: Trip): boolean => arrival.moves[0].verb !== 'cure' && cubesMet(arrival) > 0;

/** One for each city, which treats as often as it can. */
function tripButtons(mover: Mover, { trips }: Destinations): Button[] {
  const free = trips.filter((trip) => !trip.route.spent && isTreating(trip));
  const isSameDeed = (a: Trip, b: Trip): boolean =>
    a.route === b.route && isDeepStrictEqual(a.arrival.moves[0], b.arrival.moves[0]);
  return free
    .filter((trip) => free.find(({ route }) => route === trip.route) === trip)
    .map((first) => free.findLast((trip) => isSameDeed(trip, first)) ?? first)
    .map((trip) => button(controlId(stampFor(mover), tripAction(mover, trip)), tripName(mover, trip)));
}

/** The way to each agreed meeting, with the card passed on arrival where that can be done. */
export function meetingButtons(mover: Mover, { routes, trips }: Destinations): Button[] {
  const { view, words } = mover;
  return routes
    .filter((route) => !route.spent && isMeetingPlace(mover, route.city))
    .sort((a, b) => a.moves.length - b.moves.length)
    .map((route) => {
      const trip = trips.find((each) => each.route === route && isAgreed(mover, each));
      const deed = trip ? ` + ${words.travel.deeds[trip.arrival.moves[0].verb === 'give' ? 'give' : 'take']}` : '';
      const action = trip ? tripAction(mover, trip) : routeAction(view.active, route);
      return button(controlId(stampFor(mover), action), `🤝 ${words.cities[route.city]}${deed}`);
    });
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
    : [...treatButtons(mover), ...tripButtons(mover, destinations), ...stepButtons(mover, destinations)];
