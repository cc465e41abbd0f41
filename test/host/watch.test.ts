import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Host, systemClock, Watch, Work } from '../../src/host/index.js';
import { MINUTE } from '../../src/table/index.js';
import { scratchFile, storeAt } from '../store/scratch.js';

async function idleFor(minutes: number, count: number) {
  const url = scratchFile();
  const store = await storeAt(url, { id: 0, count });
  await store.lease.take('old');
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const [work, successors] = [new Work(pino({ level: 'silent' })), []];
  const watch = new Watch(new Host(store, systemClock), work, (by) => successors.push(by));
  await watch.start();
  onTestFinished(() => watch.stop());
  vi.advanceTimersByTime(MINUTE + 1000);
  await work.idle();
  const looks = vi.spyOn(store.forwarded, 'due');
  for (let second = 0; second < 60 * minutes; second += 1) {
    vi.advanceTimersByTime(1000);
    await work.idle();
  }
  return { url, watch, successors, looks: looks.mock.calls.length };
}

test('an idle bot on one shard looks once a minute, and again before it answers anyone', async () => {
  const { url, watch, successors, looks } = await idleFor(3, 1);
  expect(looks).toBe(3);
  await (await storeAt(url)).lease.take('new');
  await watch.wake();
  expect(successors).toEqual(['new']);
});

test('one of several shards looks every second', async () => {
  expect((await idleFor(1, 2)).looks).toBe(60);
});
