import { cardsSpent, FREE_TRAVEL, freeRoute, pickRemovals, type Route, routes, wayOf } from '../advisor/index.js';
import {
  activePlayer,
  type City,
  checkLeaving,
  checkPassage,
  checkVerb,
  colourOf,
  coloursIn,
  cubesIn,
  hasStation,
  isColour,
  type Move,
  pawnsCommanded,
  playerAt,
  type Seat,
  tollFor,
} from '../engine/index.js';
import { deny } from '../table/index.js';
import { cardName } from '../text/index.js';
import { controlId, type Deed, encode } from './control.js';
import { breaksSet, company, optionLabel, planText } from './labels.js';
import { type Intent, type Mover, makeMoves, markFor, needRight } from './mover.js';
import { pathTo } from './paths.js';
import { button, buttonRows, type Entry, MAX_OPTIONS, menu, type Reply, type Row } from './reply.js';
import { cubesAt } from './status.js';
import { cancelButton, confirm, pickRows } from './steps.js';
import { MARKS, plainWho, whoIn } from './voice.js';

const routeDeed = (pawn: Seat, { city, flight }: Route): Deed => [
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
  return { value: encode(routeDeed(pawn, route)), label: routeLabel(mover, route), note };
}

const isToll = ({ flight }: Route): boolean => flight?.by === 'drive';

/** One entry for all the ways to pay a neighbour's toll. It opens the choice of cards. */
function tollEntry(mover: Mover, { city }: Route): Entry {
  const { words, view } = mover;
  const toll = words.legacy.toll(tollFor(view, activePlayer(view), city), colourOf(city));
  const parts = [words.cities[city], words.travel.actions(1), toll, cubesAt(mover, view, city)];
  return {
    value: encode(['move', ...pathTo(view, { verb: 'drive', city, pawn: view.active })]),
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
    controlId(markFor(mover), [], 'go'),
    canTravel ? words.travel.prompt : idle,
    canTravel ? [elsewhere, ...entries] : [],
  );
}

const waysTo = (all: readonly Route[], city: City): Route[] =>
  all.filter((route) => route.city === city).sort((a, b) => Number(a.spent !== null) - Number(b.spent !== null));

/** Every city within reach. One with several ways there opens a list of them. */
function reachMenu(mover: Mover, pawn: Seat): Reply {
  const { view, words } = mover;
  const mark = markFor(mover);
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
    button(controlId(mark, ['travel', other]), words.travel.movePawn(plainWho(mover)(other))),
  );
  return {
    content: words.travel.whereTo(whoIn(mover)(pawn), words.cities[playerAt(view, pawn).city]),
    rows: [
      ...pickRows(mover, mark, [], picks.length > 0 ? words.travel.prompt : words.travel.cannotLeave, picks),
      ...buttonRows(...switches, cancelButton(mover)),
    ],
  };
}

function waysMenu(mover: Mover, pawn: Seat, city: City, ways: readonly Route[]): Reply {
  const { words } = mover;
  const entries = ways.map((route) => routeEntry(mover, pawn, route));
  return {
    content: words.travel.whichWay(words.cities[city]),
    rows: [menu(controlId(markFor(mover), []), words.travel.pickWay, entries), ...buttonRows(cancelButton(mover))],
  };
}

function refuseTrip({ view }: Mover, pawn: Seat, city: City): never {
  const move: Move = { verb: 'drive', city };
  const isThere = playerAt(view, pawn).city === city;
  const refusal =
    checkVerb(view, 'drive') ??
    (pawnsCommanded(view).includes(pawn) ? checkLeaving(view, pawn) : ({ rule: 'not-your-pawn' } as const)) ??
    (isThere
      ? ({ rule: 'already-there', city } as const)
      : checkPassage(view, activePlayer(view), pawn, 'drive', city));
  if (refusal) deny({ why: 'illegal', move, refusal });
  return deny({
    why: 'too-far',
    city,
    actions: freeRoute(view, pawn, city)?.moves.length ?? null,
    left: view.actionsLeft,
  });
}

/** With no city, all that can be reached; with one, the ways there. */
export function travelMenu(mover: Mover, pawn: Seat, city: City | null): Reply {
  needRight(mover, mover.view.active);
  if (!city) return reachMenu(mover, pawn);
  const ways = waysTo(routes(mover.view, pawn), city);
  return ways.length > 0 ? waysMenu(mover, pawn, city, ways) : refuseTrip(mover, pawn, city);
}

/** The way of a route by road alone. */
const ROAD = 'drive';

function routeBy({ view }: Mover, pawn: Seat, city: City, way: string): Route | undefined {
  if (way === ROAD) return routes(view, pawn, ['drive'], false).find((each) => each.city === city);
  return routes(view, pawn, way ? undefined : FREE_TRAVEL).find((each) => each.city === city && wayOf(each) === way);
}

/** `said` is the way as `wayOf` gives it, empty for the free route, and then the colours picked for Mobile Hospital. */
export function takeRoute(mover: Mover, pawn: Seat, city: City, said: string, isConfirmed: boolean): Intent {
  const { words } = mover;
  needRight(mover, mover.view.active);
  const args = said.split(' ').filter(Boolean);
  const way = args.filter((word) => !isColour(word)).join(' ');
  const route = routeBy(mover, pawn, city, way);
  // No card is spent unless it was named, so the ways that need one are only offered.
  if (!route) return way ? deny('stale') : travelMenu(mover, pawn, city);
  const trip = pickRemovals(mover.view, route.moves, args.filter(isColour));
  if (!('moves' in trip)) {
    const picks = trip.colours.map((colour) =>
      button(controlId(markFor(mover), ['route', pawn, city, ...args, colour]), optionLabel(mover, 'remove', colour)),
    );
    return {
      content: `**${words.cities[trip.city]}** · ${words.steps.ask.remove}`,
      rows: buttonRows(...picks, cancelButton(mover)),
    };
  }
  const broken = !isConfirmed && !mover.draft && breaksSet(mover, trip.moves);
  if (!broken) return makeMoves(mover, trip.moves);
  const what = planText(mover, whoIn(mover), trip.moves);
  return confirm(mover, markFor(mover), ['route!', pawn, city, ...args], what, words.steps.warnSet(broken));
}

/** By road alone, for someone who asks for that. */
export function driveTo(mover: Mover, pawn: Seat, city: City): Intent {
  const { view } = mover;
  needRight(mover, view.active);
  const route = freeRoute(view, pawn, city, ['drive']);
  // A toll may be all that is in the way.
  if (!route) return travelMenu(mover, pawn, city);
  if (view.actionsLeft === 0) return refuseTrip(mover, pawn, city);
  const actions = route.moves.length;
  return actions <= view.actionsLeft
    ? takeRoute(mover, pawn, city, ROAD, false)
    : deny({ why: 'too-far', city, actions, left: view.actionsLeft });
}
