import { campaignPlayers } from './campaign/campaign.js';
import { isIdle, isOnTeam } from './campaign/team.js';
import type { PlainDenial } from './denial.js';
import type { World } from './person.js';
import { isUnattended } from './play/abandon.js';
import type { Actor, PersonRequest } from './request.js';
import { isSeated } from './seats/holders.js';
import type { OpenTable } from './table.js';
import { weeklyLimit } from './weekly/limits.js';

// A lobby or a game belongs to the people in its seats, and a campaign to its team. Anyone else may look, and ask to join.

/** Why the person may not, or null. Where there is nothing to act on, the request's own code says so. */
type Right = (table: OpenTable, actor: Actor, world: World) => PlainDenial | null;

const anyone: Right = () => null;

const orManager =
  (right: Right): Right =>
  (table, actor, world) =>
    actor.isManager ? null : right(table, actor, world);

const isRunning = ({ current }: OpenTable): boolean => current?.phase === 'play' && !current.ending;

const seated: Right = ({ current }, { key }) => (isSeated(current, key) ? null : 'not-seated');

const player: Right = (table, actor, world) =>
  table.current?.phase === 'lobby' || isRunning(table) ? seated(table, actor, world) : null;

const playerOrCrowd: Right = (table, actor, world) =>
  table.settings.votes === 'crowd' ? null : player(table, actor, world);

const teamMember: Right = ({ campaign }, { key }) => (!campaign || isOnTeam(campaign, key) ? null : 'not-on-team');

/** The choices for a game are for those who play it. */
const campaignPlayer: Right = (table, actor, world) => {
  const players = campaignPlayers(table);
  if (players.includes(actor.key)) return null;
  return teamMember(table, actor, world) ?? (players.length > 0 ? 'not-seated' : null);
};

const stopsClocks: Right = (table, actor, world) =>
  (table.campaign?.wait && !isRunning(table) ? campaignPlayer : player)(table, actor, world);

/** While a campaign's team is choosing, nobody else fills its channel with another game. */
const usesChannel: Right = ({ campaign, current }, actor, world) => {
  const isChoosing = campaign?.wait && !isIdle(campaign, world) && !isOnTeam(campaign, actor.key);
  return isChoosing && !(current?.phase === 'lobby' && !current.isCampaign) ? 'campaigns-channel' : null;
};

const abandons: Right = (table, actor, world) =>
  table.current?.phase === 'play' && isUnattended(table.current) ? null : player(table, actor, world);

/** A new campaign takes the place of the last, and keeps an abandoned one from being taken back. */
const beginsCampaign: Right = (table, actor, world) => {
  const { campaign, pastCampaigns, current } = table;
  if (campaign && campaign.progress.stage !== 'over') return null;
  const isOthers = pastCampaigns.some(
    ({ campaign: past }) => past.hasBegun && past.progress.stage !== 'over' && !isOnTeam(past, actor.key),
  );
  if (!campaign && isOthers) return 'campaign-kept';
  return (current?.phase === 'lobby' && seated(table, actor, world)) || teamMember(table, actor, world);
};

const restores =
  (id: string): Right =>
  (table, actor, world) => {
    const past = table.pastCampaigns.find(({ campaign }) => campaign.id === id);
    return past ? teamMember({ ...table, campaign: past.campaign }, actor, world) : null;
  };

function rightTo(asks: PersonRequest): Right {
  switch (asks.kind) {
    // These touch only what is the person's own, or on offer to them.
    case 'leave':
    case 'take-seat':
    case 'withdraw':
    case 'repost':
    case 'play':
    case 'undo':
    case 'end-ahead':
    case 'pass':
    case 'hand-over':
    case 'more-time':
    case 'watch':
    case 'consent':
    case 'keep-seat':
    case 'play-plan':
      return anyone;
    case 'join':
      return asks.isCasual ? orManager(usesChannel) : anyone;
    case 'tutorial':
    case 'play-on':
      return orManager(usesChannel);
    case 'open':
      return orManager(asks.game.kind === 'campaign' ? beginsCampaign : usesChannel);
    case 'share':
      return seated;
    case 'invite':
    case 'ping-role':
    case 'pick-roles':
    case 'cover':
    case 'hint':
    case 'claim':
    case 'meeting':
    case 'team-note':
    case 'wish':
    case 'prepare':
      return player;
    case 'draft':
    case 'propose':
      return playerOrCrowd;
    case 'add-bot':
    case 'remove-bot':
    case 'start':
    case 'offer-seat':
      return orManager(player);
    case 'settings':
    case 'rematch':
      return orManager(seated);
    case 'pause':
    case 'resume':
      return orManager(stopsClocks);
    case 'abandon':
      return orManager(abandons);
    case 'choose':
    case 'name':
    case 'take-side':
    case 'accept':
      return orManager(campaignPlayer);
    case 'abandon-campaign':
    case 'admit':
      return orManager(teamMember);
    case 'new-campaign':
      return orManager(beginsCampaign);
    case 'restore':
      return orManager(restores(asks.campaignId));
  }
}

/** Why a person may not make a request at this table; null if they may. */
export const lackOfRight = (table: OpenTable, actor: Actor, asks: PersonRequest, world: World): PlainDenial | null =>
  weeklyLimit(table.current, actor.key, asks, world.now) ?? rightTo(asks)(table, actor, world);
