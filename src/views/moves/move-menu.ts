import { isDeepStrictEqual } from 'node:util';
import type { Route } from '../../advisor/index.js';
import { activePlayer, checkLeaving, checkVerb, colourOf, pawnsCommanded, tollFor } from '../../engine/index.js';
import { cardName } from '../../text/index.js';
import { cubesAt } from '../board/cubes.js';
import { MARKS } from '../components/cards.js';
import { controlId, encode } from '../components/control-id.js';
import { type Entry, MAX_OPTIONS, menu, type Row } from '../components/controls.js';
import type { Arrival } from './arrivals.js';
import { cautionOf } from './cautions.js';
import { destinationsOf, isToll, tripAction, tripName } from './destinations.js';
import { company } from './labels.js';
import { savesGame, type Trip } from './likelihood.js';
import { type Mover, stampFor } from './mover.js';
import { pathOf } from './paths.js';
import { byUse, isMeetingPlace, routeEntry, routeLabel } from './travel.js';

// The board's menu, Move to….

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

function deedEntry(mover: Mover, route: Route, arrival: Arrival): Entry {
  const { words } = mover;
  const moves = [...route.moves, ...arrival.moves];
  const [{ verb, city: target }] = arrival.moves;
  const caution = route.spent || verb !== 'treat' ? cautionOf(mover, moves) : null;
  // A cure's cards are too many for the label.
  const [named, noted] = verb === 'cure' ? [[], arrival.spent] : [arrival.spent, []];
  const spent = noted.length > 0 && words.travel.spends(words.list(noted.map((card) => cardName(words, card))));
  return {
    value: encode(tripAction(mover, { route, arrival })),
    label: routeLabel(mover, { ...route, moves, city: target ?? route.city }, tripName(mover, route, arrival), named),
    note: [spent, caution?.note].filter(Boolean).join(' · ') || undefined,
  };
}

/** Someone who builds for free could do so anywhere. */
const MOST_BUILDS = 3;

/** As many trips as the menu holds. Treating once is never left out for treating more often. */
function tripsForMenu(mover: Mover, trips: readonly Trip[]): Trip[] {
  // A neighbour is never left out, however dull.
  const isSure = ({ route, arrival }: Trip): boolean =>
    !arrival && (((!route.flight || isToll(route)) && route.moves.length === 1) || isMeetingPlace(mover, route.city));
  const spareBuilds = trips.filter(({ arrival }) => arrival?.moves[0].verb === 'build').slice(MOST_BUILDS);
  const once = ({ route, arrival }: Trip): Trip[] =>
    trips.filter(
      (other) => other.route === route && isDeepStrictEqual(other.arrival?.moves, arrival?.moves.slice(0, 1)),
    );
  const wanted = trips.filter((trip) => !spareBuilds.includes(trip)).flatMap((trip) => [...once(trip), trip]);
  return [...new Set([...trips.filter(isSure), ...wanted])].slice(0, MAX_OPTIONS - 1);
}

/** A city's trips stand together. Cities that can lose the game come before the near and useful. */
function inMenuOrder(mover: Mover, trips: readonly Trip[]): Trip[] {
  const ways = byUse(mover, [...new Set(trips.map(({ route }) => route))]);
  const first = trips.filter((trip) => savesGame(mover.view, trip)).map(({ route }) => route);
  const length = ({ arrival }: Trip): number => arrival?.moves.length ?? 0;
  return [...new Set([...first, ...ways].map(({ city }) => city))]
    .flatMap((city) => ways.filter((route) => route.city === city))
    .flatMap((route) => trips.filter((trip) => trip.route === route).sort((a, b) => length(a) - length(b)));
}

/** The board's menu, which also leads to every other city. None if no pawn can move. */
export function destinationRows(mover: Mover, { routes: near, trips } = destinationsOf(mover)): Row[] {
  const { view, words } = mover;
  if (checkVerb(view, 'drive') || pawnsCommanded(view).every((pawn) => checkLeaving(view, pawn))) return [];
  const tollsLike = (route: Route): Route[] => near.filter((each) => isToll(each) && each.city === route.city);
  const distinct = trips.filter(({ route }) => !isToll(route) || tollsLike(route)[0] === route);
  const entryFor = ({ route, arrival }: Trip): Entry => {
    if (arrival) return deedEntry(mover, route, arrival);
    return isToll(route) && tollsLike(route).length > 1
      ? tollEntry(mover, route)
      : routeEntry(mover, view.active, route);
  };
  const entries = inMenuOrder(mover, tripsForMenu(mover, distinct)).map(entryFor);
  const elsewhere = {
    value: encode(['travel']),
    label: pawnsCommanded(view).length > 1 ? words.travel.elsewhereOrOthers : words.travel.elsewhere,
  };
  return [menu(controlId(stampFor(mover), [], 'go'), words.travel.prompt, [elsewhere, ...entries])];
}
