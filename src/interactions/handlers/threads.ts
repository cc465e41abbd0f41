import { deny, GAME_KINDS, isSeated, lackOfRight, openSeats, type Room, SETTINGS } from '../../table/index.js';
import {
  COMMON_ZONES,
  gameLink,
  gamesPanel,
  lines,
  type Reply,
  withOpenSeats,
  withZoneOffer,
} from '../../views/index.js';
import type { InteractionContext } from '../context.js';
import { guestsFor, roleToPing } from '../threads/guests.js';
import { forged, type Handler, oneOf } from './arguments.js';

/** Another table of this server, which a control names. */
export async function roomAt({ queries, room }: InteractionContext, channelId: string = forged()): Promise<Room> {
  const [there] = await queries.roomsAt([channelId]);
  return there?.guildId === room.guildId ? there : forged();
}

/** The asker's own games and, in a server, the open seats in the channels that they can see. */
export async function showGames(context: InteractionContext): Promise<Reply> {
  const { queries, room, server, member, me } = context;
  const isSeen = (channelId: string): boolean => !!server.channel(channelId)?.isSeenBy(member.userId);
  const others = room.guildId ? await queries.roomsWithOpenSeats(room.guildId, isSeen) : [];
  const open = others.filter((other) => openSeats(other) > 0 && !isSeated(other.current, me));
  return withOpenSeats(context, gamesPanel(context, me, await queries.roomsOf(me)), open);
}

export const newGame: Handler = (_context, { args: [kind] }) => ({
  opens: { game: { kind: oneOf(kind, GAME_KINDS) }, isTapped: true },
});

export const playHere: Handler = (_context, { args: [kind, level, pace, seed] }) => {
  const settings = {
    ...(level && { level: oneOf(level, SETTINGS.level) }),
    ...(pace && { pace: oneOf(pace, SETTINGS.pace) }),
  };
  const game = {
    kind: oneOf(kind, GAME_KINDS),
    settings,
    ...(seed && { seed: Buffer.from(seed, 'base64url').toString() }),
  };
  return { asks: { kind: 'open', game, place: null, role: null, invited: [] } };
};

/** Takes a seat from outside the game's channel. */
export const enter: Handler = async (context, { args: [channelId] }) => {
  const { server, member, me, words } = context;
  const room = await roomAt(context, channelId);
  const link = (there: InteractionContext): Reply => gameLink(there, words.newGame.seated(`<#${room.channelId}>`));
  // An archived thread is known only by its parent.
  const channel = server.channel(room.channelId) ?? server.channel(room.thread?.parentId ?? '');
  if (!channel) deny('no-open-seat');
  if (!channel.isSeenBy(member.userId)) guestsFor(context, [{ ...member, isBot: false }], channel);
  if (isSeated(room.current, me)) return link({ ...context, room });
  if (openSeats(room) === 0) deny('no-open-seat');
  return {
    asks: { kind: 'join', seats: null },
    at: room.channelId,
    after: (there) => withZoneOffer(there, context.preferences, link(there)),
  };
};

/** The answer takes the place of the way to the game, so it leads there too. */
export const pickZone: Handler = async (context, { args: [channelId, picked] }) => {
  const { queries, words } = context;
  const [room, zone] = [await roomAt(context, channelId), oneOf(picked, COMMON_ZONES)];
  const text = lines(words.newGame.seated(`<#${room.channelId}>`), `-# ${words.me.zone(zone)} · \`/preferences\``);
  return { prefers: { zone }, reply: gameLink({ ...context, room }, text, await queries.setup(room.guildId)) };
};

export const invite: Handler = async (context, { args: [channelId] }) => {
  const { server, picked, queries, words } = context;
  const room = await roomAt(context, channelId);
  const channel = server.channel(room.thread?.parentId ?? room.channelId) ?? deny('no-open-seat');
  return {
    asks: { kind: 'invite', invited: [] },
    at: room.channelId,
    guests: guestsFor(context, picked, channel),
    after: async (there) => gameLink(there, words.receipts.invite, await queries.setup(room.guildId)),
  };
};

export const pingRole: Handler = async (context, { args: [channelId] }) => {
  const { queries, words, me } = context;
  const room = await roomAt(context, channelId);
  const role = roleToPing(context, await queries.setup(room.guildId));
  const asks = { kind: 'ping-role', role } as const;
  // Whatever would be refused must not use up one of the hour's pings.
  const lack = room.thread?.role
    ? 'already-pinged'
    : lackOfRight(room, { key: me, isManager: false }, asks, room.world);
  if (lack || openSeats(room) === 0) deny(lack ?? 'no-open-seat');
  return { asks, at: room.channelId, after: (there) => gameLink(there, words.newGame.pinged(`<@&${role}>`), { role }) };
};
