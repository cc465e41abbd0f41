import { CAMPAIGN_EDITION, maxPlayers } from '../../engine/index.js';
import { type Change, campaignOf, type MatchChange, runningMatch } from '../change.js';
import { deny } from '../denial.js';
import type { PersonKey } from '../person.js';
import type { Actor } from '../request.js';
import { isPerson, isSeated, peopleAt, seatsHeld } from '../seats/holders.js';
import { openLobby, setSeatCount } from '../seats/lobby.js';
import { seatFor, sitDown, vacate } from '../seats/offers.js';
import { DAY, LOBBY_LIFE } from '../settings.js';
import { type Alarm, alarm } from '../time/alarm.js';
import { runOut } from '../time/deadlines.js';
import { repostOnWaking, sleepersAmong } from '../time/notice.js';
import type { CampaignTable } from './campaign.js';
import { campaignLobby, campaignPlayers, nextCampaignId, type TableCampaign } from './campaign.js';
import { shelvedGame, unshelveGame } from './shelved-game.js';
import { isIdle, isOnTeam, setSeats } from './team.js';

// Once a campaign has begun, a newcomer joins when a member of its team or a manager agrees.

const SEATS = maxPlayers(CAMPAIGN_EDITION);
const MAX_OPEN_REQUESTS = 5;

export const needsAdmission = ({ table: { campaign } }: Change, { key, isManager }: Actor): boolean =>
  !!campaign?.hasBegun && !isOnTeam(campaign, key) && !isManager;

/** The campaign's unfinished game, on the table or shelved. */
function unfinishedGame(change: Change, campaign: TableCampaign): MatchChange | null {
  const running = runningMatch(change);
  return running?.match.setup.occasion === 'campaign' ? running : shelvedGame(change, campaign);
}

/** Those whom a request pings: the present players, or else the whole team. */
export function askedToAdmit(table: CampaignTable): PersonKey[] {
  const players = campaignPlayers(table);
  return players.length > 0 ? players : (table.campaign?.team ?? []);
}

export function askToJoin(change: Change, person: PersonKey): void {
  const { world, table } = change;
  const campaign = campaignOf(change);
  const { joinRequests } = campaign;
  const earlier = joinRequests.find((request) => request.person === person);
  if (earlier) deny(earlier.isDeclined ? 'not-admitted' : 'asked-to-join');
  const game = unfinishedGame(change, campaign);
  const hasRoom = game ? seatFor(game.match, person) !== null : campaign.seats.filter(isPerson).length < SEATS;
  if (!hasRoom && !isIdle(campaign, world)) deny(game ? 'game-running' : { why: 'table-full', seats: SEATS });
  const unpinged = sleepersAmong(world, askedToAdmit(table));
  const request = { id: nextCampaignId(campaign), unpinged, person, since: world.now, isDeclined: false };
  // The oldest gives way, so that a few requests cannot shut everyone else out.
  const open = joinRequests.filter(({ isDeclined }) => !isDeclined).slice(1 - MAX_OPEN_REQUESTS);
  campaign.joinRequests = [...joinRequests.filter(({ isDeclined }) => isDeclined), ...open, request];
}

/** A manager's word for a newcomer empties the seats of a team that has long been away. They may still come back. */
export function takeOverIfIdle(change: Change, actor: Actor, newcomer: PersonKey): void {
  const campaign = campaignOf(change);
  if (!actor.isManager || campaign.team.includes(actor.key) || !isIdle(campaign, change.world)) return;
  const game = unfinishedGame(change, campaign);
  if (game) for (const person of peopleAt(game.match)) vacate(game, person);
  if (campaignLobby(change.table)) change.table.current = null;
  setSeats(campaign, []);
  campaign.team.push(newcomer);
}

/** Puts the campaign's game or its month on the table, if the table is free. */
export function showCampaign(change: Change, campaign: TableCampaign): void {
  if (change.table.current?.phase === 'lobby' || runningMatch(change)) return;
  unshelveGame(change, campaign);
  if (campaign.progress.stage !== 'before' || !campaign.seats.some(isPerson)) return;
  openLobby(
    change,
    campaign.seats.map((person) => ({ person, role: null })),
    true,
  );
}

/** Gives a member of the team a seat, if they have none and one is free. */
function seatMember(change: Change, campaign: TableCampaign, person: PersonKey): void {
  const game = unfinishedGame(change, campaign);
  const lobby = campaignLobby(change.table);
  const seat = game && seatFor(game.match, person);
  if (game && seat !== null) sitDown(game, seat, person);
  if (game || campaign.seats.includes(person) || campaign.seats.length >= SEATS) return;
  if (lobby) lobby.seats.push({ person, role: null });
  setSeats(campaign, [...campaign.seats, person]);
}

export function joinCampaign(change: Change, campaign: TableCampaign, actor: Actor, seats: number | null): void {
  const { table } = change;
  const { key } = actor;
  if (needsAdmission(change, actor)) {
    askToJoin(change, key);
    return;
  }
  takeOverIfIdle(change, actor, key);
  const open = campaignLobby(table);
  if (open) {
    setSeatCount(change, open, key, seats);
    return;
  }
  if (campaign.progress.stage === 'after' && campaign.seats.includes(key)) deny('choices-first');
  // A tutorial has given way.
  if (runningMatch(change)) table.current = null;
  seatMember(change, campaign, key);
  showCampaign(change, campaign);
  if (
    campaign.progress.stage === 'after'
      ? !campaign.seats.includes(key)
      : !isSeated(table.current, key) && !campaign.team.includes(key)
  )
    deny({ why: 'table-full', seats: SEATS });
  const lobby = campaignLobby(table);
  if (lobby && seats !== null && seats !== seatsHeld(lobby, key).length) setSeatCount(change, lobby, key, seats);
}

export function admit(change: Change, actor: Actor, id: number, agrees: boolean): void {
  const campaign = campaignOf(change);
  const request = campaign.joinRequests.find((each) => each.id === id && !each.isDeclined) ?? deny('request-closed');
  if (!agrees) {
    Object.assign(request, { isDeclined: true, since: change.world.now });
    return;
  }
  takeOverIfIdle(change, actor, request.person);
  campaign.team.push(request.person);
  seatMember(change, campaign, request.person);
  showCampaign(change, campaign);
}

export function joinAlarms({ table, world }: Change, campaign: TableCampaign): Alarm[] {
  return campaign.joinRequests.flatMap((request) => [
    ...alarm(runOut(request.since, request.isDeclined ? DAY : LOBBY_LIFE, world.outages), () => {
      campaign.joinRequests = campaign.joinRequests.filter((other) => other !== request);
    }),
    ...repostOnWaking(world, request, request.isDeclined ? [] : askedToAdmit(table), () => nextCampaignId(campaign)),
  ]);
}
