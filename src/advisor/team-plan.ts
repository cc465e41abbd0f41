import {
  type Board,
  CITY_IDS,
  type City,
  type Colour,
  can,
  colourOf,
  cubesIn,
  cureCards,
  drivesBetween,
  hasStation,
  holderOf,
  isCity,
  isCured,
  playerAt,
  type Seat,
  seatsOf,
} from '../engine/index.js';
import type { Aim } from './aims.js';
import { type CureProgress, lacking, nearestCure, progressOf, uncured } from './cures.js';

/** Who collects which colour. */
export type Claims = Readonly<Partial<Record<Colour, Seat>>>;

/** Two pawns come together in a city. With `passesCard`, that city's card goes from one to the other. */
export interface Meeting {
  readonly from: Seat;
  readonly to: Seat;
  readonly city: City;
  readonly passesCard: boolean;
}

/** What a team has agreed, beyond any one turn. */
export interface TeamPlan {
  readonly claims: Claims;
  readonly meetings: readonly Meeting[];
}

export const isIn = ({ from, to }: Meeting, seat: Seat): boolean => seat === from || seat === to;

export const partnerIn = ({ from, to }: Meeting, seat: Seat): Seat => (seat === from ? to : from);

/** A card can go only one way, so two meetings for it are the same one. */
export const isSameMeeting = (a: Meeting, b: Meeting): boolean =>
  a.city === b.city && a.passesCard === b.passesCard && isIn(b, a.from) && (a.passesCard || isIn(b, a.to));

/** Whether a card can still be part of a cure. */
export const servesCure = (board: Board, city: City): boolean =>
  uncured(board).some((colour) => cureCards(board, { ...playerAt(board, 0), hand: [city] }, colour).length > 0);

/** Neither kept nor out of the question. */
export const isPending = (board: Board, { from, to, city, passesCard }: Meeting): boolean =>
  passesCard ? holderOf(board, city) === from : [from, to].some((seat) => playerAt(board, seat).city !== city);

export const isOfUse = (board: Board, { city, passesCard }: Meeting): boolean => !passesCard || servesCure(board, city);

/** The plan without the cures that are found and the meetings that are over. */
export const stillOpen = (board: Board, { claims, meetings }: TeamPlan): TeamPlan => ({
  claims: Object.fromEntries(Object.entries(claims).filter(([colour]) => !isCured(board, colour as Colour))),
  meetings: meetings.filter((meeting) => isPending(board, meeting) && isOfUse(board, meeting)),
});

/** The hand that has claimed a colour, or else the nearest to its cure. */
export function collectorOf(board: Board, colour: Colour, claims: Claims): CureProgress {
  const seat = claims[colour];
  return seat === undefined ? nearestCure(board, colour) : progressOf(board, seat, colour);
}

export interface NeededMeeting extends Meeting {
  /** The collection that the card would join. */
  readonly cure: CureProgress;
}

/** The cards that teammates could bring to each colour's collector, for the nearest cures first. */
export function meetingsNeeded(board: Board, claims: Claims): NeededMeeting[] {
  const cures = uncured(board)
    // With none of its cubes on the board, purple stands in the way of no win.
    .filter(
      (colour) => colour !== 'purple' || colour in claims || CITY_IDS.some((city) => cubesIn(board, city, colour)),
    )
    .map((colour) => collectorOf(board, colour, claims))
    .filter((cure) => lacking(cure) > 0 && (cure.held > 0 || cure.colour in claims))
    .sort((a, b) => lacking(a) - lacking(b));
  const all = cures.flatMap((cure) =>
    seatsOf(board)
      .filter((from) => from !== cure.seat)
      .flatMap((from) =>
        cureCards(board, playerAt(board, from), cure.colour)
          .filter((city) => claims[colourOf(city)] !== from)
          .map((city) => ({ from, to: cure.seat, city, passesCard: true, cure })),
      ),
  );
  // One card can serve both its own colour and purple.
  return all.filter(({ city }, index) => all.findIndex((other) => other.city === city) === index);
}

/** Where two pawns meet soonest by road, at a station if that is as near. */
function halfway(board: Board, seats: readonly Seat[]): City {
  const effort = (city: City): number => {
    const drives = seats.map((seat) => drivesBetween(board, playerAt(board, seat).city, city));
    return 100 * Math.max(...drives) + 2 * Math.min(...drives) + Number(!hasStation(board, city));
  };
  return CITY_IDS.reduce((best, city) => (effort(city) < effort(best) ? city : best));
}

/** Those of the needed meetings that are not agreed yet. Whoever can pass any card needs only one, and that anywhere. */
export function meetingsToOffer(board: Board, { claims, meetings }: TeamPlan): NeededMeeting[] {
  const arePaired = (a: Meeting, b: Meeting): boolean => !a.passesCard && isIn(a, b.from) && isIn(a, b.to);
  const offers: NeededMeeting[] = [];
  for (const needed of meetingsNeeded(board, claims)) {
    const { from, to } = needed;
    if (meetings.some((agreed) => isSameMeeting(agreed, needed))) continue;
    if (!can(playerAt(board, from), 'sharesAnyCard')) offers.push(needed);
    else if (![...meetings, ...offers].some((other) => arePaired(other, needed)))
      offers.push({ ...needed, city: halfway(board, [from, to]), passesCard: false });
  }
  return offers.filter((offer) => isPending(board, offer));
}

/** The meeting that an aim comes to, if it names a card. */
export const meetingFor = (aim: Aim): Meeting | null =>
  aim.kind === 'pass' && isCity(aim.what) ? { from: aim.from, to: aim.to, city: aim.what, passesCard: true } : null;
