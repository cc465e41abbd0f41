import {
  type Claims,
  isIn,
  isOfUse,
  isPending,
  isSameMeeting,
  lacking,
  type Meeting,
  meetingFor,
  progressOf,
  stillOpen,
  type TeamPlan,
  uncured,
} from '../../advisor/index.js';
import { type Colour, colourOf, isCured, type Seat } from '../../engine/index.js';
import type { MatchChange } from '../change.js';
import { checkNote, deny } from '../denial.js';
import { BOT, type PersonKey } from '../person.js';
import type { MatchInPlay, MatchState } from '../play/match.js';
import { openProposals } from '../proposals/proposal.js';
import { netVotes } from '../proposals/votes.js';
import { holderAt } from '../seats/holders.js';

export const MAX_TEAM_NOTE = 200;
const MAX_MEETINGS = 4;

/** What is over stays in it until the turn ends, so that Undo brings it back. */
export interface SavedTeamPlan {
  claims: Claims;
  meetings: readonly Meeting[];
  note: { readonly by: PersonKey; readonly text: string } | null;
}

export const teamPlanOf = ({ view, planning }: MatchState): TeamPlan => stillOpen(view, planning.team);

/** What the bot and a hint go by: the team's plan, and the aims for a card that have more votes for than against. */
export function planToKeep(playing: MatchInPlay): TeamPlan {
  const { claims, meetings } = teamPlanOf(playing.match);
  const asked = openProposals(playing.match)
    .filter((proposal) => netVotes(playing, proposal) > 0)
    .flatMap(({ aim }) => (aim && meetingFor(aim)) ?? [])
    .filter((aim) => isPending(playing.match.view, aim) && !meetings.some((other) => isSameMeeting(aim, other)));
  return { claims, meetings: [...meetings, ...asked] };
}

export function pruneTeamPlan(match: MatchState): void {
  Object.assign(match.planning.team, teamPlanOf(match));
}

/** A null seat leaves the colour to whoever is nearest. */
export function claim({ match }: MatchChange, colour: Colour, seat: Seat | null): void {
  if (!uncured(match.view).includes(colour)) deny('stale');
  if (seat !== null && !match.seats[seat]) deny('which-seat');
  const { [colour]: _old, ...others } = match.planning.team.claims;
  match.planning.team.claims = seat === null ? others : { ...others, [colour]: seat };
}

/** The bot agrees only to what it can keep: one place at a time, and no card out of a set that is full or its own to collect. */
function askBot(match: MatchState, meeting: Meeting, agreed: readonly Meeting[]): void {
  const { view } = match;
  const { from, to, city, passesCard } = meeting;
  const isBot = (seat: Seat): boolean => holderAt(match, seat) === BOT;
  const colour = colourOf(city);
  if (passesCard && isBot(from) && !isCured(view, colour)) {
    const isNeeded = lacking(progressOf(view, from, colour)) === 0 || match.planning.team.claims[colour] === from;
    if (isNeeded) deny({ why: 'bot-keeps-card', city, colour });
  }
  const busy = agreed.find(
    (other) => other.city !== city && [from, to].some((seat) => isBot(seat) && isIn(other, seat)),
  );
  if (busy) deny({ why: 'bot-has-meeting', city: busy.city });
}

export function agreeMeeting({ match }: MatchChange, meeting: Meeting): void {
  const { from, to } = meeting;
  if (from === to || !match.seats[from] || !match.seats[to]) deny('which-seat');
  if (!isPending(match.view, meeting) || !isOfUse(match.view, meeting)) deny(meeting.passesCard ? 'stale' : 'aim-met');
  const others = teamPlanOf(match).meetings.filter((other) => !isSameMeeting(meeting, other));
  if (others.length >= MAX_MEETINGS) deny({ why: 'too-many-meetings', limit: MAX_MEETINGS });
  askBot(match, meeting, others);
  match.planning.team.meetings = [...others, meeting];
}

export function callOffMeeting({ match: { planning } }: MatchChange, meeting: Meeting): void {
  planning.team.meetings = planning.team.meetings.filter((other) => !isSameMeeting(meeting, other));
}

export function writeTeamNote({ match }: MatchChange, by: PersonKey, text: string): void {
  checkNote(text, MAX_TEAM_NOTE);
  const { team } = match.planning;
  if (text !== team.note?.text) team.note = text === '' ? null : { by, text };
}
