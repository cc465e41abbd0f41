import { newCampaign } from '../campaign/index.js';
import { castVote, hasVoted, verdictOf } from './abandon-vote.js';
import { type Change, needVoiceAmong, runningMatch } from './change.js';
import { amend, newCouncil, seasonOf } from './council.js';
import { deny } from './denial.js';
import { finish } from './ending.js';
import { openLobby } from './lobby.js';
import type { Actor } from './request.js';
import { campaignLobby, seasonVoters } from './season.js';
import { isSeated } from './seats.js';

// A campaign's beginning and its end. An abandoned one is shelved, and can be taken back for a while.

function shelve(change: Change): void {
  const { table, world } = change;
  const running = runningMatch(change);
  const people = seasonVoters(table);
  if (running?.match.occasion === 'campaign') finish(running, 'abandoned');
  if (campaignLobby(table)) table.round = null;
  const season = seasonOf(change);
  // Or else its deadline would pass on the shelf.
  amend(season.council, {});
  table.shelved = [...table.shelved, { season: { ...season, people, abandon: null, recess: null }, at: world.now }];
  table.season = null;
}

export function startCampaign(change: Change, actor: Actor): void {
  const { table, world, fresh } = change;
  if (table.season && table.season.campaign.stage !== 'over') deny('campaign-running');
  if (runningMatch(change)) deny('game-running');
  const lobby = table.round?.phase === 'lobby' ? table.round : null;
  if (lobby && !actor.isManager && !isSeated(lobby, actor.key)) deny('not-seated');
  if (lobby && lobby.seats.length > 4) deny({ why: 'too-many-seats', seats: 4 });
  if (table.season) {
    needVoiceAmong(table.season.people, actor);
    shelve(change);
  }
  table.season = {
    // Posts are filed by this id, so it must differ from the first game's.
    id: `${fresh.id}-year`,
    campaign: newCampaign(world.content),
    beforeGame: null,
    losses: [],
    people: [actor.key],
    council: newCouncil(0),
    abandon: null,
    serial: 0,
  };
  openLobby(
    change,
    lobby?.seats.map(({ person }) => ({ person, role: null })) ?? [{ person: actor.key, role: null }],
    true,
  );
}

/** Ends the vote once it is decided. At its deadline only those who answered count, and a manager only if no player did. */
export function countDisbandVote(change: Change, isDeadline: boolean): void {
  const { season } = change.table;
  if (!season?.abandon) return;
  const { abandon } = season;
  const people = seasonVoters(change.table);
  const isAnyones = people.length === 0 || (isDeadline && !people.some((key) => hasVoted(abandon, key)));
  const verdict = verdictOf(abandon, isAnyones ? [...abandon.yes, ...abandon.no] : people, isDeadline);
  if (verdict === 'carried') shelve(change);
  else if (verdict === 'failed') season.abandon = null;
}

export function voteToDisband(change: Change, actor: Actor, agrees: boolean, vote: number | null): void {
  const season = seasonOf(change);
  needVoiceAmong(seasonVoters(change.table), actor);
  if (vote !== null && vote !== season.abandon?.id) deny('stale');
  if (!season.abandon) season.serial += 1;
  season.abandon ??= { id: season.serial, since: change.world.now, yes: [], no: [] };
  castVote(season.abandon, actor.key, agrees);
}

export function restoreCampaign({ table }: Change, actor: Actor, id: string): void {
  const { season } = table.shelved.find((each) => each.season.id === id) ?? deny('no-campaign');
  if (table.season) deny('campaign-running');
  needVoiceAmong(season.people, actor);
  table.season = season;
  table.shelved = table.shelved.filter((each) => each.season !== season);
}
