import type { City, Colour, EventCard, HandCard, Move, Objective, PublicView, Seat } from '../../engine/index.js';
import type { TeamPlan } from '../team-plan.js';

export interface Situation {
  readonly view: PublicView;
  readonly seat: Seat;
  /** The other seats whose pawn may be moved, and whose cards may be taken, added to or played. */
  readonly willing: readonly Seat[];
  /** It leaves the events of the willing to them. */
  readonly ownEventsOnly?: boolean;
  /** What the team has agreed. It is kept to, unless a cure or an outbreak is at stake. */
  readonly teamPlan?: TeamPlan;
  /** How many positions to look at. */
  readonly budget?: number;
}

export type Reason = Readonly<
  | { kind: 'wins' }
  | { kind: 'meets-objective' | 'nears-objective'; objective: Objective }
  | { kind: 'cures'; colour: Colour }
  /** `seat` holds the cards for the cure, and comes nearer to the station in `city`. */
  | { kind: 'heads-for-station'; seat: Seat; colour: Colour; city: City }
  | { kind: 'passes-card'; card: City; colour: Colour; from: Seat; to: Seat }
  /** Waits in the city, or nears it, so that the card can pass there. */
  | { kind: 'meets'; city: City; card: City; colour: Colour; from: Seat; to: Seat }
  /** These cities were one cube from an outbreak. */
  | { kind: 'defuses'; cities: readonly City[] }
  | { kind: 'treats'; cities: readonly City[] }
  | { kind: 'eradicates'; colour: Colour }
  | { kind: 'builds'; city: City }
  | { kind: 'shields'; cities: readonly City[] }
  /** Comes within reach of a city that needs treating. */
  | { kind: 'approaches'; city: City }
  /** An event that holds the infection back. */
  | { kind: 'buys-time'; card: EventCard }
  /** An event that is played because it would otherwise cost a card over the hand limit. */
  | { kind: 'makes-room'; card: EventCard }
  /** Any other event that is worth more now than later. */
  | { kind: 'plays-event'; card: EventCard }
  /** Takes a card back from the discard pile. */
  | { kind: 'recovers'; card: HandCard }
  | { kind: 'least-useful'; card: HandCard }
  /** Of cards that must be put in order, the least harmful come first. */
  | { kind: 'safest-first' }
  /** These two are a review's, for a plan as against the one that was played. */
  | { kind: 'keeps'; cards: readonly HandCard[] }
  | { kind: 'leaves-better-placed' }
  /** Goes to a meeting that the team has agreed, or waits there. */
  | { kind: 'keeps-meeting'; city: City; other: Seat }
  /** These follow the reason that weighed more than the team's plan. */
  | { kind: 'puts-off-meeting' | 'gives-up-meeting'; city: City }
  | { kind: 'sets-back'; seat: Seat; colour: Colour }
  /** Nothing beats staying put and keeping the cards. */
  | { kind: 'holds' }
>;

export interface Advice {
  readonly moves: readonly Move[];
  /** One or two, the most important first. */
  readonly reasons: readonly Reason[];
}
