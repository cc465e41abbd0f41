import { setTimeout as sleep } from 'node:timers/promises';
import pTimeout from 'p-timeout';
import { type Bot, startBot } from '../app/bot.js';
import { createLog } from '../app/log.js';
import { NO_TOKEN, type Settings } from '../app/settings.js';
import { stopRequested } from '../app/signals.js';
import { Failure } from '../host/failure.js';
import { systemClock } from '../host/index.js';
import { DatabaseError, isPostgres } from '../store/index.js';

/** Discord allows one login every five seconds. */
const LOGIN_SPACING_MS = 5000;
/** Under Docker's ten seconds. What is unfinished by then is in the database, and goes on at the next start. */
const STOP_PATIENCE_MS = 8000;

/** Runs the bot on Discord until it is told to stop. */
export async function start({ token, logLevel, shards, health, ...settings }: Settings): Promise<number> {
  if (!token) throw new Failure(NO_TOKEN);
  if (shards.length > 1 && !isPostgres(settings.databaseUrl)) {
    throw new Failure(
      'Several shards need PostgreSQL. Set DATABASE_URL to a postgres:// address, or leave SHARD_COUNT empty.',
    );
  }
  const log = createLog(logLevel, token);
  const crash = (error: unknown): never => {
    log.fatal({ error }, 'The bot crashed');
    process.exit(1);
  };
  // Node would print every field of the error, and some hold a token.
  process.on('uncaughtException', crash);

  const stopped = stopRequested();
  const bots: Bot[] = [];
  const server = health && (await (await import('../app/health.js')).serveHealth(health, bots, shards.length));

  async function run(): Promise<never> {
    for (const shard of shards) {
      if (bots.length > 0) await sleep(LOGIN_SPACING_MS);
      const shardLog = shard.count > 1 ? log.child({ shard: shard.id }) : log;
      bots.push(await startBot({ ...settings, token: token as string, shard, clock: systemClock, log: shardLog }));
    }
    const [{ name, inviteLink }] = bots as [Bot];
    console.log(`${name} is running. Invite it to a server: ${inviteLink}`);
    throw await Promise.race(bots.map(({ lost }) => lost));
  }

  try {
    await Promise.race([stopped, run()]);
    return 0;
  } catch (error) {
    if (error instanceof Failure || error instanceof DatabaseError) throw error;
    return crash(error);
  } finally {
    server?.close();
    const stopping = Promise.all(bots.map((bot) => bot.stop())).then(() => true);
    const isClean = await pTimeout(stopping, { milliseconds: STOP_PATIENCE_MS, fallback: () => false });
    if (bots.length > 0) log.info(isClean ? 'Stopped' : 'Stopped with work in hand, which the next start takes up');
    // A shard that is still starting, or a request that hangs, would keep the process alive.
    setTimeout(() => process.exit(), 100).unref();
  }
}
