import type { Seat } from '../../engine/index.js';
import { campaignLobby } from '../campaign/campaign.js';
import { askToJoin, joinCampaign, needsAdmission, takeOverIfIdle } from '../campaign/joining.js';
import { giveUpSeats, leaveTeam } from '../campaign/team.js';
import { type Change, inMatch, type MatchChange, runningMatch } from '../change.js';
import { deny } from '../denial.js';
import type { PersonKey } from '../person.js';
import { dropTutorial, givesWay } from '../play/tutorial.js';
import type { Actor } from '../request.js';
import { askToClose } from './closing.js';
import { isSeated } from './holders.js';
import { closeLobby, isInvited, leaveLobby, openLobby, setSeatCount } from './lobby.js';
import { isInvitedTo, isOpenTo, seatFor, sitDown, vacate } from './offers.js';

// People coming and going, whatever the table is doing.

export function takeSeat(change: MatchChange, actor: Actor, seat: Seat): void {
  const taken = change.match.seats[seat] ?? deny('not-offered');
  if (taken.person === actor.key) deny('already-playing');
  if (!isOpenTo(taken, actor.key)) deny('not-offered');
  const isCampaign = change.match.setup.occasion === 'campaign';
  if (isCampaign && needsAdmission(change, actor) && !isInvitedTo(taken, actor.key)) askToJoin(change, actor.key);
  else sitDown(change, seat, actor.key);
}

function joinMatch(change: MatchChange, actor: Actor): void {
  const { match } = change;
  const isCampaign = match.setup.occasion === 'campaign';
  if (isCampaign) takeOverIfIdle(change, actor, actor.key);
  const seat = seatFor(match, actor.key);
  if (seat !== null) takeSeat(change, actor, seat);
  else if (isCampaign && needsAdmission(change, actor)) askToJoin(change, actor.key);
  else deny(isSeated(match, actor.key) ? 'already-playing' : 'game-running');
}

/** Where a campaign is under way, `/join` is for its next game, unless a casual one is open or asked for. */
export function join(change: Change, actor: Actor, seats: number | null, isCasual = false): void {
  const { current, campaign } = change.table;
  const running = runningMatch(change);
  const casual = current?.phase === 'lobby' && !current.isCampaign ? current : null;
  if (running && !givesWay(running, actor)) joinMatch(running, actor);
  else if (isCasual && campaignLobby(change.table)) askToClose(change, actor, seats ?? 1);
  else if (campaign && campaign.progress.stage !== 'over' && !casual && !isCasual)
    joinCampaign(change, campaign, actor, seats);
  else setSeatCount(change, casual ?? openLobby(change, []), actor.key, seats);
}

/** Gives up a seat at the table, or else in the campaign's next game, or else a place in its team. */
export function leave(change: Change, person: PersonKey): void {
  if (dropTutorial(change, person)) return;
  const { current, campaign } = change.table;
  const running = runningMatch(change);
  if (current?.phase === 'lobby' && isSeated(current, person)) leaveLobby(change, current, person);
  else if (current?.phase === 'lobby' && current.week !== undefined && isInvited(current, person)) closeLobby(change);
  else if (running && isSeated(running.match, person)) vacate(running, person);
  else if (campaign?.seats.includes(person) && campaign.progress.stage !== 'playing') giveUpSeats(campaign, person);
  else if (
    campaign?.team.includes(person) ||
    campaign?.joinRequests.some((each) => each.person === person && !each.isDeclined)
  )
    leaveTeam(change, campaign, person);
  else {
    if (current?.phase !== 'lobby') inMatch(change);
    deny('not-seated');
  }
}
