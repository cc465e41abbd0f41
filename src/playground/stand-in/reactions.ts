import { isEmoji } from './checks/common.js';
import { mishap, refusal } from './errors.js';
import { Intent, type Message, type Reaction } from './model.js';
import { requireOpen } from './threads.js';
import { memberJson } from './wire.js';
import type { World } from './world.js';

const MOST_EMOJI = 20;

export function addReaction(world: World, message: Message, reaction: Reaction): void {
  const { emoji, userId } = reaction;
  if (!isEmoji(emoji)) throw refusal('unknownEmoji');
  const channel = world.channel(message.channelId);
  requireOpen(world, channel);
  if (message.reactions.some((it) => it.emoji === emoji && it.userId === userId)) return;
  if (new Set(message.reactions.map((it) => it.emoji)).add(emoji).size > MOST_EMOJI) throw mishap('tooManyReactions');
  message.reactions.push(reaction);
  announce(world, message, 'MESSAGE_REACTION_ADD', {
    ...reactionJson(reaction),
    message_author_id: message.authorId,
    member: channel.guildId && memberJson(world.user(userId)),
  });
}

export function removeReaction(world: World, message: Message, emoji: string, userId: string): void {
  requireOpen(world, world.channel(message.channelId));
  const reaction = message.reactions.find((it) => it.emoji === emoji && it.userId === userId);
  if (!reaction) return;
  message.reactions = message.reactions.filter((it) => it !== reaction);
  announce(world, message, 'MESSAGE_REACTION_REMOVE', reactionJson(reaction));
}

/** Removes everyone's reactions, of one emoji or of all. The event names no user. */
export function clearReactions(world: World, message: Message, emoji?: string): void {
  message.reactions = emoji ? message.reactions.filter((it) => it.emoji !== emoji) : [];
  if (emoji) announce(world, message, 'MESSAGE_REACTION_REMOVE_EMOJI', { emoji: { id: null, name: emoji } });
  else announce(world, message, 'MESSAGE_REACTION_REMOVE_ALL', {});
}

function reactionJson({ emoji, userId, burst }: Reaction): object {
  return { user_id: userId, emoji: { id: null, name: emoji }, burst, type: burst ? 1 : 0 };
}

function announce(world: World, message: Message, name: string, details: object): void {
  const channel = world.channel(message.channelId);
  const { guildId } = channel;
  const data = { ...details, channel_id: channel.id, message_id: message.id, guild_id: guildId };
  if (world.botPermissions(channel) === 0n) world.emit('change');
  else world.dispatch(name, guildId, guildId ? Intent.GuildReactions : Intent.DirectReactions, data);
}
