import type { Channel } from '../stand-in/channel.js';
import { NotPossible } from '../stand-in/errors.js';
import type { Interaction } from '../stand-in/interaction.js';
import type { Message } from '../stand-in/model.js';
import type { StandIn } from '../stand-in/stand-in.js';
import type { User } from '../stand-in/user.js';

/** The playground's people and places. */
export class Scene {
  readonly users: User[];
  private readonly channels: Channel[];
  /** Troubles of the playground's own, shown on the page. */
  readonly warnings = new Set<string>();
  /** For each user, the interaction that last opened a modal. */
  readonly modals = new Map<User, Interaction>();

  // Ids follow the order of these lines, and the bot's database holds them: add to the end only.
  constructor(readonly standIn: StandIn) {
    const general = standIn.addChannel('general');
    this.channels = [general, standIn.addChannel('games'), standIn.addThread(general, 'thread')];
    this.users = [
      ...[1, 2, 3, 4].map((n) => standIn.addUser(`Player ${n}`)),
      standIn.addUser('Player 5', { manageChannels: true }),
      standIn.addUser('Player 6', { locale: 'de' }),
    ];
    this.channels.push(standIn.addThread(general, 'private', { isPrivate: true }), standIn.addForum('forum'));
    standIn.guild.addRole('Players', this.users.slice(1, 4));
  }

  /** Those that the user can see, each followed by its threads. */
  channelsOf(user: User): Channel[] {
    return [
      ...this.channels
        .filter(({ state }) => !state.thread)
        .flatMap((channel) => [channel, ...channel.threads()])
        .filter(({ state }) => this.standIn.world.canSee(user.id, state)),
      user.dm,
    ];
  }

  seat(userId: string | null, channelId: string | null): { user: User; channel: Channel } {
    const user = this.users.find((it) => it.id === userId);
    const channel = user && this.channelsOf(user).find((it) => it.id === channelId);
    if (!user || !channel) throw new NotPossible('There is no such user or channel.');
    return { user, channel };
  }

  message(user: User, channel: Channel, id: string): Message {
    const message = channel.messages(user).find((it) => it.id === id);
    if (!message) throw new NotPossible('That message is gone.');
    return message;
  }
}
