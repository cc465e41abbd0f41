import { z } from 'zod';
import { Channel } from '../channel.js';
import { check, snowflake, text } from '../checks/common.js';
import { messageBody } from '../checks/message.js';
import { invalid, mishap, refusal } from '../errors.js';
import { postMessage } from '../messages.js';
import { type ChannelState, Intent } from '../model.js';
import { requireOpen } from '../threads.js';
import { ChannelType, channelJson, isHidden } from '../wire.js';
import type { World } from '../world.js';
import { channelOf, messageOf } from './channels.js';
import type { Routes } from './route.js';

const fromMessage = z.strictObject({
  name: text(1, 100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).default(1440),
});
const onItsOwn = fromMessage.extend({
  type: z.literal([ChannelType.Thread, ChannelType.PrivateThread]).default(ChannelType.PrivateThread),
  invitable: z.boolean().optional(),
});
const inForum = fromMessage.extend({
  message: messageBody.pick({ content: true, components: true, allowed_mentions: true, flags: true }),
  applied_tags: z.array(snowflake).max(5).default([]),
});

type ThreadBody = z.output<typeof fromMessage> & Partial<z.output<typeof onItsOwn>>;

export function threadRoutes(world: World): Routes {
  function open(parent: ChannelState, id: string, body: ThreadBody): ChannelState {
    const { name, type, invitable = true, auto_archive_duration: archiveMinutes } = body;
    const { guildId, botPermissions } = parent;
    if (!guildId || parent.thread || parent.isVoice) throw refusal('wrongChannelType');
    const isPrivate = type === ChannelType.PrivateThread;
    world.require(parent, parent.forum ? 'SendMessages' : isPrivate ? 'CreatePrivateThreads' : 'CreatePublicThreads');
    const ofBot = { members: [], archiveMinutes, invitable };
    const thread = { parentId: parent.id, archived: false, locked: false, isPrivate, hasBot: true, ofBot };
    const state: ChannelState = { id, name, guildId, thread, botPermissions, deleted: false, messages: new Map() };
    world.channels.set(id, state);
    world.dispatch('THREAD_CREATE', guildId, Intent.Guilds, channelJson(world, state));
    return state;
  }

  function openPost(forum: ChannelState, sent: unknown): ChannelState {
    const { message, applied_tags: tags, ...body } = check(inForum, sent);
    const known = forum.forum?.tags.map(({ id }) => id) ?? [];
    if (tags.some((id) => !known.includes(id))) throw invalid('applied_tags', 'The forum has no such tag.');
    if (known.length > 0 && tags.length === 0) throw refusal('tagRequired');
    const post = open(forum, world.nextId(), body);
    postMessage(world, post, { body: message, files: [] }, { id: post.id });
    return post;
  }

  return {
    // A thread that is started from a message has that message's id.
    'POST /channels/{channel_id}/messages/{message_id}/threads': (call) =>
      channelJson(world, open(channelOf(world, call), messageOf(world, call).id, check(fromMessage, call.body))),

    'POST /channels/{channel_id}/threads': (call) => {
      const parent = channelOf(world, call);
      const thread = parent.forum
        ? openPost(parent, call.body)
        : open(parent, world.nextId(), check(onItsOwn, call.body));
      return channelJson(world, thread);
    },

    'GET /guilds/{guild_id}/threads/active': ({ param }) => {
      const { id } = world.guild(param('guild_id'));
      const threads = [...world.channels.values()].filter(
        ({ guildId, thread, deleted }) => guildId === id && thread && !thread.archived && !isHidden(thread) && !deleted,
      );
      return { threads: threads.reverse().map((thread) => channelJson(world, thread)), members: [], has_more: false };
    },

    'PUT /channels/{channel_id}/thread-members/{user_id}': (call) => {
      const channel = channelOf(world, call);
      const { id } = world.user(call.param('user_id'));
      if (!channel.thread || !channel.guildId) throw refusal('wrongChannelType');
      world.require(channel, 'SendMessagesInThreads');
      requireOpen(world, channel);
      if (!world.isMember(id, channel.guildId)) throw mishap('unknownMember');
      if (!world.canSee(id, world.channel(channel.thread.parentId))) throw mishap('missingAccess');
      const members = channel.thread.ofBot?.members;
      if (members && !members.includes(id)) members.push(id);
      return undefined;
    },

    'GET /channels/{channel_id}/thread-members/{user_id}': (call) => {
      const { id, thread } = channelOf(world, call);
      const userId = call.param('user_id');
      if (!thread?.ofBot?.members.includes(userId)) throw mishap('unknownMember');
      return { id, user_id: userId, join_timestamp: new Date(world.clock.now()).toISOString(), flags: 0 };
    },

    'DELETE /channels/{channel_id}': (call) => {
      const channel = channelOf(world, call);
      if (!channel.thread) throw invalid('channel_id', 'The stand-in lets the bot delete only threads.');
      world.require(channel, 'ManageThreads');
      new Channel(world, channel).delete();
      return channelJson(world, channel);
    },
  };
}
