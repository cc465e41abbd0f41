import { deleteMessage } from './messages.js';
import { type ChannelState, Intent, type Message } from './model.js';
import { bitsOf, type PermissionName } from './permissions.js';
import { clearReactions } from './reactions.js';
import { updateThread } from './threads.js';
import { channelJson } from './wire.js';
import type { World } from './world.js';

/** A text channel, a forum, a thread or a DM, and what a moderator can do to it. */
export class Channel {
  readonly id: string;

  constructor(
    private readonly world: World,
    readonly state: ChannelState,
  ) {
    this.id = state.id;
    world.channels.set(state.id, state);
  }

  get name(): string {
    return this.state.name;
  }

  get archived(): boolean {
    return this.state.thread?.archived ?? false;
  }

  /** The public messages and the viewer's private ones, oldest first. */
  messages(viewer?: { id: string }): Message[] {
    return [...this.state.messages.values()].filter((it) => !it.privateTo || it.privateTo === viewer?.id);
  }

  deleteMessage(message: Message): void {
    deleteMessage(this.world, message);
  }

  clearReactions(message: Message, emoji?: string): void {
    clearReactions(this.world, message, emoji);
  }

  /** Its threads go with it, with no event of their own. */
  delete(): void {
    const { world, state } = this;
    for (const channel of world.channels.values()) {
      if (channel === state || channel.thread?.parentId === state.id) channel.deleted = true;
    }
    const name = state.thread ? 'THREAD_DELETE' : 'CHANNEL_DELETE';
    world.dispatch(name, state.guildId, Intent.Guilds, channelJson(world, state));
  }

  archive({ locked = false } = {}): void {
    updateThread(this.world, this.state, { archived: true, locked });
  }

  /** Unarchives and unlocks a thread. */
  reopen(): void {
    updateThread(this.world, this.state, { archived: false, locked: false });
  }

  /** Of these, the stand-in's own client holds a user only to View Channel. */
  deny(user: { id: string }, ...names: PermissionName[]): void {
    this.state.denied = { ...this.state.denied, [user.id]: bitsOf(names) };
    this.setBotPermissions(this.state.botPermissions);
  }

  /** Its threads, or a forum's posts, oldest first. */
  threads(): Channel[] {
    return [...this.world.channels.values()]
      .filter(({ thread, deleted }) => thread?.parentId === this.id && !deleted)
      .map((state) => new Channel(this.world, state));
  }

  denyBot(...names: PermissionName[]): void {
    this.setBotPermissions(this.state.botPermissions & ~bitsOf(names));
  }

  allowBot(...names: PermissionName[]): void {
    this.setBotPermissions(this.state.botPermissions | bitsOf(names));
  }

  private setBotPermissions(bits: bigint): void {
    const { world, state } = this;
    if (state.thread || !state.guildId)
      throw new Error('Only a text channel has permissions; its threads inherit them.');
    state.botPermissions = bits;
    world.dispatch('CHANNEL_UPDATE', state.guildId, Intent.Guilds, channelJson(world, state));
  }
}
