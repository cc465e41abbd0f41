import {
  type Denial,
  isSolo,
  MAX_INVITED,
  type NewGame,
  type PersonRequest,
  type Preferences,
} from '../../table/index.js';
import { controlId } from '../components/control-id.js';
import { button, buttonRows, linkButton, MAX_ID } from '../components/controls.js';
import { userPicker } from '../components/pickers.js';
import { lines, type Reply } from '../components/reply.js';
import type { ViewContext } from '../context.js';
import { zoneRow } from '../panels/preferences.js';

/** The way to a game in another channel. With `role`, it also offers to fill the seats. */
export function gameLink({ room, words }: ViewContext, content: string, filling?: { role: string | null }): Reply {
  const { channelId, thread, current } = room;
  const canFill = !!filling && current?.phase === 'lobby' && thread?.type !== 'private';
  const canPing = canFill && !!filling.role && !!thread && !thread.role;
  return {
    content,
    rows: [
      ...buttonRows(
        linkButton(room, words.newGame.open),
        canPing && button(controlId(null, ['ping', channelId]), words.newGame.ping),
      ),
      ...(canFill ? [userPicker(controlId(null, ['invite', channelId]), words.newGame.invite, MAX_INVITED)] : []),
    ],
  };
}

/** Someone with no time zone is about to be pinged at any hour, if the game is one for several people. */
export function withZoneOffer(context: ViewContext, { zone }: Preferences, reply: Reply): Reply {
  const { current, channelId } = context.room;
  if (zone !== null || (current?.phase === 'play' && isSolo(current))) return reply;
  return {
    content: lines(reply.content, `-# ${context.words.me.offer}`),
    rows: [...(reply.rows ?? []), zoneRow(context, ['zone', channelId])],
  };
}

/** Why there can be no thread, and the same game in this channel, if a control's id can hold its seed. */
export function playHereOffer({ words }: ViewContext, why: string, { kind, settings, seed = '' }: NewGame): Reply {
  const asked = [kind, settings?.level ?? '', settings?.pace ?? '', Buffer.from(seed).toString('base64url')];
  const id = controlId(null, ['here', ...asked]);
  // In an open channel, the deal of the week would be no secret.
  const isPossible = kind !== 'weekly' && id.length <= MAX_ID;
  return { content: why, rows: buttonRows(isPossible && button(id, words.newGame.here, 'primary')) };
}

const KINDS: Partial<Record<PersonRequest['kind'], NewGame['kind']>> = {
  join: 'friends',
  tutorial: 'tutorial',
  'new-campaign': 'campaign',
};

const TAKEN: readonly Denial['why'][] = [
  ...(['game-running', 'table-full', 'channel-in-use', 'campaigns-channel'] as const),
  ...(['campaign-running', 'campaign-kept', 'not-seated', 'not-on-team'] as const),
];

/** Whoever finds the table taken is offered one of their own. */
export function withThreadOffer({ words }: ViewContext, reply: Reply, asks: PersonRequest, { why }: Denial): Reply {
  const kind = KINDS[asks.kind];
  if (!kind || !TAKEN.includes(why)) return reply;
  const offer = button(controlId(null, ['new', kind]), words.newGame.ownThread, 'primary');
  return { ...reply, rows: [...(reply.rows ?? []), ...buttonRows(offer)] };
}
