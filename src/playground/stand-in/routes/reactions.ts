import { z } from 'zod';
import { check, isEmoji, snowflake } from '../checks/common.js';
import { refusal } from '../errors.js';
import { addReaction, clearReactions, removeReaction } from '../reactions.js';
import { userJson } from '../wire.js';
import type { World } from '../world.js';
import { channelOf, messageOf } from './channels.js';
import type { Call, Routes } from './route.js';

const REACTIONS = '/channels/{channel_id}/messages/{message_id}/reactions';

const listQuery = z.strictObject({
  limit: z.coerce.number().int().min(1).max(100).default(25),
  after: snowflake.default('0'),
  type: z.enum(['0', '1']).default('0'),
});

function emojiOf({ param }: Call): string {
  if (!isEmoji(param('emoji_name'))) throw refusal('unknownEmoji');
  return param('emoji_name');
}

export function reactionRoutes(world: World): Routes {
  function remove(call: Call, userId: string): undefined {
    if (userId !== world.bot.id) world.require(channelOf(world, call), 'ManageMessages');
    removeReaction(world, messageOf(world, call), emojiOf(call), userId);
  }

  function clear(call: Call, emoji?: string): undefined {
    world.require(channelOf(world, call), 'ManageMessages');
    clearReactions(world, messageOf(world, call), emoji);
  }

  return {
    [`PUT ${REACTIONS}/{emoji_name}/@me`]: (call) => {
      const [channel, message, emoji] = [channelOf(world, call), messageOf(world, call), emojiOf(call)];
      world.require(channel, 'ReadMessageHistory');
      if (!message.reactions.some((it) => it.emoji === emoji)) world.require(channel, 'AddReactions');
      addReaction(world, message, { emoji, userId: world.bot.id, burst: false });
      return undefined;
    },

    [`GET ${REACTIONS}/{emoji_name}`]: (call) => {
      world.require(channelOf(world, call), 'ReadMessageHistory');
      const { limit, after, type } = check(listQuery, call.query);
      const emoji = emojiOf(call);
      return messageOf(world, call)
        .reactions.filter(
          (it) => it.emoji === emoji && it.burst === (type === '1') && BigInt(it.userId) > BigInt(after),
        )
        .sort((a, b) => (BigInt(a.userId) < BigInt(b.userId) ? -1 : 1))
        .slice(0, limit)
        .map((it) => userJson(world.user(it.userId)));
    },

    [`DELETE ${REACTIONS}/{emoji_name}/@me`]: (call) => remove(call, world.bot.id),
    [`DELETE ${REACTIONS}/{emoji_name}/{user_id}`]: (call) => remove(call, call.param('user_id')),
    [`DELETE ${REACTIONS}/{emoji_name}`]: (call) => clear(call, emojiOf(call)),
    [`DELETE ${REACTIONS}`]: (call) => clear(call),
  };
}
