import { briefing, inLanguage } from '../../campaign/index.js';
import {
  askedToAdmit,
  deletedAt,
  isIdle,
  isSeated,
  type JoinRequest,
  type PastCampaign,
  type PersonKey,
  type PersonRequest,
  sleepersAmong,
  type TableCampaign,
} from '../../table/index.js';
import { controlId } from '../components/control-id.js';
import { button, buttonRows } from '../components/controls.js';
import { nameOf, when } from '../components/names.js';
import { lines, type Reply } from '../components/reply.js';
import type { ViewContext } from '../context.js';
import type { PostContent } from '../posts/content.js';

// Joining a campaign, leaving it, and taking it back.

export function joinRequestPost(
  context: ViewContext,
  campaign: TableCampaign,
  { id, person }: JoinRequest,
): PostContent {
  const { room, words } = context;
  const asked = askedToAdmit(room);
  const mentions = asked.flatMap((key) => (room.members[key] ? `<@${room.members[key].userId}>` : []));
  const sleepers = sleepersAmong(room.world, asked);
  return {
    content: lines(
      `${mentions.join(' ')} ${words.team.asks(nameOf(context, person))}`,
      isIdle(campaign, room.world) && `-# ${words.team.idle}`,
    ),
    rows: buttonRows(
      button(controlId(null, ['admit', 'yes', id]), words.team.letIn, 'good'),
      button(controlId(null, ['admit', 'no', id]), words.team.notNow),
    ),
    ping: asked.filter((key) => !sleepers.includes(key)),
  };
}

/** For campaigns that were abandoned, the latest last. */
export function takeBackOffer({ room, words }: ViewContext, past: readonly PastCampaign[]): Reply {
  const until = Math.max(...past.map((each) => deletedAt(each, room.world)));
  const buttons = past.map(({ campaign: { id, progress } }) =>
    button(controlId(null, ['restore', id]), words.campaign.restore(progress.month), 'primary'),
  );
  return { content: words.campaign.putAway(when(until)), rows: buttonRows(...buttons) };
}

/** Whether the channel's table holds the campaign's month, its game or its choices. */
export function isOnTable({ room: { current } }: ViewContext, { progress }: TableCampaign): boolean {
  if (progress.stage === 'before') return current?.phase === 'lobby' && current.isCampaign;
  return progress.stage !== 'playing' || (current?.phase === 'play' && current.setup.occasion === 'campaign');
}

export function restoredPost(context: ViewContext, campaign: TableCampaign): PostContent {
  const { room, words, language } = context;
  const { month, title, attempt } = briefing(room.world.content, campaign.progress);
  return {
    content: lines(
      words.team.restored(words.campaign.month(month, inLanguage(title, language), attempt)),
      !isOnTable(context, campaign) && words.team.waitsForChannel,
    ),
    isFinal: true,
  };
}

/** What came of a request, where a campaign or a shared lobby makes it something other than usual. */
export function teamReceipt(context: ViewContext, me: PersonKey, asks: PersonRequest): string | null {
  const {
    room: { current, campaign },
    words,
  } = context;
  const isClosing = asks.kind === 'abandon' || (asks.kind === 'join' && asks.isCasual);
  if (isClosing && current?.phase === 'lobby' && current.closers.some(({ person }) => person === me))
    return words.closing.noted;
  if (!campaign) return null;
  if (asks.kind === 'abandon' && !current)
    return campaign.progress.stage === 'playing' ? words.team.shelved : words.closing.monthKept;
  if (asks.kind === 'leave' && campaign.hasBegun && isOnTable(context, campaign))
    return campaign.team.includes(me) ? words.team.stoodUp : words.team.left;
  if (asks.kind !== 'join' && asks.kind !== 'take-seat') return null;
  if (isSeated(current, me) && (current?.phase === 'lobby' || !current?.ending)) return null;
  if (campaign.joinRequests.some(({ person }) => person === me)) return words.team.asked;
  return campaign.seats.includes(me) ? words.team.nextGame : words.team.noSeat;
}
