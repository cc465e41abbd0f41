import { activePlayer, coloursIn } from '../../engine/index.js';
import { lessonFor } from '../../table/index.js';
import { controlId } from '../components/control-id.js';
import { type Button, button } from '../components/controls.js';
import { arrivalsOf, repeatedTreats } from './arrivals.js';
import { cureRoute, type Destinations, isAgreed, tripAction, tripName } from './destinations.js';
import type { Trip } from './likelihood.js';
import { type Mover, stampFor } from './mover.js';
import { isMeetingPlace, routeAction } from './travel.js';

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
  const action = tripAction(mover, { route, arrival: arrival ?? null });
  const label = arrival ? tripName(mover, route, arrival) : `🧪 ${words.travel.toCure(words.cities[route.city])}`;
  return [button(controlId(stampFor(mover), action), label, 'good')];
}

/** Any more, and a button would be there only because its label is short. */
const MOST_TRIPS = 6;

/** At most one for each city. A cure and a meeting have buttons of their own. */
function tripButtons(mover: Mover, { trips }: Destinations): Button[] {
  const isFree = ({ route, arrival }: Trip): boolean => !route.flight && !arrival?.spent.length;
  const station = cureRoute(mover.view)?.city;
  const hasButton = (trip: Trip): boolean =>
    trip.arrival ? isAgreed(mover, trip) : trip.route.city === station || isMeetingPlace(mover, trip.route.city);
  const label = ({ route, arrival }: Trip): string =>
    arrival ? tripName(mover, route, arrival) : `→ ${mover.words.cities[route.city]}`;
  const free = trips.filter((trip) => isFree(trip) && !hasButton(trip));
  return free
    .filter((trip) => free.find(({ route }) => route === trip.route) === trip)
    .slice(0, MOST_TRIPS)
    .map((trip) => button(controlId(stampFor(mover), tripAction(mover, trip)), label(trip)));
}

/** The way to each agreed meeting, with the card passed on arrival where that can be done. */
export function meetingButtons(mover: Mover, { routes, trips }: Destinations): Button[] {
  const { view, words } = mover;
  return routes
    .filter((route) => !route.spent && isMeetingPlace(mover, route.city))
    .sort((a, b) => a.moves.length - b.moves.length)
    .map((route) => {
      const trip = trips.find((each) => each.route === route && isAgreed(mover, each));
      const deed = trip ? ` + ${words.travel.deeds[trip.arrival?.moves[0].verb === 'give' ? 'give' : 'take']}` : '';
      const action = trip ? tripAction(mover, trip) : routeAction(view.active, route);
      return button(controlId(stampFor(mover), action), `🤝 ${words.cities[route.city]}${deed}`);
    });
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
    : [...treatButtons(mover), ...tripButtons(mover, destinations)];
