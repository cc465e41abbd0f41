import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Host, systemClock, Timers, Work } from '../../src/host/index.js';
import { HOUR, MINUTE } from '../../src/table/index.js';
import { guild, NOW, scratchFile, storeAt } from '../store/scratch.js';

const channelOn = (shard: number) => ({ channelId: `on-${shard}`, guildId: guild(shard), language: 'en' });

async function runShard(url: string, id: number) {
  const store = await storeAt(url, { id, count: 2 });
  await store.lease.take(`shard ${id}`);
  const [host, work] = [new Host(store, systemClock), new Work(pino({ level: 'silent' }))];
  const timers = new Timers(host, work);
  await timers.start();
  onTestFinished(() => timers.stop());
  return {
    store,
    outagesOn: async (shard: number) => (await host.rooms.look(channelOn(shard))).world.outages,
    async live(duration: number) {
      for (let lived = 0; lived < duration; lived += 15_000) {
        vi.advanceTimersByTime(15_000);
        await work.idle();
      }
    },
  };
}

function fakeTime() {
  vi.useFakeTimers({ now: NOW, toFake: ['Date', 'setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
}

test('the time that a machine sleeps is an outage, and the time that it runs is not', async () => {
  fakeTime();
  const { live, outagesOn } = await runShard(scratchFile(), 0);
  await live(2 * MINUTE);
  expect(await outagesOn(0)).toEqual([]);
  vi.setSystemTime(Date.now() + 8 * HOUR);
  await live(15_000);
  expect(await outagesOn(0)).toEqual([{ from: NOW + 2 * MINUTE, to: Date.now() }]);
});

test('the time that the database is away is an outage', async () => {
  fakeTime();
  const { store, live, outagesOn } = await runShard(scratchFile(), 0);
  const away = (['beat', 'comeBack'] as const).map((name) =>
    vi.spyOn(store.lease, name).mockRejectedValue(new Error()),
  );
  await live(5 * MINUTE);
  for (const spy of away) spy.mockRestore();
  await live(15_000);
  expect(await outagesOn(0)).toEqual([{ from: NOW, to: Date.now() }]);
});

test('a table on another shard is read with the outages of that shard', async () => {
  fakeTime();
  const url = scratchFile();
  const [zero, one] = [await runShard(url, 0), await storeAt(url, { id: 1, count: 2 })];
  await one.lease.take('shard 1');
  await one.lease.comeBack(NOW - HOUR);
  await one.lease.comeBack(NOW);
  expect([await zero.outagesOn(0), await zero.outagesOn(1)]).toEqual([[], [{ from: NOW - HOUR, to: NOW }]]);
});
