import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { MovableClock } from '../host/index.js';
import { startPlayground } from '../playground/index.js';
import { startBot } from './bot.js';
import { Failure } from './failure.js';
import { readFlags } from './flags.js';
import { createLog } from './log.js';
import { stopRequested } from './signals.js';

/** Runs the real bot against the stand-in, with a chat page. It never touches DATABASE_URL. */
export async function playground(args: string[]): Promise<number> {
  const { values } = readFlags(args, { port: { type: 'string' }, data: { type: 'string' } });
  const { port = '0', data = join('data', 'playground') } = values;
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535)
    throw new Failure(`--port takes a number up to 65535, not "${port}".`, 2);

  const clock = new MovableClock({ start: Date.now(), isFrozen: false });
  const open = async (): ReturnType<typeof startPlayground> => {
    mkdirSync(data, { recursive: true });
    return startPlayground({ clock, port: Number(port), stateFile: join(data, 'chat.json'), botName: 'Pandemic' });
  };
  const page = await open().catch((error: Error) => {
    throw new Failure(`The playground could not start (${error.message}). Try another --port or --data.`);
  });
  try {
    const { token, apiUrl } = page;
    const bot = await startBot({
      token,
      apiUrl,
      databaseUrl: join(data, 'pandemic.db'),
      guildId: null,
      clock,
      log: createLog('warn'),
    });
    clock.settle = bot.idle;
    const stopped = stopRequested();
    console.log(`The playground is at ${page.url} . Open it and type /join. Ctrl+C stops it.`);
    await stopped;
    await bot.stop();
  } finally {
    await page.close();
  }
  return 0;
}
