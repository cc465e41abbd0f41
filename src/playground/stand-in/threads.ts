import { mishap } from './errors.js';
import { type ChannelState, Intent } from './model.js';
import { has } from './permissions.js';
import { channelJson } from './wire.js';
import type { World } from './world.js';

export function updateThread(
  world: World,
  channel: ChannelState,
  change: { archived: boolean; locked?: boolean },
): void {
  if (!channel.thread) throw new Error(`#${channel.name} is not a thread.`);
  Object.assign(channel.thread, change);
  world.dispatch('THREAD_UPDATE', channel.guildId, Intent.Guilds, channelJson(world, channel));
}

export function requireUnlocked(world: World, channel: ChannelState): void {
  if (channel.thread?.locked && !has(world.botPermissions(channel), 'ManageThreads')) throw mishap('threadLocked');
}

/** Edits and reactions do not reopen a thread, as a new message does. */
export function requireOpen(world: World, channel: ChannelState): void {
  if (channel.thread?.archived) throw mishap('threadArchived');
  requireUnlocked(world, channel);
}

export function reopen(world: World, channel: ChannelState): void {
  if (channel.thread?.archived) updateThread(world, channel, { archived: false });
}

export function addBotTo(world: World, channel: ChannelState): void {
  if (!channel.thread?.isPrivate || channel.thread.hasBot) return;
  channel.thread.hasBot = true;
  world.dispatch('THREAD_CREATE', channel.guildId, Intent.Guilds, channelJson(world, channel));
}
