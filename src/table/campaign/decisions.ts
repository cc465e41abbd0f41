import { openDecision, takeSide } from '../../campaign/index.js';
import { type Change, campaignOf } from '../change.js';
import { deny } from '../denial.js';
import type { PersonKey } from '../person.js';
import type { Actor } from '../request.js';
import { amend, type CampaignTable, campaignPlayers, type SideVote, type TableCampaign } from './campaign.js';

// The team's vote on a decision of the story.

const withVote = (votes: readonly SideVote[], vote: SideVote): SideVote[] =>
  votes.some(({ person, side }) => person === vote.person && side === vote.side)
    ? [...votes]
    : [...votes.filter(({ person }) => person !== vote.person), vote];

/**
 * The side that more than half of the players are for. At the deadline it is the side with more votes, or with the
 * earliest of as many, and a manager without a seat counts only if no player has voted.
 */
function sideCarried(players: readonly PersonKey[], votes: readonly SideVote[], isDeadline: boolean): string | null {
  const own = votes.filter(({ person }) => players.includes(person));
  const isDue = isDeadline || players.length === 0;
  const counted = own.length === 0 && isDue ? votes : own;
  const support = ({ side }: SideVote): number => counted.filter((vote) => vote.side === side).length;
  const [leading] = counted.toSorted((a, b) => support(b) - support(a));
  return leading && (isDue || support(leading) * 2 > players.length) ? leading.side : null;
}

/** Whether this vote would be the last word. */
export const wouldSettle = (table: CampaignTable, vote: SideVote): boolean =>
  sideCarried(campaignPlayers(table), withVote(table.campaign?.choices.votes ?? [], vote), false) !== null;

export function voteForSide(change: Change, actor: Actor, side: string): void {
  const { progress, choices } = campaignOf(change);
  if (!openDecision(change.world.content, progress)?.sides.some(({ id }) => id === side)) deny('decision-closed');
  if (choices.votes.length === 0) choices.countdown = { since: change.world.now, lasts: 0 };
  choices.votes = withVote(choices.votes, { person: actor.key, side });
  choices.accepted = choices.votes.map(({ person }) => person);
}

export function countVotes({ table, world }: Change, campaign: TableCampaign, isDeadline: boolean): void {
  const { choices } = campaign;
  // A new release can bring a decision to a team that was already accepting its upgrades.
  if (choices.votes.length === 0 && choices.countdown) amend(choices);
  const side = sideCarried(campaignPlayers(table), choices.votes, isDeadline);
  if (side === null) return;
  const isOffered = openDecision(world.content, campaign.progress)?.sides.some(({ id }) => id === side);
  if (isOffered) campaign.progress = takeSide(world.content, campaign.progress, side);
  amend(choices);
  campaign.copy += 1;
}
