// Our state in the JSON shapes that Discord sends.
import { attachmentPath } from './download.js';
import type { Attachment, ChannelState, Command, GuildState, Message, RoleState, UserState } from './model.js';
import { EVERYONE, Permission } from './permissions.js';
import type { World } from './world.js';

export const LONG_AGO = '2024-01-01T00:00:00.000Z';
export const ChannelType = { Text: 0, Dm: 1, Voice: 2, Thread: 11, PrivateThread: 12, Forum: 15 } as const;
const REQUIRE_TAG = 1 << 4;
const MessageType = { Plain: 0, Reply: 19, CommandReply: 20 } as const;

export function userJson(user: UserState): object {
  const bot = user.isBot;
  return {
    id: user.id,
    username: bot ? user.name : user.name.toLowerCase().replace(/[^a-z0-9_.]/g, '') || 'user',
    global_name: bot ? null : user.name,
    discriminator: '0',
    avatar: null,
    primary_guild: null,
    public_flags: 0,
    flags: 0,
    bot,
  };
}

/** Every server has a role that holds Manage Channels. */
const managersOf = ({ id }: GuildState): string => String(BigInt(id) + 1n);

export function roleJson({ id, name, mentionable }: Omit<RoleState, 'members'>, permissions = 0n): object {
  return { id, name, mentionable, permissions: String(permissions), position: 0, flags: 0 };
}

export function memberJson(user: UserState, guild?: GuildState): object {
  const roles = guild?.roles.filter(({ members }) => members.includes(user.id)).map(({ id }) => id) ?? [];
  return {
    user: userJson(user),
    nick: null,
    roles: guild && user.manageChannels ? [...roles, managersOf(guild)] : roles,
    joined_at: LONG_AGO,
    flags: 0,
    deaf: false,
    mute: false,
  };
}

export function typeOf({ recipientId, thread, forum, isVoice }: ChannelState): number {
  if (thread) return thread.isPrivate ? ChannelType.PrivateThread : ChannelType.Thread;
  if (recipientId) return ChannelType.Dm;
  return forum ? ChannelType.Forum : isVoice ? ChannelType.Voice : ChannelType.Text;
}

export function channelJson(world: World, channel: ChannelState): object {
  const { id, name, guildId, recipientId, thread, forum, denied = {}, botPermissions } = channel;
  if (recipientId) return { id, type: ChannelType.Dm, flags: 0, recipients: [userJson(world.user(recipientId))] };
  const common = { id, name, type: typeOf(channel), guild_id: guildId, flags: 0 };
  if (thread) {
    const { archived, locked, ofBot } = thread;
    const auto_archive_duration = ofBot?.archiveMinutes ?? 1440;
    return {
      ...common,
      parent_id: thread.parentId,
      owner_id: ofBot ? world.bot.id : guildId,
      // The first message of a forum's post, which has the post's id, is not counted.
      message_count: [...channel.messages.values()].filter((it) => it.id !== id && !it.privateTo).length,
      thread_metadata: { archived, locked, auto_archive_duration, archive_timestamp: LONG_AGO },
    };
  }
  const allow = String(botPermissions & ~EVERYONE);
  const deny = String(EVERYONE & ~botPermissions);
  return {
    ...common,
    ...(channel.isVoice && { bitrate: 64_000 }),
    ...(forum && {
      flags: forum.tags.length > 0 ? REQUIRE_TAG : 0,
      available_tags: forum.tags.map((tag) => ({ ...tag, moderated: false, emoji_id: null, emoji_name: null })),
    }),
    position: 0,
    parent_id: null,
    permission_overwrites: [
      { id: world.bot.id, type: 1, allow, deny },
      ...Object.entries(denied).map(([id, bits]) => ({ id, type: 1, allow: '0', deny: String(bits) })),
    ],
  };
}

/** The bot is told nothing of a private thread that it is not in. */
export const isHidden = (thread: ChannelState['thread']): boolean => !!thread?.isPrivate && !thread.hasBot;

export function guildJson(world: World, guild: GuildState): object {
  const own = [...world.channels.values()].filter((it) => it.guildId === guild.id && !it.deleted);
  return {
    id: guild.id,
    name: guild.name,
    unavailable: false,
    // Nobody we know, since an owner would have every permission.
    owner_id: guild.id,
    preferred_locale: guild.locale,
    joined_at: new Date(guild.joinedAt).toISOString(),
    system_channel_id: guild.systemChannelId,
    member_count: world.users.size - guild.departed.size + 1,
    roles: [
      roleJson({ id: guild.id, name: '@everyone', mentionable: false }, EVERYONE),
      roleJson({ id: managersOf(guild), name: 'Managers', mentionable: false }, Permission.ManageChannels),
      ...guild.roles.map((role) => roleJson(role)),
    ],
    members: [memberJson(world.bot)],
    channels: own.filter((it) => !it.thread).map((it) => channelJson(world, it)),
    threads: own
      .filter(({ thread }) => thread && !thread.archived && !isHidden(thread))
      .map((it) => channelJson(world, it)),
  };
}

export function commandJson(world: World, command: Command): object {
  return { default_member_permissions: null, ...command, application_id: world.bot.id, version: command.id };
}

function attachmentJson(world: World, message: Message, file: Attachment): object {
  const url = world.origin + attachmentPath(message, file);
  const { id, name, alt, contentType, bytes } = file;
  return { id, filename: name, description: alt, content_type: contentType, size: bytes.length, url, proxy_url: url };
}

function reactionsJson(world: World, { reactions }: Message): object[] {
  return [...new Set(reactions.map((it) => it.emoji))].map((name) => {
    const all = reactions.filter((it) => it.emoji === name);
    const burst = all.filter((it) => it.burst).length;
    return {
      emoji: { id: null, name },
      count: all.length,
      count_details: { burst, normal: all.length - burst },
      me: all.some((it) => it.userId === world.bot.id),
      me_burst: false,
      burst_colors: [],
    };
  });
}

function causeJson(world: World, { id, type, userId }: NonNullable<Message['cause']>): object {
  const user = userJson(world.user(userId));
  return {
    webhook_id: world.bot.id,
    application_id: world.bot.id,
    interaction_metadata: { id, type, user, authorizing_integration_owners: {} },
  };
}

/** Holds no nonce: Discord gives that back only to the send itself. */
export function messageJson(world: World, message: Message): object {
  const { id, channelId, authorId, cause, replyTo } = message;
  // Without the privileged intent, a bot reads only its own messages, its DMs and those that mention it.
  const readable =
    authorId === world.bot.id || message.mentions.includes(world.bot.id) || !world.channels.get(channelId)?.guildId;
  return {
    id,
    type: cause?.command ? MessageType.CommandReply : replyTo ? MessageType.Reply : MessageType.Plain,
    channel_id: channelId,
    author: userJson(world.user(authorId)),
    content: readable ? message.content : '',
    components: message.components,
    embeds: message.embeds.map((embed) => ({ ...embed, type: 'rich' })),
    attachments: message.attachments.map((file) => attachmentJson(world, message, file)),
    ...(message.reactions.length > 0 && { reactions: reactionsJson(world, message) }),
    mentions: message.mentions.map((userId) => userJson(world.user(userId))),
    mention_roles: [],
    mention_everyone: false,
    flags: message.flags,
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: message.editedAt === undefined ? null : new Date(message.editedAt).toISOString(),
    pinned: false,
    tts: false,
    ...(replyTo && { message_reference: { type: 0, channel_id: channelId, message_id: replyTo } }),
    ...(cause && causeJson(world, cause)),
  };
}
