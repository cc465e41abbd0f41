import { castVote, hasVoted, openVote, verdictOf } from '../abandon-vote.js';
import { type Change, campaignOf, runningMatch } from '../change.js';
import { deny } from '../denial.js';
import { postKey } from '../posts.js';
import type { Actor } from '../request.js';
import { closeLobby } from '../seats/lobby.js';
import { amend, campaignLobby, nextCampaignId, type PastCampaign } from './campaign.js';
import { showCampaign } from './joining.js';
import { shelveGame } from './shelved-game.js';

// An abandoned campaign is kept whole, with its game or its month's choices, and can be taken back for a while.

export function putAway(change: Change): void {
  const { table, world } = change;
  const campaign = campaignOf(change);
  const running = runningMatch(change);
  if (running?.match.setup.occasion === 'campaign') shelveGame(running);
  if (campaignLobby(table)) closeLobby(change);
  // Or else its deadline would pass while it is away.
  amend(campaign.choices);
  const kept = { ...campaign, abandon: null, wait: null, joinRequests: [] };
  table.pastCampaigns = [...table.pastCampaigns, { campaign: kept, at: world.now }];
  table.campaign = null;
}

/** Ends the vote once it is decided. At its deadline only those who answered count, and a manager only if no member did. */
export function countCampaignVote(change: Change, isDeadline: boolean): void {
  const { campaign } = change.table;
  if (!campaign?.abandon) return;
  const { abandon, team } = campaign;
  const isAnyones = team.length === 0 || (isDeadline && !team.some((key) => hasVoted(abandon, key)));
  const verdict = verdictOf(abandon, isAnyones ? [...abandon.yes, ...abandon.no] : team, isDeadline);
  if (verdict === 'failed') campaign.abandon = null;
  if (verdict !== 'carried') return;
  putAway(change);
  change.announcements.push(postKey('abandoned', campaign.id));
}

export function voteToAbandonCampaign(change: Change, actor: Actor, agrees: boolean, vote: number | null): void {
  const campaign = campaignOf(change);
  if (vote !== null && vote !== campaign.abandon?.id) deny('stale');
  campaign.abandon ??= openVote(nextCampaignId(campaign), change.world, campaign.team);
  castVote(campaign.abandon, actor.key, agrees);
}

/** Takes it off the list, and its Take it back with it. */
function unlist({ table, announcements }: Change, past: PastCampaign): void {
  table.pastCampaigns = table.pastCampaigns.filter((other) => other !== past);
  announcements.push(postKey('abandoned', past.campaign.id));
}

export function deleteCampaign(change: Change, past: PastCampaign): void {
  unlist(change, past);
  delete change.table.shelvedGames[past.campaign.id];
}

export function restoreCampaign(change: Change, id: string): void {
  const { table } = change;
  if (table.campaign?.id === id) deny('campaign-back');
  const past = table.pastCampaigns.find(({ campaign }) => campaign.id === id) ?? deny('no-campaign');
  if (table.campaign) deny('campaign-running');
  const { campaign } = past;
  unlist(change, past);
  table.campaign = campaign;
  campaign.copy += 1;
  change.announcements.push(postKey('restored', id, nextCampaignId(campaign)));
  showCampaign(change, campaign);
}
