import { z } from 'zod';
import { check, snowflake, text } from '../checks/common.js';
import { messageBody } from '../checks/message.js';
import { invalid, mishap, refusal } from '../errors.js';
import { type Draft, deleteMessage, editMessage, postMessage } from '../messages.js';
import type { ChannelState, Message } from '../model.js';
import { has } from '../permissions.js';
import { requireUnlocked, updateThread } from '../threads.js';
import { channelJson, messageJson } from '../wire.js';
import type { World } from '../world.js';
import type { Call, Routes } from './route.js';

// Discord says only "a few minutes", so take the short end.
const NONCE_LIFE_MS = 2 * 60_000;

const listQuery = z.strictObject({
  limit: z.coerce.number().int().min(1).max(100).default(50),
  before: snowflake.optional(),
  after: snowflake.optional(),
});
const threadChange = z.strictObject({ archived: z.boolean().optional(), name: text(1, 100).optional() });

export function channelOf(world: World, { param }: Call): ChannelState {
  const channel = world.channel(param('channel_id'));
  world.require(channel);
  return channel;
}

export function messageOf(world: World, call: Call): Message {
  const message = world.message(channelOf(world, call), call.param('message_id'));
  // An ephemeral message can be reached only through an interaction's token.
  if (message.privateTo) throw refusal('unknownMessage');
  return message;
}

export function channelRoutes(world: World): Routes {
  const byNonce = new Map<string, Message>();

  function draftOf(channel: ChannelState, call: Call): Draft {
    const body = check(messageBody, call.body);
    if (call.files.length > 0) world.require(channel, 'AttachFiles');
    if (body.embeds?.length) world.require(channel, 'EmbedLinks');
    if (body.message_reference) world.require(channel, 'ReadMessageHistory');
    return { body, files: call.files };
  }

  function requireWelcome(channel: ChannelState): void {
    const { recipientId } = channel;
    if (!recipientId) {
      world.require(channel, channel.thread ? 'SendMessagesInThreads' : 'SendMessages');
      return;
    }
    if (world.user(recipientId).dmsClosed) throw mishap('dmsClosed');
    if (![...world.guilds.values()].some((it) => it.hasBot && !it.departed.has(recipientId))) {
      throw mishap('noSharedServer');
    }
  }

  /** A nonce belongs to the author, not to the channel. */
  function sendOnce(channel: ChannelState, draft: Draft): Message {
    for (const [key, oldest] of byNonce) {
      if (world.clock.now() - oldest.createdAt < NONCE_LIFE_MS) break;
      byNonce.delete(key);
    }
    const key = String(draft.body.nonce ?? '');
    const first = byNonce.get(key);
    if (first && draft.body.enforce_nonce) {
      if (first.deleted) throw mishap('unknownMessage');
      return first;
    }
    const message = postMessage(world, channel, draft);
    if (key && !first) byNonce.set(key, message);
    return message;
  }

  return {
    'GET /channels/{channel_id}': (call) => channelJson(world, channelOf(world, call)),

    'PATCH /channels/{channel_id}': (call) => {
      const channel = channelOf(world, call);
      const { archived, name } = check(threadChange, call.body);
      if (!channel.thread) throw invalid('archived', 'This channel is not a thread.');
      requireUnlocked(world, channel);
      requireWelcome(channel);
      if (name && !channel.thread.ofBot) world.require(channel, 'ManageThreads');
      channel.name = name ?? channel.name;
      updateThread(world, channel, { archived: archived ?? channel.thread.archived });
      return channelJson(world, channel);
    },

    'POST /channels/{channel_id}/messages': (call) => {
      const channel = channelOf(world, call);
      const draft = draftOf(channel, call);
      requireWelcome(channel);
      return { ...messageJson(world, sendOnce(channel, draft)), nonce: draft.body.nonce };
    },

    'GET /channels/{channel_id}/messages': (call) => {
      const channel = channelOf(world, call);
      const { limit, before, after } = check(listQuery, call.query);
      if (before && after) throw invalid('before', 'Give either before or after.');
      if (!has(world.botPermissions(channel), 'ReadMessageHistory')) return [];
      const found = [...channel.messages.values()].filter(
        ({ id, privateTo }) =>
          !privateTo && (!before || BigInt(id) < BigInt(before)) && (!after || BigInt(id) > BigInt(after)),
      );
      return (after ? found.slice(0, limit) : found.slice(-limit)).reverse().map((it) => messageJson(world, it));
    },

    'GET /channels/{channel_id}/messages/{message_id}': (call) => {
      world.require(channelOf(world, call), 'ReadMessageHistory');
      return messageJson(world, messageOf(world, call));
    },

    'PATCH /channels/{channel_id}/messages/{message_id}': (call) => {
      const draft = draftOf(channelOf(world, call), call);
      return messageJson(world, editMessage(world, messageOf(world, call), draft));
    },

    'DELETE /channels/{channel_id}/messages/{message_id}': (call) => {
      const message = messageOf(world, call);
      if (message.authorId !== world.bot.id) world.require(channelOf(world, call), 'ManageMessages');
      deleteMessage(world, message);
      return undefined;
    },
  };
}
