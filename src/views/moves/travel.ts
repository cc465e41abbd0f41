import { cardsSpent, FREE_TRAVEL, type Route, routes, wayOf } from '../../advisor/index.js';
import type { Colour } from '../../engine/index.js';
import {
  activePlayer,
  type City,
  checkLeaving,
  checkVerb,
  colourOf,
  coloursIn,
  cubesIn,
  hasStation,
  pawnsCommanded,
  playerAt,
  type Seat,
  tollFor,
} from '../../engine/index.js';
import { cardName } from '../../text/index.js';
import { cubesAt } from '../board/status.js';
import { MARKS } from '../components/cards.js';
import { type ControlWords, controlId, encode } from '../components/control-id.js';
import type { Entry, Row } from '../components/controls.js';
import { button, buttonRows, cancelButton, MAX_OPTIONS, menu } from '../components/controls.js';
import { plainWho, whoIn } from '../components/names.js';
import type { Reply } from '../components/reply.js';
import { breaksSet, company, optionLabel } from './labels.js';
import { type Mover, stampFor } from './mover.js';
import { pathOf } from './paths.js';
import { pickRows } from './questions.js';

const routeAction = (pawn: Seat, { city, flight }: Route): ControlWords => [
  'route',
  pawn,
  city,
  ...(flight ? wayOf({ flight }).split(' ') : []),
];

/** "Delhi · 2 actions · 3 black", with the card that it spends, if any. */
export function routeLabel(mover: Mover, route: Route): string {
  const { words, view } = mover;
  const { city, moves, spent } = route;
  const parts = [
    words.cities[city],
    words.travel.actions(moves.length),
    spent && words.travel.spends(words.list(cardsSpent(route).map((card) => cardName(words, card)))),
    cubesAt(mover, view, city),
  ];
  return `${MARKS[colourOf(city)]} ${parts.filter(Boolean).join(' · ')}`;
}

function routeEntry(mover: Mover, pawn: Seat, route: Route): Entry {
  const { words, view } = mover;
  const broken = route.spent && breaksSet(mover, route.moves);
  const ways = [...new Set(route.moves.map(({ verb }) => verb))]
    .filter((verb) => verb !== 'drive')
    .map((verb) => words.verbs[verb]);
  const note = [broken && words.steps.breaksSet(broken), ...ways, ...company(mover, view, route.city)]
    .filter(Boolean)
    .join(' · ');
  return { value: encode(routeAction(pawn, route)), label: routeLabel(mover, route), note };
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

/** Lower is better: near, and with something to do there. */
function remoteness({ view }: Mover, { city, moves, spent }: Route): number {
  const cubes = Math.max(0, ...coloursIn(view, city).map((colour) => cubesIn(view, city, colour)));
  const hasPawn = view.players.some((player) => player.city === city);
  return moves.length * 2 + (spent ? 3 : 0) - cubes * 1.5 - (hasPawn || hasStation(view, city) ? 2 : 0);
}

export const byUse = (mover: Mover, all: readonly Route[]): Route[] =>
  all.toSorted((a, b) => remoteness(mover, a) - remoteness(mover, b));

/** The board's menu: the nearest and most useful places, and a way to all the others. */
export function destinationRow(mover: Mover): Row {
  const { view, words } = mover;
  const near = routes(view, view.active, [...FREE_TRAVEL, 'direct']).filter(
    ({ flight, moves }) => !flight || moves.length === 1,
  );
  const tollsLike = (route: Route): Route[] => near.filter((each) => isToll(each) && each.city === route.city);
  const all = near.filter((route) => !isToll(route) || tollsLike(route)[0] === route);
  // A neighbour is never left out, however dull.
  const isNeighbour = (route: Route): boolean => (!route.flight || isToll(route)) && route.moves.length === 1;
  const kept = [
    ...all.filter(isNeighbour),
    ...byUse(
      mover,
      all.filter((route) => !isNeighbour(route)),
    ),
  ].slice(0, MAX_OPTIONS - 1);
  const entries = byUse(mover, kept).map((route) =>
    isToll(route) && tollsLike(route).length > 1 ? tollEntry(mover, route) : routeEntry(mover, view.active, route),
  );
  const canTravel = !checkVerb(view, 'drive') && pawnsCommanded(view).some((pawn) => !checkLeaving(view, pawn));
  const elsewhere = {
    value: encode(['travel']),
    label: pawnsCommanded(view).length > 1 ? words.travel.elsewhereOrOthers : words.travel.elsewhere,
  };
  const idle = view.actionsLeft === 0 ? words.travel.noActions : words.travel.cannotLeave;
  return menu(
    controlId(stampFor(mover), [], 'go'),
    canTravel ? words.travel.prompt : idle,
    canTravel ? [elsewhere, ...entries] : [],
  );
}

export const waysTo = (all: readonly Route[], city: City): Route[] =>
  all.filter((route) => route.city === city).sort((a, b) => Number(a.spent !== null) - Number(b.spent !== null));

/** Every city within reach. One with several ways there opens a list of them. */
export function reachMenu(mover: Mover, pawn: Seat): Reply {
  const { view, words } = mover;
  const stamp = stampFor(mover);
  const all = routes(view, pawn);
  const picks = [...new Set(all.map(({ city }) => city))].map((city) => {
    const ways = waysTo(all, city);
    const entry = { ...routeEntry(mover, pawn, ways[0] as Route), option: city };
    return ways.length === 1
      ? entry
      : { ...entry, value: encode(['travel', pawn, city]), note: words.travel.ways(ways.length) };
  });
  const others = pawnsCommanded(view).filter((other) => other !== pawn);
  const switches = others.map((other) =>
    button(controlId(stamp, ['travel', other]), words.travel.movePawn(plainWho(mover)(other))),
  );
  return {
    content: words.travel.whereTo(whoIn(mover)(pawn), words.cities[playerAt(view, pawn).city]),
    rows: [
      ...pickRows(mover, stamp, [], picks.length > 0 ? words.travel.prompt : words.travel.cannotLeave, picks),
      ...buttonRows(...switches, cancelButton(mover)),
    ],
  };
}

export function waysMenu(mover: Mover, pawn: Seat, city: City, ways: readonly Route[]): Reply {
  const { words } = mover;
  const entries = ways.map((route) => routeEntry(mover, pawn, route));
  return {
    content: words.travel.whichWay(words.cities[city]),
    rows: [menu(controlId(stampFor(mover), []), words.travel.pickWay, entries), ...buttonRows(cancelButton(mover))],
  };
}

/** Which cube leaves a city on the way. The answer continues `action`. */
export function removalQuestion(mover: Mover, action: ControlWords, city: City, colours: readonly Colour[]): Reply {
  const { words } = mover;
  const picks = colours.map((colour) =>
    button(controlId(stampFor(mover), [...action, colour]), optionLabel(mover, 'remove', colour)),
  );
  return {
    content: `**${words.cities[city]}** · ${words.steps.ask.remove}`,
    rows: buttonRows(...picks, cancelButton(mover)),
  };
}
