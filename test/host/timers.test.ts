import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Host, systemClock, Timers, Work } from '../../src/host/index.js';
import { DAY, HOUR, MINUTE } from '../../src/table/index.js';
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
    host,
    timers,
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

test.each(['runs on', 'restarts'])(
  'a clock that was a year ahead for 17 s moves no deadline when the bot %s',
  async (how) => {
    fakeTime();
    const url = scratchFile();
    const first = await runShard(url, 0);
    const join = (host: Host, channelId: string) =>
      host.submit(
        { ...channelOn(0), channelId },
        {
          interactionId: channelId,
          member: { userId: 'ann', name: 'Ann' },
          isManager: false,
          asks: { kind: 'join', seats: 1 },
        },
      );
    await join(first.host, 'before');
    vi.setSystemTime(NOW + 365 * DAY);
    await first.live(15_000);
    await join(first.host, 'during');
    if (how === 'restarts') await first.timers.stop();
    vi.setSystemTime(NOW + 17_000);
    const { host, store, live } = how === 'restarts' ? await runShard(url, 0) : first;
    await live(15_000);
    await join(host, 'after');
    for (const channelId of ['before', 'during']) await host.report(channelId, { kind: 'tick' });

    const lobbies = await store.tables.deadlines(9);
    expect(lobbies).toHaveLength(3);
    for (const { dueAt } of lobbies) expect(Math.round((dueAt - NOW) / HOUR)).toBe(7 * 24);
  },
);
