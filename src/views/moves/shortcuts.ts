import { activePlayer, coloursIn } from '../../engine/index.js';
import { lessonFor } from '../../table/index.js';
import { controlId } from '../components/control-id.js';
import { type Button, button } from '../components/controls.js';
import { repeatedTreats } from './arrivals.js';
import { type Destinations, type Trip, tripAction, tripName } from './destinations.js';
import { type Mover, stampFor } from './mover.js';
import { byUse, routeAction } from './travel.js';

// A button takes one tap where the menu takes two, so the likeliest moves get one. None of them spends a card.

function treatButtons(mover: Mover): Button[] {
  const { view, words } = mover;
  const isOnlyColour = coloursIn(view, activePlayer(view).city).length === 1;
  return repeatedTreats(view).map(({ key, moves }) =>
    button(
      controlId(stampFor(mover), ['repeat', ...key]),
      words.buttons.treatTimes(isOnlyColour ? undefined : moves[0].colour, moves.length),
      'primary',
    ),
  );
}

/** One for each city, which treats as often as it can. */
function tripButtons(mover: Mover, { trips }: Destinations): Button[] {
  const free = trips.filter(({ route, arrival }) => !route.spent && arrival.moves[0].verb === 'treat');
  const fullest = (first: Trip): Trip =>
    free.findLast(
      ({ route, arrival }) => route === first.route && arrival.moves[0].colour === first.arrival.moves[0].colour,
    ) ?? first;
  return free
    .filter((trip) => free.find(({ route }) => route === trip.route) === trip)
    .map(fullest)
    .map((trip) => button(controlId(stampFor(mover), tripAction(mover, trip)), tripName(mover, trip)));
}

/** The last action leaves nothing to do on arrival, and few places to go. */
function stepButtons(mover: Mover, { routes }: Destinations): Button[] {
  const { view, words } = mover;
  const free = routes.filter(({ flight, spent }) => view.actionsLeft === 1 && !flight && !spent);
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
