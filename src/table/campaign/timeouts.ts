import { hasVoted } from '../abandon-vote.js';
import type { Change } from '../change.js';
import { type Alarm, alarm } from '../time/alarm.js';
import { repostOnWaking } from '../time/notice.js';
import { countCampaignVote, deleteCampaign } from './abandon.js';
import type { TableCampaign } from './campaign.js';
import { campaignPause, campaignVoteClosesAt, decidesAt, deletedAt, nextCampaignId } from './campaign.js';
import { reviewChoices } from './choices.js';
import { joinAlarms } from './joining.js';
import { choiceReminders } from './reminders.js';

function voteAlarms(change: Change, campaign: TableCampaign): Alarm[] {
  const { table, world } = change;
  const vote = campaign.abandon;
  if (!vote) return [];
  const silent = campaign.team.filter((person) => !hasVoted(vote, person));
  return [
    ...alarm(campaignVoteClosesAt(table, world, vote), () => countCampaignVote(change, true)),
    ...repostOnWaking(world, vote, silent, () => nextCampaignId(campaign)),
  ];
}

/** A campaign's deadlines, which run whether or not a game does. */
export function campaignAlarms(change: Change): Alarm[] {
  const { table, world } = change;
  const { campaign } = table;
  const expiries = table.pastCampaigns.flatMap((past) =>
    alarm(deletedAt(past, world), () => deleteCampaign(change, past)),
  );
  if (!campaign) return expiries;
  const always = [...joinAlarms(change, campaign), ...expiries];
  if (campaignPause(table)) return always;
  const { choices, wait } = campaign;
  return [
    ...alarm(choices.countdown && decidesAt(table, world, choices.countdown), () => reviewChoices(change, true)),
    ...voteAlarms(change, campaign),
    ...(wait ? choiceReminders(change, wait) : []),
    ...always,
  ];
}
