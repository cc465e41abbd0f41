import { randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import {
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
  Status,
} from 'discord.js';
import pTimeout from 'p-timeout';
import type { Logger } from 'pino';
import { COMMANDS } from '../../commands/index.js';
import { createThinker, type Thinker } from '../advisor/bot/index.js';
import { createReviewer, type Reviewer } from '../advisor/review/index.js';
import { Connection } from '../discord/connection.js';
import {
  Announcer,
  Code,
  hasCode,
  inviteLink,
  Listener,
  logOutages,
  Markup,
  MessageApi,
  OutboxRunner,
  register,
  ThreadMaker,
  unregister,
  VoteCounter,
  Welcomer,
  whoHasLeft,
} from '../discord/index.js';
import type { Rest } from '../discord/rest.js';
import { Failure } from '../host/failure.js';
import { type Clock, Departures, Host, Jobs, Reviews, Timers, Watch, WeekKeeper, Work } from '../host/index.js';
import { Router } from '../interactions/index.js';
import { createPainter, type Painter, warmUp } from '../render/index.js';
import { ONLY_SHARD, openStore, type Shard, type Store } from '../store/index.js';
import type { Fresh } from '../table/index.js';

export interface BotOptions {
  readonly token: string;
  readonly databaseUrl: string;
  readonly apiUrl: string | null;
  readonly guildId: string | null;
  readonly clock: Clock;
  readonly log: Logger;
  readonly shard?: Shard;
  /** Interactions a minute for each user. With 0 or none there is no limit. */
  readonly userRateLimit?: number;
  /** The rest are for tests and benchmarks. A painter or thinker that is passed in stays open. */
  readonly fresh?: () => Fresh;
  readonly painter?: Painter;
  readonly thinker?: Thinker;
  readonly reviewer?: Reviewer;
  readonly countInterval?: number;
  readonly requestsPerSecond?: number;
  readonly store?: Store;
  readonly connection?: Connection;
  readonly rest?: Rest;
  readonly markup?: Markup;
}

export interface Bot {
  readonly name: string;
  readonly inviteLink: string;
  readonly host: Host;
  readonly shard: Shard;
  /** Resolves if Discord closes the connection for good, or a newer process takes over. */
  readonly lost: Promise<Failure>;
  isConnected(): boolean;
  serverCount(): number;
  interactionCount(): number;
  /** Resolves once nothing is being handled, sent or thought about. */
  idle(): Promise<void>;
  /** Finishes what is in hand first. */
  stop(): Promise<void>;
}

const COUNT_INTERVAL = 2000;
const STOP_PATIENCE = 5000;
const SERVERS_SEARCHED = 25;

/** Being replaced is no failure: with any other status, a supervisor would restart this one and the two would fight. */
const superseded = ({ id, count }: Shard, by: string): Failure =>
  new Failure(`Stopped, because ${count > 1 ? `shard ${id}` : 'this database'} has been taken over by ${by}.`, 0);

const ownName = (): string =>
  `a newer bot (process ${process.pid} on ${hostname()}, run ${randomBytes(3).toString('hex')})`;

/** Straight from the gateway: discord.js keeps quiet about servers that come and go while it is starting. */
function reportServers({ ws }: Client, departures: Departures): void {
  const { Ready, GuildCreate, GuildDelete } = GatewayDispatchEvents;
  ws.on(Ready, ({ guilds }: GatewayReadyDispatchData) => departures.reconcile(guilds.map(({ id }) => id)));
  ws.on(GuildCreate, ({ id }: { id: string }) => departures.added(id));
  // With `unavailable` it is only an outage.
  ws.on(GuildDelete, ({ id, unavailable }: GatewayGuildDeleteDispatchData) => unavailable || departures.removed(id));
}

async function registerCommands(client: Client<true>, markup: Markup, { guildId, log }: BotOptions): Promise<void> {
  try {
    markup.noteCommands(await register(client, COMMANDS, guildId));
  } catch (error) {
    if (guildId && hasCode(error, Code.MissingAccess, Code.UnknownGuild)) {
      throw new Failure(
        `The bot is not in the server ${guildId} that DISCORD_GUILD_ID names. Invite it first: ${inviteLink(client.application.id)}`,
      );
    }
    // Running games matter more, and the commands of the last start still stand.
    log.error({ error }, 'The commands could not be registered');
  }
}

/** Each server costs a request, so in a large bot only an old command that is used gives its server away. */
function removeOldCommands(client: Client<true>, work: Work, { guildId }: BotOptions): void {
  const clear = (ids: readonly string[]): void =>
    void work.run('Removing old commands', async () => {
      for (const id of ids) if (id !== guildId) await unregister(client, id);
    });
  if (client.guilds.cache.size <= SERVERS_SEARCHED) clear([...client.guilds.cache.keys()]);
  client.on(Events.InteractionCreate, (interaction) => {
    if (interaction.isChatInputCommand() && interaction.commandGuildId) clear([interaction.commandGuildId]);
  });
}

/** Wires the parts together, and resolves once the bot answers. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { clock, log, fresh, userRateLimit, shard = ONLY_SHARD, countInterval = COUNT_INTERVAL } = options;
  const store = options.store ?? (await openStore(options.databaseUrl, shard));
  const { painter = createPainter(), thinker = createThinker() } = options;
  const warming = options.painter ?? warmUp(painter);
  const connection = options.connection ?? new Connection(options, shard);
  const { client } = connection;
  const work = new Work(log);
  const host = new Host(store, clock, fresh);
  const timers = new Timers(host, work);
  const departures = new Departures(host, work);
  const messages = new MessageApi(client, host, options.rest);
  const markup = options.markup ?? new Markup(client.rest, log, options.guildId);
  const outboxRunner = new OutboxRunner(host, work, messages, painter, markup);
  const voteCounter = new VoteCounter(client, host, work, countInterval);
  const reviewer = options.reviewer ?? createReviewer();
  const threads = new ThreadMaker(client, host, messages.rest, outboxRunner);
  const announcer = new Announcer(client, host, messages.rest, markup, threads);
  const weeks = new WeekKeeper(host, work, thinker, (...week) => announcer.postStandings(...week));
  const router = new Router(host, work, thinker, new Reviews(store, reviewer), COMMANDS, threads);
  const listener = new Listener({ router, clock, work, outboxRunner, messages, markup, painter, userRateLimit });
  const jobs = new Jobs(host, work, {
    think: async ({ id, situation }, { channelId }) => ({
      kind: 'advice',
      job: id,
      advice: await thinker.advise(situation, { owner: channelId, isLive: true }),
    }),
    recount: ({ id, gameId: current, proposals }, room) => voteCounter.tally(room, current, proposals, id),
    'roll-call': async ({ id, people }, room) => ({
      kind: 'roll-call',
      job: id,
      gone: await whoHasLeft(client, room, people),
    }),
  });

  let lose: (failure: Failure) => void;
  const lost = Promise.race([
    connection.lost,
    new Promise<Failure>((resolve) => {
      lose = resolve;
    }),
  ]);
  const watch = new Watch(host, work, (by) => {
    // Nothing more may go out: the successor has the same outbox.
    outboxRunner.stop();
    lose(superseded(shard, by));
    stop().catch((error) => log.error({ error }, 'The bot could not stop'));
  });

  let stopping: Promise<void> | null = null;
  let interactions = 0;
  const whileRunning = (what: string, task: () => Promise<unknown>): void => void (stopping || work.run(what, task));
  client.on(Events.InteractionCreate, (interaction) => {
    interactions += 1;
    whileRunning('An interaction', async () => {
      await watch.wake();
      if (!stopping) await listener.handle(interaction);
    });
  });
  client.on(Events.ShardReconnecting, () => whileRunning('Stopping the clocks', () => timers.stop()));
  client.on(Events.ShardResume, () => whileRunning('Starting the clocks', () => timers.start()));
  // A new session, unlike a resumed one, gets none of the reactions that it missed.
  client.on(Events.ShardReady, () =>
    whileRunning('Catching up', () => timers.start().then(() => voteCounter.catchUp())),
  );
  client.ws.on(GatewayDispatchEvents.ThreadDelete, ({ id }: { id: string }) =>
    whileRunning('Clearing up after a thread', () => outboxRunner.channelDeleted(id)),
  );
  reportServers(client, departures);
  logOutages(client, clock, log);

  async function windDown(): Promise<void> {
    for (const part of [jobs, voteCounter, watch, departures, weeks]) part.stop();
    await work.run('Stopping the clocks', () => timers.stop());
    // What Discord is slow to take stays in the outbox for the next start.
    await pTimeout(work.idle(), { milliseconds: STOP_PATIENCE, message: false });
    outboxRunner.stop();
    await reviewer.close();
    await work.idle();
    // discord.js reports its own closing as an outage.
    client.removeAllListeners(Events.ShardReconnecting);
    await Promise.all([client.destroy(), options.painter ?? painter.close(), options.thinker ?? thinker.close()]);
    await store.close();
  }

  function stop(): Promise<void> {
    stopping ??= windDown();
    return stopping;
  }

  try {
    // In this order, so that a process with a bad token never drives out a working one.
    await connection.awaitTurn();
    await markup.load();
    await store.lease.take(ownName());
    await host.rooms.comeBack();
    const ready = await connection.logIn();
    await watch.start();
    if (stopping) throw await lost;
    await Promise.all([
      warming,
      outboxRunner.start(),
      jobs.start(),
      weeks.start(),
      shard.id === 0 && registerCommands(ready, markup, options),
    ]);
    removeOldCommands(ready, work, options);
    // After the commands are registered, so that the card can link to them.
    new Welcomer(client, host, announcer).start(whileRunning);
    log.info({ servers: client.guilds.cache.size }, 'Connected');
    return {
      name: ready.user.username,
      inviteLink: inviteLink(ready.application.id),
      host,
      shard,
      lost,
      isConnected: () => !stopping && client.ws.shards.get(shard.id)?.status === Status.Ready,
      serverCount: () => client.guilds.cache.size,
      interactionCount: () => interactions,
      idle: () => work.idle(),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
