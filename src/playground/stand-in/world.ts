import { EventEmitter } from 'node:events';
import { mishap } from './errors.js';
import type {
  ChannelState,
  Clock,
  Command,
  Emoji,
  GatewayEvent,
  GuildState,
  Message,
  Ping,
  UserState,
} from './model.js';
import { EVERYONE, effective, has, Permission, type PermissionName } from './permissions.js';
import { Picks } from './picks.js';

const DISCORD_EPOCH = 1_420_070_400_000;
const FIRST_ID = 1_000_000_000_000_000_000n;
const ONE_MILLISECOND = 1n << 22n;

/** Everything that Discord would know. Emits `change` after anything that a watcher could notice. */
export class World extends EventEmitter<{ change: []; dispatch: [GatewayEvent] }> {
  readonly bot: UserState;
  readonly token: string;
  readonly guilds = new Map<string, GuildState>();
  readonly users = new Map<string, UserState>();
  readonly channels = new Map<string, ChannelState>();
  readonly pings: Ping[] = [];
  readonly picks = new Picks();
  commands: Command[] = [];
  emojis: Emoji[] = [];
  /** Where the stand-in listens. */
  origin = '';
  /** Starts above the fixed ids, so that ids have a real length whatever the clock says. */
  lastId = FIRST_ID + (ONE_MILLISECOND << 24n);
  private fixedIds = 0n;

  constructor(
    readonly clock: Clock,
    botName: string,
    /** How many entries each log keeps. */
    readonly logLimit: number,
  ) {
    super();
    this.setMaxListeners(0);
    this.bot = {
      id: this.fixedId(),
      name: botName,
      locale: 'en-US',
      manageChannels: false,
      dmsClosed: true,
      isBot: true,
    };
    this.token = `${Buffer.from(this.bot.id).toString('base64url')}.stand-in.good-for-loopback-and-nowhere-else`;
  }

  /** For servers, users and channels: the same on every run that adds them in the same order. */
  fixedId(): string {
    return String(FIRST_ID + ONE_MILLISECOND * this.fixedIds++);
  }

  /** A snowflake of the clock's time, above all before it. */
  nextId(): string {
    const now = BigInt(Math.floor(this.clock.now()) - DISCORD_EPOCH) * ONE_MILLISECOND;
    this.lastId = now > this.lastId ? now : this.lastId + 1n;
    return String(this.lastId);
  }

  log<Entry>(entries: Entry[], entry: Entry): void {
    if (entries.push(entry) > this.logLimit) entries.shift();
  }

  dispatch(name: string, guildId: string | undefined, intent: number, data: object): void {
    if (guildId === undefined || this.guilds.get(guildId)?.hasBot)
      this.emit('dispatch', { name, guildId, intent, data });
    this.emit('change');
  }

  user(id: string): UserState {
    const user = id === this.bot.id ? this.bot : this.users.get(id);
    if (!user) throw mishap('unknownUser');
    return user;
  }

  guild(id: string): GuildState {
    const guild = this.guilds.get(id);
    if (!guild?.hasBot) throw mishap('unknownGuild');
    return guild;
  }

  channel(id: string): ChannelState {
    const channel = this.channels.get(id);
    if (!channel || channel.deleted) throw mishap('unknownChannel');
    return channel;
  }

  message(channel: ChannelState, id: string): Message {
    const message = channel.messages.get(id);
    if (!message) throw mishap('unknownMessage');
    return message;
  }

  canSee(userId: string, channel: ChannelState): boolean {
    if (channel.guildId === undefined) return channel.recipientId === userId;
    const { thread } = channel;
    if (thread?.isPrivate && thread.ofBot && !thread.ofBot.members.includes(userId)) return false;
    if (has((thread ? this.channels.get(thread.parentId) : channel)?.denied?.[userId] ?? 0n, 'ViewChannel'))
      return false;
    return this.isMember(userId, channel.guildId);
  }

  isMember(userId: string, guildId: string): boolean {
    return this.users.has(userId) && !this.guilds.get(guildId)?.departed.has(userId);
  }

  botPermissions(channel: ChannelState): bigint {
    if (channel.guildId !== undefined && !this.guilds.get(channel.guildId)?.hasBot) return 0n;
    const owner = channel.thread ? this.channel(channel.thread.parentId) : channel;
    return effective(owner.botPermissions, channel.thread !== undefined);
  }

  memberPermissions(user: UserState): bigint {
    return user.manageChannels ? EVERYONE | Permission.ManageChannels : EVERYONE;
  }

  /** Fails as Discord does unless the bot can see the channel and has these permissions there. */
  require(channel: ChannelState, ...names: PermissionName[]): void {
    const bits = this.botPermissions(channel);
    const { thread, isVoice } = channel;
    // An interaction's `app_permissions` do not show that the bot is outside a private thread.
    const isShutOut = thread?.isPrivate && !thread.hasBot && !has(bits, 'ManageThreads');
    if (!has(bits, 'ViewChannel') || isShutOut || (isVoice && !has(bits, 'Connect'))) throw mishap('missingAccess');
    if (!names.every((name) => has(bits, name))) throw mishap('missingPermissions');
  }
}
