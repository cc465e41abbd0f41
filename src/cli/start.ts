import { systemClock } from '../host/index.js';
import { startBot } from './bot.js';
import type { Environment } from './environment.js';
import { Failure } from './failure.js';
import { createLog } from './log.js';
import { stopRequested } from './signals.js';

export const HOW_TO_GET_A_TOKEN =
  'Make an application at https://discord.com/developers/applications, press Reset Token under Bot, and put DISCORD_TOKEN=… in a file named .env.';

/** Runs the bot on Discord until it is told to stop. */
export async function start({ token, logLevel, ...environment }: Environment): Promise<number> {
  if (!token) throw new Failure(`DISCORD_TOKEN is not set. ${HOW_TO_GET_A_TOKEN}`);
  const bot = await startBot({ ...environment, token, clock: systemClock, log: createLog(logLevel) });
  const stopped = stopRequested();
  console.log(`${bot.name} is running. Invite it to a server: ${bot.inviteLink}`);
  const failure = await Promise.race([stopped, bot.lost]);
  await bot.stop();
  if (failure) throw failure;
  return 0;
}
