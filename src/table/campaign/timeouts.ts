import { hasVoted } from '../abandon-vote.js';
import type { Change } from '../change.js';
import { type Alarm, alarm, repostVote } from '../time/alarm.js';
import { countCampaignVote } from './abandon.js';
import type { TableCampaign } from './campaign.js';
import { campaignPause, campaignVoteClosesAt, campaignVoters, decidesAt, PAST_CAMPAIGNS_KEPT } from './campaign.js';
import { reviewChoices } from './choices.js';
import { choiceReminders } from './reminders.js';

function voteAlarms(change: Change, campaign: TableCampaign): Alarm[] {
  const { table, world } = change;
  const vote = campaign.abandon;
  if (!vote) return [];
  const silent = campaignVoters(table).filter((person) => !hasVoted(vote, person));
  return [
    ...alarm(campaignVoteClosesAt(table, world, vote.since), () => countCampaignVote(change, true)),
    ...repostVote(world, vote, silent, () => {
      campaign.serial += 1;
      campaign.abandon = { ...vote, id: campaign.serial, repostedAt: world.now };
    }),
  ];
}

/** A campaign's deadlines, which run whether or not a game does. */
export function campaignAlarms(change: Change): Alarm[] {
  const { table, world } = change;
  const { campaign } = table;
  const expiries = table.pastCampaigns.flatMap((past) =>
    alarm(past.at + PAST_CAMPAIGNS_KEPT, () => {
      table.pastCampaigns = table.pastCampaigns.filter((other) => other !== past);
    }),
  );
  if (!campaign || campaignPause(table)) return expiries;
  const { choices, wait } = campaign;
  return [
    ...alarm(choices.since === null ? null : decidesAt(table, world, choices.since), () => reviewChoices(change, true)),
    ...voteAlarms(change, campaign),
    ...(wait ? choiceReminders(change, wait) : []),
    ...expiries,
  ];
}
