import type { Route } from '../../advisor/index.js';
import { FREE_TRAVEL, freeRoute, pickRemovals, routesTo, wayOf } from '../../advisor/index.js';
import type { City, Move, Seat, Travel } from '../../engine/index.js';
import {
  activePlayer,
  checkLeaving,
  checkPassage,
  checkVerb,
  isColour,
  pawnsCommanded,
  playerAt,
  TRAVEL,
} from '../../engine/index.js';
import { deny } from '../../table/index.js';
import type { Mover, Reply } from '../../views/index.js';
import {
  arrivalsOf,
  cautionOf,
  confirm,
  planText,
  reachMenu,
  removalQuestion,
  stampFor,
  THEN,
  waysMenu,
  waysTo,
  whoIn,
} from '../../views/index.js';
import type { Intent } from '../intent.js';
import { makeMoves, needRight } from './mover.js';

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
  const ways = waysTo(routesTo(mover.view, pawn, [city]), city);
  return ways.length > 0 ? waysMenu(mover, pawn, city, ways) : refuseTrip(mover, pawn, city);
}

/** The way of a route by road alone. */
const ROAD = 'drive';

function routeBy({ view }: Mover, pawn: Seat, city: City, way: string): Route | undefined {
  if (way === ROAD) return routesTo(view, pawn, [city], ['drive'], false)[0];
  const among = (verbs: readonly Travel[]): Route | undefined =>
    routesTo(view, pawn, [city], verbs).find((each) => wayOf(each) === way);
  // A flight that saves no action is no route of the board's, but /move offers it when it is asked for.
  return way ? (among(TRAVEL) ?? among(TRAVEL.filter((verb) => way.startsWith(verb)))) : among(FREE_TRAVEL);
}

/** `said` is the way as `wayOf` gives it, empty for the free route, and then the colours picked for Mobile Hospital, or what to do on arrival. */
export function takeRoute(mover: Mover, pawn: Seat, city: City, said: string, isConfirmed: boolean): Intent {
  needRight(mover, mover.view.active);
  const args = said.split(' ').filter(Boolean);
  const split = args.includes(THEN) ? args.indexOf(THEN) : args.length;
  const [going, deed] = [args.slice(0, split), args.slice(split + 1).join()];
  const way = going.filter((word) => !isColour(word)).join(' ');
  const route = routeBy(mover, pawn, city, way);
  // No card is spent unless it was named, so the ways that need one are only offered.
  if (!route) return way ? deny('stale') : travelMenu(mover, pawn, city);
  const trip = pickRemovals(mover.view, route.moves, going.filter(isColour));
  if (!('moves' in trip)) return removalQuestion(mover, ['route', pawn, city, ...args], trip.city, trip.colours);
  const arrival = deed ? (arrivalsOf(mover.view, route).find(({ key }) => key.join() === deed) ?? deny('stale')) : null;
  const moves = [...trip.moves, ...(arrival?.moves ?? [])];
  const caution = !isConfirmed && !mover.draft && cautionOf(mover, moves);
  if (!caution) return makeMoves(mover, moves);
  const what = planText(mover, whoIn(mover), moves, mover.view.active);
  return confirm(mover, stampFor(mover), ['route!', pawn, city, ...args], what, caution.warning);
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
