import { cardsSpent, isIn, type Route, routes, stillOpen, wayOf } from '../../advisor/index.js';
import {
  type City,
  type Colour,
  colourOf,
  type HandCard,
  hasStation,
  pawnsCommanded,
  playerAt,
  type Seat,
} from '../../engine/index.js';
import { spoilsLesson } from '../../table/index.js';
import { cardName } from '../../text/index.js';
import { cubesAt, worstIn } from '../board/cubes.js';
import { MARKS } from '../components/cards.js';
import { type ControlWords, controlId, encode } from '../components/control-id.js';
import type { Entry, Row } from '../components/controls.js';
import { button, buttonRows, cancelButton, MAX_ROWS, menu } from '../components/controls.js';
import { signed, whoIn } from '../components/names.js';
import type { Reply } from '../components/reply.js';
import { cautionOf } from './cautions.js';
import { company, optionLabel } from './labels.js';
import { type Mover, stampFor } from './mover.js';
import { pickRows } from './questions.js';
import { spareness } from './sorting.js';

export const routeAction = (pawn: Seat, { city, flight }: Route): ControlWords => [
  'route',
  pawn,
  city,
  ...(flight ? wayOf({ flight }).split(' ') : []),
];

/** Where the active player has agreed to meet someone. */
export const meetingPlaces = ({ match, view }: Mover): City[] =>
  stillOpen(view, match.planning.team).meetings.flatMap((meeting) => (isIn(meeting, view.active) ? meeting.city : []));

export const isMeetingPlace = (mover: Mover, city: City): boolean => meetingPlaces(mover).includes(city);

/** Higher for a way whose card is more easily spared. */
export const easeOf = (mover: Mover, { spent }: Route): number =>
  spent ? spareness(mover, mover.view.active, spent) : Number.MAX_SAFE_INTEGER;

/** "Delhi · 2 actions · 3 black", with the cards that it spends on the way and `onArrival`. */
export function routeLabel(
  mover: Mover,
  route: Route,
  name = mover.words.cities[route.city],
  onArrival: readonly HandCard[] = [],
): string {
  const { words, view } = mover;
  const { city, moves, spent } = route;
  const cards = [...cardsSpent(route), ...onArrival];
  const parts = [
    name,
    words.travel.actions(moves.length),
    cards.length > 0 && words.travel.spends(words.list(cards.map((card) => cardName(words, card)))),
    cubesAt(mover, view, city),
  ];
  return `${isMeetingPlace(mover, city) && spent !== city ? '🤝' : MARKS[colourOf(city)]} ${parts.filter(Boolean).join(' · ')}`;
}

export function routeEntry(mover: Mover, pawn: Seat, route: Route): Entry {
  const { words, view } = mover;
  const caution = route.spent && cautionOf(mover, route.moves);
  const ways = [...new Set(route.moves.map(({ verb }) => verb))]
    .filter((verb) => verb !== 'drive')
    .map((verb) => words.verbs[verb]);
  const note = [caution?.note, ...ways, ...company(mover, view, route.city)].filter(Boolean).join(' · ');
  return { value: encode(routeAction(pawn, route)), label: routeLabel(mover, route), note };
}

/** Lower is better: near, and with something to do there. */
function remoteness(mover: Mover, { city, moves, spent }: Route): number {
  const { view } = mover;
  // Flying there with its own card would leave nothing to pass.
  if (isMeetingPlace(mover, city) && spent !== city) return moves.length + (spent ? 3 : 0) - 20;
  const cubes = worstIn(view, city);
  const hasPawn = view.players.some((player) => player.city === city);
  return moves.length * 2 + (spent ? 3 : 0) - cubes * 1.5 - (hasPawn || hasStation(view, city) ? 2 : 0);
}

export const byUse = (mover: Mover, all: readonly Route[]): Route[] =>
  all.toSorted((a, b) => remoteness(mover, a) - remoteness(mover, b));

export const waysTo = (all: readonly Route[], city: City): Route[] =>
  all.filter((route) => route.city === city).sort((a, b) => Number(a.spent !== null) - Number(b.spent !== null));

/** Every city within reach. One with several ways there opens a list of them. */
export function reachMenu(mover: Mover, pawn: Seat): Reply {
  const { view, words } = mover;
  const stamp = stampFor(mover);
  const all = routes(view, pawn).filter(({ moves }) => !spoilsLesson(mover.match, view, moves));
  const picks = [...new Set(all.map(({ city }) => city))].map((city) => {
    const ways = waysWorthTaking(mover, waysTo(all, city));
    const entry = { ...routeEntry(mover, pawn, ways[0] as Route), option: city };
    return ways.length === 1
      ? entry
      : { ...entry, value: encode(['travel', pawn, city]), note: words.travel.ways(ways.length) };
  });
  const others = pawnsCommanded(view).filter((other) => other !== pawn);
  const switches = others.map((other) =>
    button(controlId(stamp, ['travel', other]), words.travel.movePawn(signed(mover, other))),
  );
  return {
    content:
      picks.length > 0
        ? words.travel.whereTo(whoIn(mover)(pawn), words.cities[playerAt(view, pawn).city])
        : words.travel.cannotLeave,
    rows: [...pickRows(mover, stamp, [], words.travel.prompt, picks), ...buttonRows(...switches, cancelButton(mover))],
  };
}

/** The free ways, and for each card the shortest that spends it. The most spare card comes first. */
function waysWorthTaking(mover: Mover, all: readonly Route[]): Route[] {
  const fareOf = (route: Route): string => cardsSpent(route).join();
  const isDetour = (route: Route): boolean =>
    route.spent !== null &&
    all.some((other) => fareOf(other) === fareOf(route) && other.moves.length < route.moves.length);
  return all.filter((route) => !isDetour(route)).sort((a, b) => easeOf(mover, b) - easeOf(mover, a));
}

export function waysMenu(mover: Mover, pawn: Seat, city: City, all: readonly Route[]): Reply {
  const { words } = mover;
  const ways = waysWorthTaking(mover, all);
  const entries = ways.map((route) => routeEntry(mover, pawn, route));
  const buttonFor = (route: Route): Row[] =>
    buttonRows(button(controlId(stampFor(mover), routeAction(pawn, route)), routeLabel(mover, route), 'primary'));
  // Only a menu's entry has room for a caution.
  const isFew = ways.length < MAX_ROWS && !ways.some(({ spent, moves }) => spent && cautionOf(mover, moves));
  const picks = isFew ? ways.flatMap(buttonFor) : [menu(controlId(stampFor(mover), []), words.travel.pickWay, entries)];
  return {
    content: words.travel.whichWay(words.cities[city]),
    rows: [...picks, ...buttonRows(cancelButton(mover))],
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
