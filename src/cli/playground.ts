import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BotOptions, startBot } from '../app/bot.js';
import { createLog } from '../app/log.js';
import { stopRequested } from '../app/signals.js';
import { Failure } from '../host/failure.js';
import { MovableClock } from '../host/index.js';
import { type Playground, startPlayground } from '../playground/index.js';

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
    const databaseUrl = pathToFileURL(join(folder, 'pandemic.db')).href;
    const bot = await startBot({ token, apiUrl, databaseUrl, guildId: null, clock, log: createLog('warn'), ...extra });
    clock.settle = bot.idle;
    return { ...page, close: () => bot.stop().finally(page.close) };
  } catch (error) {
    await page.close();
    throw error;
  }
}

export async function playground({ port, data }: { port: number; data: string }): Promise<void> {
  const { url, close } = await openPlayground(data, port);
  const stopped = stopRequested();
  console.log(`Open the playground and press Learn. Ctrl+C stops it.\n${url}`);
  await stopped;
  await close();
}
