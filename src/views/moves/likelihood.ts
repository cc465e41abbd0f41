import { lacking, losingCities, progressOf, type Route, servesCure } from '../../advisor/index.js';
import {
  activePlayer,
  type City,
  colourOf,
  hasStation,
  holderOf,
  isCity,
  isCured,
  MAX_CUBES_IN_CITY,
  neighbours,
  type PublicView,
} from '../../engine/index.js';
import { worstIn } from '../board/cubes.js';
import { type Arrival, cubesMet } from './arrivals.js';

/** A route, with what is done at its end if that is part of the same tap. */
export interface Trip {
  readonly route: Route;
  readonly arrival: Arrival | null;
}

/**
 * Log-odds that a player wants a trip. They weigh only what the picture shows, and look no move ahead, so that the
 * controls are no hint. docs/benchmarks.md says where they come from.
 */
const WEIGHTS = {
  step: -1.5,
  card: -1.2,
  /** For each card that the hand has towards the cure which the fare is taken from. */
  cardOfSet: -1,
  cure: 8,
  usefulShare: 5,
  build: 2.7,
  buildFree: 1,
  buildBesideStation: -1.5,
  treat: 1.4,
  treatNeighbour: 0.7,
  cube: 0.8,
  thirdCube: 1.1,
  /** An outbreak there loses the game. */
  losesGame: 6,
  cardComesBack: 1.2,
  /** Cubes stay although there are actions to treat them with. */
  stopsShort: -0.4,
  station: 1.4,
  ownCard: 1.7,
  teammate: 2,
  teammatesCard: 1,
  link: 0.3,
};

const weigh = (counts: Partial<Record<keyof typeof WEIGHTS, number | boolean>>): number =>
  Object.entries(counts).reduce((sum, [name, count]) => sum + WEIGHTS[name as keyof typeof WEIGHTS] * Number(count), 0);

/** Its infection card has been turned before, so an epidemic brings it to the top. */
const comesBack = ({ infectionDiscard, known }: PublicView, city: City): boolean =>
  [infectionDiscard, ...known.layers.slice(0, -1)].some((cards) => cards.includes(city));

const ofCubes = (view: PublicView, city: City, cubes: number): number =>
  weigh({ treat: 1, cube: cubes, thirdCube: cubes === MAX_CUBES_IN_CITY, cardComesBack: comesBack(view, city) });

/** How much a city's cubes call for a visit, wherever the pawn is. */
export const needOf = (view: PublicView, city: City): number => ofCubes(view, city, worstIn(view, city));

/** The card goes to someone who is at least as near to its cure. */
function isUsefulShare({ view, moves: [{ card, to = view.active }] }: Arrival): boolean {
  if (!card || !isCity(card) || !servesCure(view, card)) return false;
  const short = (seat: number): number => lacking(progressOf(view, seat, colourOf(card)));
  return short(to) <= short(holderOf(view, card) ?? to);
}

export function likelihoodOfDeed(arrival: Arrival): number {
  const { view, moves } = arrival;
  const [{ verb, city: neighbour }] = moves;
  const { city } = activePlayer(view);
  if (verb === 'cure') return WEIGHTS.cure;
  if (verb === 'give' || verb === 'take') return weigh({ usefulShare: isUsefulShare(arrival) });
  if (verb === 'build')
    return weigh({
      build: 1,
      buildFree: arrival.spent.length === 0,
      buildBesideStation: neighbours(view, city).some((next) => hasStation(view, next)),
    });
  const cubes = cubesMet(arrival);
  const stopsShort = !neighbour && !arrival.isThorough;
  return ofCubes(view, neighbour ?? city, cubes) + weigh({ stopsShort, treatNeighbour: !!neighbour });
}

/** Going somewhere and no more is mostly how a turn ends: in a good place for the next one. */
function ofPlace(view: PublicView, { city, moves }: Route): number {
  const holder = holderOf(view, city);
  const toGoOn = weigh({ station: hasStation(view, city), ownCard: holder === view.active });
  const toStay = weigh({
    teammate: view.players.some((player) => player.city === city),
    teammatesCard: holder !== null && holder !== view.active,
    link: neighbours(view, city).length,
  });
  return toGoOn + (moves.length === view.actionsLeft ? toStay : 0);
}

function ofWay(view: PublicView, { moves, spent }: Route): number {
  const colour = spent && isCity(spent) ? colourOf(spent) : null;
  const set = colour && !isCured(view, colour) ? progressOf(view, view.active, colour).held : 0;
  return weigh({ step: moves.length, card: spent !== null, cardOfSet: set });
}

export const savesGame = (view: PublicView, { route, arrival }: Trip): boolean =>
  !!arrival &&
  arrival.moves[0].verb !== 'cure' &&
  cubesMet(arrival) === MAX_CUBES_IN_CITY &&
  losingCities(view).includes(arrival.moves[0].city ?? route.city);

export function likelihoodOf(view: PublicView, trip: Trip): number {
  const { route, arrival } = trip;
  const purpose = arrival ? likelihoodOfDeed(arrival) : ofPlace(view, route);
  return ofWay(view, route) + purpose + weigh({ losesGame: savesGame(view, trip) });
}
