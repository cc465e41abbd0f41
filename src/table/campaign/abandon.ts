import { castVote, hasVoted, verdictOf } from '../abandon-vote.js';
import { type Change, needVoiceAmong, runningMatch } from '../change.js';
import { deny } from '../denial.js';
import { finish } from '../play/end.js';
import type { Actor } from '../request.js';
import { campaignLobby, campaignVoters } from './campaign.js';
import { amend, campaignOf } from './choices.js';

// A campaign's beginning and its end. An abandoned one is shelved, and can be taken back for a while.

export function putAway(change: Change): void {
  const { table, world } = change;
  const running = runningMatch(change);
  const people = campaignVoters(table);
  if (running?.match.setup.occasion === 'campaign') finish(running, 'abandoned');
  if (campaignLobby(table)) table.current = null;
  const campaign = campaignOf(change);
  // Or else its deadline would pass on the shelf.
  amend(campaign.choices, {});
  table.pastCampaigns = [
    ...table.pastCampaigns,
    { campaign: { ...campaign, people, abandon: null, wait: null }, at: world.now },
  ];
  table.campaign = null;
}

/** Ends the vote once it is decided. At its deadline only those who answered count, and a manager only if no player did. */
export function countCampaignVote(change: Change, isDeadline: boolean): void {
  const { campaign } = change.table;
  if (!campaign?.abandon) return;
  const { abandon } = campaign;
  const people = campaignVoters(change.table);
  const isAnyones = people.length === 0 || (isDeadline && !people.some((key) => hasVoted(abandon, key)));
  const verdict = verdictOf(abandon, isAnyones ? [...abandon.yes, ...abandon.no] : people, isDeadline);
  if (verdict === 'carried') putAway(change);
  else if (verdict === 'failed') campaign.abandon = null;
}

export function voteToAbandonCampaign(change: Change, actor: Actor, agrees: boolean, vote: number | null): void {
  const campaign = campaignOf(change);
  needVoiceAmong(campaignVoters(change.table), actor);
  if (vote !== null && vote !== campaign.abandon?.id) deny('stale');
  if (!campaign.abandon) campaign.serial += 1;
  campaign.abandon ??= { id: campaign.serial, since: change.world.now, repostedAt: null, yes: [], no: [] };
  castVote(campaign.abandon, actor.key, agrees);
}

export function restoreCampaign({ table }: Change, actor: Actor, id: string): void {
  const { campaign } = table.pastCampaigns.find((each) => each.campaign.id === id) ?? deny('no-campaign');
  if (table.campaign) deny('campaign-running');
  needVoiceAmong(campaign.people, actor);
  table.campaign = campaign;
  table.pastCampaigns = table.pastCampaigns.filter((each) => each.campaign !== campaign);
}
