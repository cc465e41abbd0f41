// The bot, in a process that a trial can kill, weigh, and put forward in time.
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { keepMemorySmall } from '../../src/app/memory.js';
import type { Painter } from '../../src/render/index.js';
import type { Launch, Order, Usage } from './protocol.js';

const { token, apiUrl, databaseUrl, clockOffset, seed, isSketchy, planted }: Launch = JSON.parse(process.argv[2] ?? '');

/** Gives the view in place of its picture, so that a trial can read what a player was shown. */
const sketcher: Painter = {
  paint: ({ view }) => sleep(5, { name: 'board.png', data: Buffer.from(JSON.stringify(view)), alt: 'Board' }),
  animate: () => sleep(50, { name: 'replay.gif', data: Buffer.from('GIF'), alt: 'Replay' }),
  plot: () => sleep(5, { name: 'review.png', data: Buffer.from('PNG'), alt: 'Graph' }),
  close: async () => {},
};

// In the order of `pandemic-bot start`.
keepMemorySmall();
const { startBot } = await import('../../src/app/bot.js');
const { createLog } = await import('../../src/app/log.js');
const { MovableClock } = await import('../../src/host/index.js');
const { plant } = await import('./planted.js');

process.on('disconnect', () => process.exit());
const clock = new MovableClock({ start: Date.now() + clockOffset, isFrozen: false });
let serial = 0;
const bot = await startBot({
  token,
  apiUrl,
  databaseUrl,
  guildId: null,
  clock,
  log: createLog('warn', token),
  fresh: () => ({ id: `${seed}-${++serial}`, seed: `${seed} ${serial}` }),
  ...(isSketchy && { painter: sketcher, requestsPerSecond: 1e6, countInterval: 10 }),
});
clock.settle = bot.idle;
if (planted) plant(planted, bot.host);

/** On Linux `maxRSS` starts at the size of the parent, which holds the whole stand-in. */
function peakKb(): number {
  const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
  return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
}

function usage(): Usage {
  const { userCPUTime, systemCPUTime } = process.resourceUsage();
  return { cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMb: peakKb() / 1024 };
}

process.on('message', async (order: Order) => {
  if (order.kind === 'advance') await clock.advance(order.by);
  if (order.kind !== 'weigh') await bot.idle();
  process.send?.(usage());
});
process.send?.(usage());
