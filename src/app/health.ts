import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import pTimeout from 'p-timeout';
import { Counter, collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { Failure } from '../host/failure.js';
import type { Bot } from './bot.js';
import type { Settings } from './settings.js';

type Reading = (bot: Bot) => number | Promise<number>;

/** A database that hangs is as ill as one that refuses. */
const PATIENCE_MS = 3000;

const GAUGES: Readonly<Record<string, readonly [help: string, Reading]>> = {
  connected: ['1 while the shard is connected to Discord', (bot) => Number(bot.isConnected())],
  servers: ['Servers that the bot is in', (bot) => bot.serverCount()],
  outbox_channels: [
    'Channels with a message that is not up to date',
    async ({ host }) => (await host.store.outbox.channelsWaiting()).length,
  ],
  deadline_lag_seconds: [
    'How long the oldest deadline has been waiting to fire',
    async ({ host: { store, clock } }) =>
      Math.max(0, clock.now() - ((await store.tables.nextDueAt()) ?? Infinity)) / 1000,
  ],
};

const COUNTERS: Readonly<Record<string, readonly [help: string, (bot: Bot) => number]>> = {
  interactions_total: ['Commands, taps and autocompletions received', (bot) => bot.interactionCount()],
  commits_total: ['Changes of a table that were saved', ({ host }) => host.writes.saved],
  failed_commits_total: ['Changes of a table that could not be saved', ({ host }) => host.writes.failed],
};

const orElse = <T>(value: T | Promise<T>, fallback: T): Promise<T> =>
  pTimeout(Promise.resolve(value), { milliseconds: PATIENCE_MS }).catch(() => fallback);

function registryOf(bots: readonly Bot[]): Registry {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const shared = { labelNames: ['shard'], registers: [registry] };
  for (const [name, [help, read]] of Object.entries(GAUGES)) {
    new Gauge({
      ...shared,
      name: `pandemic_${name}`,
      help,
      async collect(): Promise<void> {
        for (const bot of bots) this.set({ shard: bot.shard.id }, await orElse(read(bot), Number.NaN));
      },
    });
  }
  for (const [name, [help, read]] of Object.entries(COUNTERS)) {
    new Counter({
      ...shared,
      name: `pandemic_${name}`,
      help,
      collect(): void {
        this.reset();
        for (const bot of bots) this.inc({ shard: bot.shard.id }, read(bot));
      },
    });
  }
  return registry;
}

async function healthOf(bot: Bot): Promise<{ shard: number; discord: boolean; database: boolean }> {
  const database = await orElse(
    bot.host.store.lease.check().then(() => true),
    false,
  );
  return { shard: bot.shard.id, discord: bot.isConnected(), database };
}

/** Serves /health and /metrics. `bots` fills up as the process's shards start. */
export async function serveHealth(
  { host, port }: NonNullable<Settings['health']>,
  bots: readonly Bot[],
  expected: number,
): Promise<Server> {
  const registry = registryOf(bots);

  async function answer(path: string): Promise<[status: number, type: string, body: string]> {
    if (path === '/metrics') return [200, registry.contentType, await registry.metrics()];
    if (path !== '/health') return [404, 'text/plain', 'There are /health and /metrics.\n'];
    const shards = await Promise.all(bots.map(healthOf));
    const ok = shards.length === expected && shards.every(({ discord, database }) => discord && database);
    return [ok ? 200 : 503, 'application/json', JSON.stringify({ ok, shards })];
  }

  const server = createServer((request, response) => {
    answer(request.url?.split('?')[0] ?? '').then(
      ([status, type, body]) => response.writeHead(status, { 'content-type': type }).end(body),
      () => response.writeHead(500).end(),
    );
  });
  await once(server.listen(port, host), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new Failure(`Cannot serve /health on port ${port} (${code}). Change HEALTH_PORT or HEALTH_HOST.`);
  });
  return server;
}
