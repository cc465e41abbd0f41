import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type BotOptions, startBot } from '../app/bot.js';
import { createLog } from '../app/log.js';
import { stopRequested } from '../app/signals.js';
import { Failure } from '../host/failure.js';
import { MovableClock } from '../host/index.js';
import { type Playground, startPlayground } from '../playground/index.js';
import { readFlags } from './flags.js';

async function openPage(folder: string, port: number, clock: MovableClock): Promise<Playground> {
  try {
    mkdirSync(folder, { recursive: true });
    return await startPlayground({ clock, port, stateFile: join(folder, 'chat.json'), botName: 'Pandemic' });
  } catch (error) {
    throw new Failure(`${(error as Error).message} Try another --port or --data.`);
  }
}

/** The real bot, the stand-in and the chat page. All that they keep is in `folder`, never at DATABASE_URL. */
export async function openPlayground(
  folder: string,
  port = 0,
  extra: Pick<BotOptions, 'fresh'> = {},
): Promise<Playground> {
  const clock = new MovableClock({ start: Date.now(), isFrozen: false });
  const page = await openPage(folder, port, clock);
  try {
    const { token, apiUrl } = page;
    const databaseUrl = join(folder, 'pandemic.db');
    const bot = await startBot({ token, apiUrl, databaseUrl, guildId: null, clock, log: createLog('warn'), ...extra });
    clock.settle = bot.idle;
    return { ...page, close: () => bot.stop().finally(page.close) };
  } catch (error) {
    await page.close();
    throw error;
  }
}

export async function playground(args: string[]): Promise<number> {
  const { values } = readFlags(args, { port: { type: 'string' }, data: { type: 'string' } });
  const { port = '0', data = join('data', 'playground') } = values;
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535)
    throw new Failure(`--port takes a number up to 65535, not "${port}".`, 2);
  const { url, close } = await openPlayground(data, Number(port));
  const stopped = stopRequested();
  console.log(`Open the playground and type /join. Ctrl+C stops it.\n${url}`);
  await stopped;
  await close();
  return 0;
}
