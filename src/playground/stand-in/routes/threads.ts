import { z } from 'zod';
import { Channel } from '../channel.js';
import { check, text } from '../checks/common.js';
import { invalid, refusal } from '../errors.js';
import { type ChannelState, Intent } from '../model.js';
import { channelJson } from '../wire.js';
import type { World } from '../world.js';
import { channelOf, messageOf } from './channels.js';
import type { Routes } from './route.js';

const threadBody = z.strictObject({
  name: text(1, 100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).optional(),
});

export function threadRoutes(world: World): Routes {
  return {
    'POST /channels/{channel_id}/messages/{message_id}/threads': (call) => {
      const parent = channelOf(world, call);
      const { name } = check(threadBody, call.body);
      if (!parent.guildId || parent.thread || parent.isVoice) throw refusal('wrongChannelType');
      world.require(parent, 'CreatePublicThreads');
      // A thread that is started from a message has that message's id.
      const { id } = messageOf(world, call);
      const thread = { parentId: parent.id, archived: false, locked: false };
      const state: ChannelState = { ...parent, id, name, thread, messages: new Map() };
      world.channels.set(id, state);
      world.dispatch('THREAD_CREATE', state.guildId, Intent.Guilds, channelJson(world, state));
      return channelJson(world, state);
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
