import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  Client,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  type IIdentifyThrottler,
  Options,
  SimpleIdentifyThrottler,
} from 'discord.js';
import type { Logger } from 'pino';
import { Failure } from '../host/failure.js';
import type { Shard } from '../store/index.js';
import { awaitLogin } from './logins.js';

export interface ConnectionOptions {
  readonly token: string;
  readonly apiUrl: string | null;
  readonly log: Logger;
  readonly requestsPerSecond?: number;
}

const UNAUTHORIZED = 401;
const ASK_AGAIN_MS = 5000;
const BAD_TOKEN =
  'Discord refused the token. Reset it under Bot at https://discord.com/developers/applications and put the new one in DISCORD_TOKEN.';

const WHY_CLOSED: Readonly<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: BAD_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'Discord refused the shard. Check SHARDS and SHARD_COUNT.',
  [GatewayCloseCodes.ShardingRequired]: 'The bot is in too many servers for its shards. Raise SHARD_COUNT.',
};

export function connectionFailure(error: unknown, apiUrl: string | null): Failure {
  if (error instanceof Failure) return error;
  const { code, status, message } = error as Error & { code?: unknown; status?: unknown };
  if (code === DiscordjsErrorCodes.TokenInvalid || status === UNAUTHORIZED) return new Failure(BAD_TOKEN);
  return new Failure(
    `Could not connect to ${apiUrl ?? 'Discord'} (${message || code}). Check the network${apiUrl ? ' and DISCORD_API_URL' : ''}.`,
  );
}

/** One shard's way to Discord. */
export class Connection {
  readonly client: Client;
  /** Resolves if Discord closes the connection for good. */
  readonly lost: Promise<Failure>;
  private hasTurn = false;

  constructor(
    private readonly options: ConnectionOptions,
    private readonly shard: Shard,
  ) {
    const { apiUrl, requestsPerSecond, token, log } = options;
    this.client = new Client({
      // None is privileged. Messages arrive without their text, unless they mention the bot.
      intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages, GatewayIntentBits.GuildMessageReactions],
      shards: [shard.id],
      shardCount: shard.count,
      // Everything that matters is in the database, so these caches would only grow.
      makeCache: Options.cacheWithLimits({
        MessageManager: 0,
        UserManager: 0,
        // The bot's own roles say what it may do in a channel.
        GuildMemberManager: { maxSize: 0, keepOverLimit: ({ id, client }) => id === client.user.id },
        ReactionManager: 0,
      }),
      rest: {
        ...(apiUrl && { api: apiUrl }),
        ...(requestsPerSecond && { globalRequestsPerSecond: requestsPerSecond }),
      },
      ws: { buildIdentifyThrottler: () => this.throttler() },
    });
    // discord.js reads SHARD_COUNT from the environment whenever it is given a count of 1.
    this.client.options.shardCount = shard.count;
    this.client.rest.setToken(token);
    this.client.on(Events.Error, (error) => log.error({ error }, 'The Discord client failed'));
    this.lost = new Promise((resolve) => {
      this.client.on(Events.ShardDisconnect, ({ code }) =>
        resolve(new Failure(WHY_CLOSED[code] ?? `Discord closed the connection for good, with code ${code}.`)),
      );
    });
  }

  /** Resolves once a login can be spared. It also proves the token. */
  async awaitTurn(): Promise<void> {
    const { log, apiUrl } = this.options;
    await awaitLogin(this.client.rest, this.shard.count, log).catch((error) => {
      throw connectionFailure(error, apiUrl);
    });
    this.hasTurn = true;
  }

  async logIn(): Promise<Client<true>> {
    const { client, options } = this;
    try {
      const ready = Promise.all([once(client, Events.ClientReady), client.login(options.token)]);
      const failure = await Promise.race([this.lost, ready.then(() => null)]);
      if (failure) throw failure;
      return client as Client<true>;
    } catch (error) {
      throw connectionFailure(error, options.apiUrl);
    }
  }

  /** A session that keeps being thrown out uses up logins as a crash loop does. */
  private throttler(): IIdentifyThrottler {
    const { log } = this.options;
    const spacing = new SimpleIdentifyThrottler(1);
    return {
      waitForIdentify: async (shardId, signal) => {
        await spacing.waitForIdentify(shardId, signal);
        // Only an abort may escape: after any other error, discord.js would log in regardless.
        while (!this.hasTurn) {
          try {
            await awaitLogin(this.client.rest, this.shard.count, log, signal);
            this.hasTurn = true;
          } catch (error) {
            // A token that has been reset is for the gateway to refuse, which ends the bot with the reason.
            if ((error as { status?: unknown }).status === UNAUTHORIZED) return;
            await sleep(ASK_AGAIN_MS, undefined, { signal });
          }
        }
        this.hasTurn = false;
      },
    };
  }
}
