import { once } from 'node:events';
import { Client, DiscordjsErrorCodes, Events, GatewayIntentBits, Options } from 'discord.js';
import type { Logger } from 'pino';
import { COMMANDS } from '../../commands/index.js';
import { createThinker, type Thinker } from '../advisor/bot/index.js';
import {
  Ballots,
  Code,
  Delivery,
  hasCode,
  inviteLink,
  Messenger,
  Router,
  register,
  whoHasLeft,
} from '../discord/index.js';
import { type Clock, Host, Jobs, Timers, Work } from '../host/index.js';
import { createPainter, type Painter } from '../render/index.js';
import { openStore } from '../store/index.js';
import type { Fresh } from '../table/index.js';
import { Failure } from './failure.js';

export interface BotOptions {
  readonly token: string;
  readonly databaseUrl: string;
  readonly apiUrl: string | null;
  readonly guildId: string | null;
  readonly clock: Clock;
  readonly log: Logger;
  /** The rest are for tests and benchmarks. A painter or thinker that is passed in stays open. */
  readonly fresh?: () => Fresh;
  readonly painter?: Painter;
  readonly thinker?: Thinker;
  readonly countInterval?: number;
  readonly requestsPerSecond?: number;
}

export interface Bot {
  readonly name: string;
  readonly inviteLink: string;
  readonly host: Host;
  /** Resolves if Discord closes the connection for good. */
  readonly lost: Promise<Failure>;
  /** Resolves once nothing is being handled, sent or thought about. */
  idle(): Promise<void>;
  /** Finishes what is in hand first. */
  stop(): Promise<void>;
}

const COUNT_INTERVAL = 2000;
const BAD_TOKEN = 4004;
const NEW_TOKEN =
  'Reset it under Bot at https://discord.com/developers/applications and put the new one in DISCORD_TOKEN.';

function createClient({ apiUrl, requestsPerSecond }: BotOptions): Client {
  return new Client({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessageReactions],
    // Everything that matters is in the database, so these caches would only grow.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: 0,
      GuildMemberManager: 0,
      ReactionManager: 0,
    }),
    rest: { ...(apiUrl && { api: apiUrl }), ...(requestsPerSecond && { globalRequestsPerSecond: requestsPerSecond }) },
  });
}

async function logIn(client: Client, { token, apiUrl }: BotOptions, lost: Promise<Failure>): Promise<Client<true>> {
  try {
    const ready = Promise.all([once(client, Events.ClientReady), client.login(token)]);
    const failure = await Promise.race([lost, ready.then(() => null)]);
    if (failure) throw failure;
    return client as Client<true>;
  } catch (error) {
    if (error instanceof Failure) throw error;
    const { code, message } = error as Error & { code?: unknown };
    if (code === DiscordjsErrorCodes.TokenInvalid) throw new Failure(`Discord refused the token. ${NEW_TOKEN}`);
    throw new Failure(
      `Could not connect to ${apiUrl ?? 'Discord'} (${message || code}). Check the network${apiUrl ? ' and DISCORD_API_URL' : ''}.`,
    );
  }
}

async function registerCommands(client: Client<true>, { guildId, log }: BotOptions): Promise<void> {
  try {
    await register(client, COMMANDS, guildId);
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

/** Wires the parts together, and resolves once the bot answers. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { clock, log, fresh, countInterval = COUNT_INTERVAL } = options;
  const store = await openStore(options.databaseUrl);
  const { painter = createPainter(), thinker = createThinker() } = options;
  const client = createClient(options);
  const work = new Work(log);
  const host = new Host(store, clock, fresh);
  const timers = new Timers(host, work);
  const messenger = new Messenger(client, host);
  const delivery = new Delivery(host, work, messenger, painter);
  const ballots = new Ballots(client, host, work, countInterval);
  const router = new Router({ host, work, delivery, messenger, painter, thinker, commands: COMMANDS });
  const jobs = new Jobs(host, work, {
    think: async ({ id, situation }) => ({ kind: 'advice', job: id, advice: await thinker.advise(situation) }),
    recount: ({ id, round, proposals }, room) => ballots.tally(room, round, proposals, id),
    'roll-call': async ({ id, people }, room) => ({
      kind: 'roll-call',
      job: id,
      gone: await whoHasLeft(client, room, people),
    }),
  });

  let isStopping = false;
  const whileRunning = (what: string, task: () => Promise<unknown>): void => void (isStopping || work.run(what, task));
  client.on(Events.InteractionCreate, (interaction) =>
    whileRunning('An interaction', () => router.handle(interaction)),
  );
  client.on(Events.Error, (error) => log.error({ error }, 'The Discord client failed'));
  client.on(Events.ShardReconnecting, () => whileRunning('Stopping the clocks', () => timers.stop()));
  client.on(Events.ShardResume, () => whileRunning('Starting the clocks', () => timers.start()));
  // A new session, unlike a resumed one, gets none of the reactions that it missed.
  client.on(Events.ShardReady, () => whileRunning('Catching up', () => timers.start().then(() => ballots.catchUp())));
  const lost = new Promise<Failure>((resolve) => {
    client.on(Events.ShardDisconnect, ({ code }) =>
      resolve(
        new Failure(
          code === BAD_TOKEN
            ? `Discord refused the token. ${NEW_TOKEN}`
            : `Discord closed the connection for good, with code ${code}.`,
        ),
      ),
    );
  });

  async function stop(): Promise<void> {
    isStopping = true;
    for (const part of [jobs, ballots]) part.stop();
    await work.run('Stopping the clocks', () => timers.stop());
    await work.idle();
    delivery.stop();
    await Promise.all([client.destroy(), options.painter ?? painter.close(), options.thinker ?? thinker.close()]);
    await store.close();
  }

  try {
    const ready = await logIn(client, options, lost);
    await registerCommands(ready, options);
    await Promise.all([delivery.start(), jobs.start()]);
    return {
      name: ready.user.username,
      inviteLink: inviteLink(ready.application.id),
      host,
      lost,
      idle: () => work.idle(),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
