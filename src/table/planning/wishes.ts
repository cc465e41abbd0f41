import {
  freeRoute,
  isIn,
  isPending,
  lacking,
  type Meeting,
  meetingsNeeded,
  partnerIn,
  progressOf,
} from '../../advisor/index.js';
import {
  ACTIONS_A_TURN,
  asTurnOf,
  type City,
  type Colour,
  isCured,
  type PublicView,
  playerAt,
  type Seat,
} from '../../engine/index.js';
import type { MatchChange } from '../change.js';
import { deny } from '../denial.js';
import { BOT } from '../person.js';
import { type MatchState, nextId } from '../play/match.js';
import { holderAt, isPerson } from '../seats/holders.js';
import { agreeMeeting, claim, teamPlanOf } from './team-plan.js';

// After its turn the bot may ask for a meeting, which one tap puts in the team's plan.

export interface Wish {
  readonly id: number;
  /** The bot's seat. */
  readonly seat: Seat;
  readonly meeting: Meeting;
  readonly colour: Colour;
  readonly turn: number;
}

/** A cure further off than this is not worth two players' turns yet. */
const MOST_LACKING = 2;

function stepsTo(view: PublicView, seat: Seat, city: City): number {
  if (playerAt(view, seat).city === city) return 0;
  return freeRoute(asTurnOf(view, seat), seat, city)?.moves.length ?? Infinity;
}

function wishFor(match: MatchState, seat: Seat): Omit<Wish, 'id'> | null {
  const { view, planning } = match;
  const { claims, meetings } = teamPlanOf(match);
  if (meetings.some((meeting) => isIn(meeting, seat))) return null;
  const [best] = meetingsNeeded(view, claims)
    .filter((meeting) => isIn(meeting, seat) && isPerson(holderAt(match, partnerIn(meeting, seat))))
    .filter(({ city, cure }) => lacking(cure) <= MOST_LACKING && !planning.wishedFor.includes(city))
    .filter(({ from, cure }) => progressOf(view, from, cure.colour).held < cure.held)
    .map((needed) => ({ needed, steps: [needed.from, needed.to].map((each) => stepsTo(view, each, needed.city)) }))
    // Each gets there in one turn, and one of them with an action left for the card.
    .filter(({ steps }) => Math.max(...steps) <= ACTIONS_A_TURN && Math.min(...steps) < ACTIONS_A_TURN);
  if (!best) return null;
  const { cure, ...meeting } = best.needed;
  return { seat, meeting, colour: cure.colour, turn: view.turn };
}

/** Drops a wish that is out of date, and lets a bot whose turn has just ended make a new one. */
export function reviewWish({ match, turns }: MatchChange): void {
  const { planning, view } = match;
  const { wish } = planning;
  if (wish) {
    const isOld = view.turn >= wish.turn + match.seats.length || holderAt(match, wish.seat) !== BOT;
    const isSettled = teamPlanOf(match).meetings.some((meeting) => isIn(meeting, wish.seat));
    if (isOld || isSettled || isCured(view, wish.colour) || !isPending(view, wish.meeting)) planning.wish = null;
  }
  const ended = turns.findLast(({ person }) => person === BOT);
  const next = !planning.wish && ended && view.status === 'playing' && wishFor(match, ended.seat);
  if (!next) return;
  planning.wish = { id: nextId(match), ...next };
  planning.wishedFor.push(next.meeting.city);
}

export function answerWish(change: MatchChange, id: number, agrees: boolean): void {
  const { planning } = change.match;
  const { meeting, colour } = planning.wish?.id === id ? planning.wish : deny('proposal-closed');
  planning.wish = null;
  if (!agrees) return;
  claim(change, colour, meeting.to);
  agreeMeeting(change, meeting);
}
