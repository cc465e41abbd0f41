import {
  type AutocompleteInteraction,
  ChannelType,
  type GuildBasedChannel,
  type GuildMember,
  PermissionFlagsBits,
} from 'discord.js';
import type { ChannelView, ServerView } from '../../interactions/index.js';
import { languageOf } from '../../text/index.js';
import type { Asking } from './input.js';

const { ManageChannels, ManageGuild, MentionEveryone, SendMessagesInThreads, ViewChannel } = PermissionFlagsBits;

const KINDS: Partial<Record<ChannelType, ChannelView['kind']>> = {
  [ChannelType.GuildText]: 'text',
  [ChannelType.GuildForum]: 'forum',
};

/** The asker, and whoever they have picked. No other member is known without a privileged intent. */
function membersIn(asking: Asking | AutocompleteInteraction): GuildMember[] {
  if (!asking.inCachedGuild()) return [];
  if (asking.isUserSelectMenu()) return [asking.member, ...asking.members.values()];
  const named = asking.isChatInputCommand() ? [...(asking.options.resolved?.members?.values() ?? [])] : [];
  return [asking.member, ...named.flatMap((member) => member ?? [])];
}

/** From discord.js's cache, which holds every channel, active thread and role. */
export function serverViewOf(asking: Asking | AutocompleteInteraction): ServerView {
  const language = languageOf(asking.guildLocale) ?? 'en';
  if (!asking.inCachedGuild()) return { language, isManaged: false, channel: () => null, role: () => null };
  const { guild, member, channelId } = asking;
  const has = (channel: GuildBasedChannel, who: GuildMember | null | undefined, permission: bigint): boolean =>
    !!who && !!channel.permissionsFor(who)?.has(permission);
  const viewOf = (channel: GuildBasedChannel): ChannelView => ({
    id: channel.id,
    kind: channel.isThread() ? 'thread' : (KINDS[channel.type] ?? 'other'),
    parentId: channel.isThread() ? channel.parentId : null,
    isSeenBy: (userId) =>
      // Who is in a private thread is not told, so it counts as seen only from inside.
      channel.type === ChannelType.PrivateThread
        ? channel.id === channelId
        : has(
            channel,
            membersIn(asking).find(({ id }) => id === userId),
            ViewChannel,
          ),
    isPlayable: has(channel, member, SendMessagesInThreads),
    botLacks: (needed) => needed.filter((name) => !has(channel, guild.members.me, PermissionFlagsBits[name])),
  });
  return {
    language,
    get isManaged() {
      return member.permissions.any([ManageChannels, ManageGuild]);
    },
    channel(id) {
      const channel = guild.channels.cache.get(id);
      return channel && !(channel.isThread() && channel.archived) ? viewOf(channel) : null;
    },
    role(id) {
      const role = guild.roles.cache.get(id);
      return role ? { isPingable: role.mentionable || !!guild.members.me?.permissions.has(MentionEveryone) } : null;
    },
  };
}
