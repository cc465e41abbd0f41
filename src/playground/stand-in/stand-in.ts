import { createServer, type Server } from 'node:http';
import { isForeign, listen, shut } from '../loopback.js';
import { Channel } from './channel.js';
import { serveAttachment } from './download.js';
import type { ApiRequest, Faults } from './faults.js';
import { Gateway } from './gateway.js';
import { Guild } from './guild.js';
import { Interactions } from './interaction.js';
import { type ChannelState, type Clock, type Command, Intent, type Ping } from './model.js';
import { EVERYONE } from './permissions.js';
import { type Failure, Rest, type Validator } from './rest.js';
import { accountRoutes } from './routes/account.js';
import { channelRoutes } from './routes/channels.js';
import { commandRoutes } from './routes/commands.js';
import { emojiRoutes } from './routes/emojis.js';
import { interactionRoutes } from './routes/interactions.js';
import { reactionRoutes } from './routes/reactions.js';
import { threadRoutes } from './routes/threads.js';
import { type Found, until } from './until.js';
import { User } from './user.js';
import { channelJson, isHidden } from './wire.js';
import { World } from './world.js';

export interface StandInOptions {
  clock?: Clock;
  validate?: Validator | undefined;
  /** Real time allowed for an interaction's first response. Discord's is 3000. */
  acknowledgeMs?: number;
  /** The shard count that `/gateway/bot` recommends. */
  shards?: number;
  botName?: string;
  /** The most entries kept in each of `requests`, `pings`, `refusals` and `errors`. */
  logLimit?: number;
}

/** Discord, as far as a bot can tell: REST and gateway on a free loopback port. */
export class StandIn {
  /** Requests that a correct bot never makes. A test asserts that this stays empty. */
  readonly refusals: Failure[] = [];
  /** Fair requests that failed: a missing permission, a deleted message, an injected fault. */
  readonly errors: Failure[] = [];
  readonly world: World;
  readonly gateway: Gateway;
  /** The server that channels are added to, unless another is named. */
  readonly guild: Guild;
  readonly rest: Rest;
  private readonly interactions: Interactions;
  private readonly server: Server;

  static async start(options: StandInOptions = {}): Promise<StandIn> {
    const standIn = new StandIn(options);
    standIn.world.origin = await listen(standIn.server, 0);
    return standIn;
  }

  /** With no port: a bot in this process uses `rest.call` and `gateway.listen`. */
  static inProcess(options: StandInOptions = {}): StandIn {
    const standIn = new StandIn(options);
    standIn.world.origin = 'http://127.0.0.1';
    return standIn;
  }

  private constructor(options: StandInOptions) {
    const { clock = Date, validate, acknowledgeMs = 3000, shards = 1, botName = 'Bot', logLimit = Infinity } = options;
    const world = new World(clock, botName, logLimit);
    const report = (failure: Failure, botsFault: boolean): void =>
      world.log(botsFault ? this.refusals : this.errors, failure);
    this.world = world;
    this.gateway = new Gateway(world, shards, report);
    this.interactions = new Interactions(world, acknowledgeMs);
    this.guild = this.addGuild();
    const routes = {
      'GET /gateway/bot': () => this.gateway.describe(),
      ...interactionRoutes(world, this.interactions),
      ...channelRoutes(world),
      ...reactionRoutes(world),
      ...commandRoutes(world),
      ...threadRoutes(world),
      ...emojiRoutes(world),
      ...accountRoutes(world),
    };
    this.rest = new Rest(world, routes, validate, report);

    // Idle connections stay open: closing one just as the client reuses it would be a fault that no test asked for.
    this.server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
      if (isForeign(request)) response.writeHead(403).end();
      else if (request.url?.startsWith('/attachments/')) serveAttachment(world, request.url, response);
      else void this.rest.serve(request, response);
    });
    this.server.on('upgrade', (request, stream, head) => {
      if (!isForeign(request)) this.gateway.upgrade(request, stream, head);
      else stream.on('error', () => stream.destroy()).end('HTTP/1.1 403 Forbidden\r\n\r\n', () => stream.destroy());
    });
  }

  /** For discord.js's `rest.api`. */
  get apiUrl(): string {
    return `${this.world.origin}/api`;
  }

  get token(): string {
    return this.world.token;
  }

  /** Also the id of the bot's user. */
  get applicationId(): string {
    return this.world.bot.id;
  }

  get commands(): Command[] {
    return this.world.commands;
  }

  get pings(): Ping[] {
    return this.world.pings;
  }

  get requests(): ApiRequest[] {
    return this.rest.requests;
  }

  get faults(): Faults {
    return this.rest.faults;
  }

  addGuild(name = 'Server', { locale = 'en-US', hasBot = true } = {}): Guild {
    return new Guild(this.world, name, locale, hasBot);
  }

  addUser(name: string, { locale = 'en-US', manageChannels = false, isBot = false } = {}): User {
    const state = { id: this.world.fixedId(), name, locale, manageChannels, dmsClosed: false, isBot };
    return new User(this.world, this.interactions, state);
  }

  addChannel(name = 'general', { guild = this.guild, isVoice = false } = {}): Channel {
    return this.open('CHANNEL_CREATE', { name, guildId: guild.id, isVoice });
  }

  /** With tags, it demands one of each post. */
  addForum(name = 'forum', { guild = this.guild, tags = [] as string[] } = {}): Channel {
    const forum = { tags: tags.map((tag) => ({ id: this.world.fixedId(), name: tag })) };
    return this.open('CHANNEL_CREATE', { name, guildId: guild.id, forum });
  }

  /** The bot joins a private thread when someone mentions it there. */
  addThread(parent: Channel, name = 'thread', { isPrivate = false } = {}): Channel {
    const { guildId, thread } = parent.state;
    if (!guildId || thread) throw new Error('Only a text channel can hold a thread.');
    return this.open('THREAD_CREATE', {
      name,
      guildId,
      thread: { parentId: parent.id, archived: false, locked: false, isPrivate },
    });
  }

  /** Any channel, such as a thread that the bot has made. */
  channel(id: string): Channel {
    return new Channel(this.world, this.world.channel(id));
  }

  /** Resolves with the first truthy result of `look`, and rejects after 10 real seconds without one. */
  until<Value>(look: () => Value, options: { what?: string; timeoutMs?: number } = {}): Promise<Found<Value>> {
    return until(this.world, look, options);
  }

  /** Resolves once every connected client has received all the events dispatched so far. */
  flush(): Promise<void> {
    return this.gateway.flush();
  }

  /** Stop the bot first, or it will keep trying to reconnect. */
  async close(): Promise<void> {
    this.gateway.close();
    await shut(this.server);
  }

  private open(event: string, place: Pick<ChannelState, 'name' | 'guildId' | 'thread' | 'isVoice' | 'forum'>): Channel {
    const { world } = this;
    const state = { ...place, id: world.fixedId(), botPermissions: EVERYONE, deleted: false, messages: new Map() };
    const channel = new Channel(world, state);
    if (!isHidden(place.thread)) world.dispatch(event, place.guildId, Intent.Guilds, channelJson(world, state));
    return channel;
  }
}
