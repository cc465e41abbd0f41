// Making, changing and removing messages, by whichever route. Permissions are the route's business.
import { Flag, type MessageBody } from './checks/message.js';
import { invalid, mishap, refusal } from './errors.js';
import { type Attachment, type ChannelState, Intent, type Message, type Upload } from './model.js';
import { reopen, requireOpen, requireUnlocked } from './threads.js';
import { messageJson } from './wire.js';
import type { World } from './world.js';

export interface Draft {
  body: MessageBody;
  files: readonly Upload[];
}

type Parts = Pick<Message, 'content' | 'components' | 'embeds' | 'attachments'>;

const NOTHING: Parts = { content: '', components: [], embeds: [], attachments: [] };

export function postMessage(
  world: World,
  channel: ChannelState,
  draft: Draft,
  { authorId = world.bot.id, cause, id }: Partial<Pick<Message, 'authorId' | 'cause' | 'id'>> = {},
): Message {
  if (channel.forum) throw refusal('notTextChannel');
  const flags = draft.body.flags ?? 0;
  const ephemeral = (flags & Flag.Ephemeral) !== 0;
  if (ephemeral && !cause) throw invalid('flags', 'Only the answer to an interaction can be ephemeral.');
  const parts = flags & Flag.Loading ? NOTHING : partsOf(world, channel, NOTHING, draft);
  const repliedTo = referenceOf(channel, draft.body);
  if (!ephemeral) {
    requireUnlocked(world, channel);
    reopen(world, channel);
  }
  const message: Message = {
    ...parts,
    id: id ?? world.nextId(),
    channelId: channel.id,
    authorId,
    reactions: [],
    mentions: [],
    flags,
    createdAt: world.clock.now(),
    editedAt: undefined,
    privateTo: ephemeral ? cause?.userId : undefined,
    replyTo: repliedTo?.id,
    cause,
    deleted: false,
  };
  message.mentions = mentionsOf(world, channel, message, draft.body);
  channel.messages.set(message.id, message);
  if (!ephemeral && !(flags & Flag.Silent)) notify(world, channel, message);
  announce(world, channel, message, 'MESSAGE_CREATE', { ...messageJson(world, message), nonce: draft.body.nonce });
  return message;
}

/** An edit never notifies, even the one that completes a deferred reply. */
export function editMessage(world: World, message: Message, draft: Draft): Message {
  const channel = world.channel(message.channelId);
  if (message.deleted) throw mishap('unknownMessage');
  if (message.authorId !== world.bot.id) throw refusal('notTheAuthor');
  const flags = draft.body.flags ?? message.flags;
  if (flags & ~message.flags & Flag.Ephemeral) throw invalid('flags', 'A public message cannot become ephemeral.');
  const parts = partsOf(world, channel, message, draft);
  if (!message.privateTo) requireOpen(world, channel);
  Object.assign(message, parts);
  world.picks.clear(message);
  if (!(message.flags & Flag.Loading)) message.editedAt = world.clock.now();
  message.flags = (message.flags & ~Flag.Loading & ~Flag.HideEmbeds) | (flags & Flag.HideEmbeds);
  if (draft.body.content !== undefined) message.mentions = mentionsOf(world, channel, message, draft.body);
  announce(world, channel, message, 'MESSAGE_UPDATE', messageJson(world, message));
  return message;
}

export function deleteMessage(world: World, message: Message): void {
  const channel = world.channel(message.channelId);
  if (message.deleted) throw mishap('unknownMessage');
  message.deleted = true;
  channel.messages.delete(message.id);
  announce(world, channel, message, 'MESSAGE_DELETE', { id: message.id, channel_id: channel.id });
}

function announce(world: World, channel: ChannelState, message: Message, name: string, data: object): void {
  const { guildId } = channel;
  if (message.privateTo || world.botPermissions(channel) === 0n) world.emit('change');
  else
    world.dispatch(name, guildId, guildId ? Intent.GuildMessages : Intent.DirectMessages, {
      ...data,
      guild_id: guildId,
    });
}

/** An absent field keeps what was there, and null clears it. */
function partsOf(world: World, channel: ChannelState, before: Parts, draft: Draft): Parts {
  if (draft.files.length > 0 && world.guilds.get(channel.guildId ?? '')?.uploadsLimited) throw mishap('uploadsLimited');
  requireEmojis(world, draft.body);
  const { content = before.content, components = before.components, embeds = before.embeds } = draft.body;
  const parts: Parts = {
    content: content?.trim() ?? '',
    components: components ?? [],
    embeds: embeds ?? [],
    attachments: attachmentsOf(world, before.attachments, draft),
  };
  if (Object.values(parts).every((part) => part.length === 0)) throw refusal('emptyMessage');
  const files = parts.attachments.map((file) => `attachment://${file.name}`);
  for (const { image, thumbnail, author, footer } of parts.embeds) {
    for (const url of [image?.url, thumbnail?.url, author?.icon_url, footer?.icon_url]) {
      if (url?.startsWith('attachment://') && !files.includes(url)) throw invalid('embeds', `No file for ${url}.`);
    }
  }
  return parts;
}

/** In text an emoji that is gone shows as its name, but on a control it fails the message. */
function requireEmojis({ emojis }: World, { components }: MessageBody): void {
  const controls = components?.flatMap((row) => row.components) ?? [];
  const ids = controls.flatMap((it) =>
    it.type === 3 ? it.options.map(({ emoji }) => emoji?.id) : it.type === 2 ? [it.emoji?.id] : [],
  );
  if (ids.some((id) => id && !emojis.some((it) => it.id === id))) throw mishap('invalidBody');
}

/** `attachments` is the whole list to keep, old and new. Without it, new files join the old. */
function attachmentsOf(world: World, old: Attachment[], { body, files }: Draft): Attachment[] {
  const listed: NonNullable<MessageBody['attachments']> =
    body.attachments === undefined ? [...old, ...files].map(({ id }) => ({ id })) : (body.attachments ?? []);
  if (listed.length > 10) throw invalid('attachments', 'A message holds at most 10 files.');
  const unlisted = files.find((file) => !listed.some(({ id }) => id === file.id));
  if (unlisted) throw invalid('attachments', `files[${unlisted.id}] is uploaded but not listed.`);
  return listed.map(({ id, filename, description }, index) => {
    const kept = old.find((file) => file.id === id);
    if (kept) return kept;
    const file = files.find((it) => it.id === id);
    if (!file) throw invalid(`attachments.${index}`, `No upload and no earlier attachment has the id ${id}.`);
    return { ...file, id: world.nextId(), name: filename ?? file.name, alt: description ?? undefined };
  });
}

function referenceOf(channel: ChannelState, { message_reference: reference }: MessageBody): Message | undefined {
  if (!reference) return undefined;
  const target = channel.messages.get(reference.message_id);
  if (target && !target.privateTo) return target;
  if (reference.fail_if_not_exists === false) return undefined;
  throw mishap('invalidBody');
}

function mentionsOf(world: World, channel: ChannelState, message: Message, body: MessageBody): string[] {
  const allowed = body.allowed_mentions ?? {
    parse: message.cause ? ['users'] : ['users', 'everyone'],
    users: [],
    roles: [],
    replied_user: true,
  };
  const everyone = allowed.parse?.includes('everyone') && /@(everyone|here)/.test(message.content);
  const named = [...message.content.matchAll(/<@!?(\d+)>/g)]
    .flatMap((match) => match[1] ?? [])
    .filter((id) => allowed.parse?.includes('users') || allowed.users?.includes(id));
  const replied = allowed.replied_user && message.replyTo ? channel.messages.get(message.replyTo) : undefined;
  const byRole = (world.guilds.get(channel.guildId ?? '')?.roles ?? [])
    .filter(({ id, mentionable }) => mentionable && message.content.includes(`<@&${id}>`))
    .filter(({ id }) => allowed.parse?.includes('roles') || allowed.roles?.includes(id))
    .flatMap(({ members }) => members);
  const ids = new Set([
    ...named,
    ...byRole,
    ...(everyone ? world.users.keys() : []),
    ...(replied ? [replied.authorId] : []),
  ]);
  return [...ids].filter((id) => id === world.bot.id || world.canSee(id, channel));
}

function notify(world: World, channel: ChannelState, message: Message): void {
  // The answer to someone's own command is no news to them, even in their DM.
  const reached = channel.recipientId && !message.cause ? [channel.recipientId] : message.mentions;
  const { id: messageId, channelId, content, createdAt: at } = message;
  for (const userId of reached) {
    if (userId === message.authorId || userId === world.bot.id) continue;
    world.log(world.pings, { userId, channelId, messageId, content, at });
  }
}
