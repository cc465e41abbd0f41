import { expect, test } from 'vitest';
import { Host } from '../../src/host/index.js';
import { Conflict, Superseded } from '../../src/store/index.js';
import { DAY, HOUR, weekAt } from '../../src/table/index.js';
import { addGame, guild, joining, NOW, rowsAt, scratchUrl, seat, storeAt } from './scratch.js';

async function open() {
  const url = await scratchUrl();
  return { url, store: await storeAt(url), db: await rowsAt(url) };
}

test('of two writes decided on one revision, one wins, for a new table too', async () => {
  const { store } = await open();
  for (const [revision, users] of [
    [1, ['ann', 'bob']],
    [2, ['cy', 'di']],
  ] as const) {
    const commits = [await joining(store, 'a', users[0]), await joining(store, 'a', users[1])];
    const results = await Promise.allSettled(commits.map((commit) => store.tables.commit(commit)));
    const winner = commits[results.findIndex(({ status }) => status === 'fulfilled')];
    expect(results.filter(({ status }) => status === 'rejected')).toMatchObject([{ reason: expect.any(Conflict) }]);
    const stored = await store.tables.load('a');
    expect(stored).toMatchObject({ revision, table: winner.outcome.table });
    expect(stored.handled.at(-1)).toBe(winner.interactionId);
  }
});

test('a commit that fails half way leaves nothing', async () => {
  const { store, db } = await open();
  await seat(store, 'a');
  const rows = async () => [await db.table.findMany(), await db.name.findMany(), await db.post.findMany()];
  const commit = await joining(store, 'a', 'bob');
  const before = await rows();
  // Bob was deleted after the decision was made.
  const members = commit.members.map((member) => ({ ...member, isNew: false }));
  await expect(store.tables.commit({ ...commit, members })).rejects.toBeInstanceOf(Conflict);
  expect(await rows()).toEqual(before);
});

test('a newer or damaged save stops only its own table', async () => {
  const { store, db } = await open();
  for (const channelId of ['newer', 'cut', 'odd', 'fine']) await seat(store, channelId);
  await db.table.update({ where: { channelId: 'newer' }, data: { version: 999 } });
  await db.table.update({ where: { channelId: 'cut' }, data: { state: '{"settings":{"seed' } });
  await db.table.update({ where: { channelId: 'odd' }, data: { state: 'null' } });
  await expect(store.tables.load('newer')).rejects.toMatchObject({ problem: 'newer' });
  await expect(store.tables.load('cut')).rejects.toMatchObject({ problem: 'damaged' });
  await expect(store.tables.load('odd')).rejects.toMatchObject({ problem: 'damaged' });
  expect((await store.tables.load('fine')).table.current.phase).toBe('lobby');
});

test('a post that is marked again while it is being sent stays in the outbox', async () => {
  const { store } = await open();
  await seat(store, 'a');
  const [post] = await store.outbox.postsIn('a');
  await seat(store, 'a', 'bob');
  await store.outbox.settle(post, { messageId: '1' });
  const [again] = await store.outbox.postsIn('a');
  expect(again).toMatchObject({ id: post.id, messageId: '1', isDirty: true });
  await store.outbox.settle(again, {});
  expect(await store.outbox.channelsWaiting()).toEqual([]);
});

test('people keep their names, simultaneous choices and results until they are forgotten', async () => {
  const { url, store } = await open();
  const [{ key }, twin] = await Promise.all([1, 2].map(() => store.people.enrol('ann', guild(0), NOW)));
  expect(twin.key).toBe(key);
  await seat(store, 'a');
  await addGame(url, 'a');
  await Promise.all([store.people.prefer(key, { dms: 'on' }), store.people.prefer(key, { zone: 'UTC' })]);
  const name = 'Zoë "ann"; 🦠 --';
  expect(await store.people.at('a', [key])).toMatchObject([
    { name, person: { dms: 'on', zone: 'UTC', activeAt: NOW } },
  ]);
  expect(await store.results.leaders(guild(0), 5)).toEqual([{ name, points: 4, wins: 1 }]);
  await store.people.forget(key);
  expect([await store.people.at('a', [key]), await store.results.of(guild(0), key)]).toEqual([[], []]);
  expect(await store.history.turns('old-a-ann')).toHaveLength(1);
});

test('a shard is told only of its own servers’ work', async () => {
  const { url, store, db } = await open();
  for (const n of [0, 1, 2, 4]) {
    await seat(store, `c${n}`, 'ann', guild(n));
    await store.forwarded.leave(`c${n}`, { kind: 'tick' });
  }
  await db.table.update({ where: { channelId: 'c4' }, data: { dueAt: new Date(NOW), hasVotes: true } });
  const { tables, outbox, forwarded, servers } = await storeAt(url, { id: 1, count: 3 });
  expect(await tables.deadlines(9)).toEqual([
    { channelId: 'c4', dueAt: NOW },
    { channelId: 'c1', dueAt: NOW + 7 * DAY },
  ]);
  expect((await tables.channelsWith('hasJobs')).sort()).toEqual(['c1', 'c4']);
  expect(await tables.channelsWith('hasVotes')).toEqual(['c4']);
  expect((await outbox.channelsWaiting()).sort()).toEqual(['c1', 'c4']);
  expect((await servers.known()).sort()).toEqual([guild(1), guild(4)]);
  const [first, second] = await forwarded.due(NOW);
  await forwarded.finish(first);
  await forwarded.postpone(second, NOW + 1);
  expect(await forwarded.due(NOW)).toEqual([]);
  expect((await forwarded.due(NOW + 1)).map(({ channelId, read }) => [channelId, read()])).toEqual([
    ['c4', { kind: 'tick' }],
  ]);
});

test('leases and outages are by shard, and follow the servers when the count changes', async () => {
  const url = await scratchUrl();
  const run = async (id: number, count: number, now: number) => {
    const store = await storeAt(url, { id, count });
    await store.lease.take(`${id}/${count} at ${now}`);
    return { ...store, outages: await store.lease.comeBack(now) };
  };
  const [even, odd] = [await run(0, 2, NOW), await run(1, 2, NOW)];
  await even.lease.beat(NOW + HOUR);
  expect((await run(1, 2, NOW + HOUR)).outages).toEqual([{ from: NOW, to: NOW + HOUR }]);
  await expect(seat(odd, 'a')).rejects.toBeInstanceOf(Superseded);
  expect(await even.lease.comeBack(NOW + HOUR)).toEqual([]);

  expect((await run(3, 4, NOW + 2 * HOUR)).outages).toEqual([{ from: NOW, to: NOW + 2 * HOUR }]);
  await seat(even, 'a');
  await run(2, 4, NOW + HOUR);
  await expect(even.lease.check()).rejects.toMatchObject({ by: `2/4 at ${NOW + HOUR}` });
});

test('purging a server takes its rows, and the people known only from there', async () => {
  const { url, store, db } = await open();
  await seat(store, 'gone', 'ann', guild(1));
  await seat(store, 'gone', 'bob');
  await seat(store, 'kept', 'bob', guild(2));
  await addGame(url, 'gone', 'bob');
  // These never sat down, and only set their preferences: there, elsewhere too, or in a direct message.
  await store.people.enrol('there', guild(1), NOW);
  for (const n of [1, 2]) await store.people.enrol('both', guild(n), NOW);
  await store.people.enrol('long-ago', '', NOW);
  await store.people.enrol('lately', '', NOW + 29 * DAY);
  await store.servers.noteGone([guild(1)], NOW);
  await store.servers.purge(guild(1), NOW + 30 * DAY);
  expect((await db.person.findMany()).map(({ userId }) => userId).sort()).toEqual(['bob', 'both', 'lately']);
  for (const rows of [db.table, db.name, db.post]) expect(await rows.findMany()).toMatchObject([{ channelId: 'kept' }]);
  for (const rows of [db.game, db.turn, db.result, db.departure]) expect(await rows.count()).toBe(0);
});

test('processes that ask at once agree on a week’s seed, and share the hour’s role pings', async () => {
  const url = await scratchUrl();
  const stores = [await storeAt(url), await storeAt(url)];
  const week = { guildId: guild(0), number: 7 };
  const [first, second] = await Promise.all(stores.map(({ weeks }, n) => weeks.seedOf(week, `seed ${n}`)));
  expect([second, await stores[1].weeks.seedOf({ ...week, number: 8 }, 'next')]).toEqual([first, 'next']);
  const pings = [];
  for (const n of [0, 1, 2, 3]) pings.push(await stores[n % 2].setups.takeRolePing(guild(0), NOW + n));
  expect(pings).toEqual([null, null, null, NOW + HOUR]);
});

test('a second attempt at a week is refused with all of its commit, and the first is in the standings', async () => {
  const url = await scratchUrl();
  const store = await storeAt(url);
  const host = new Host(store, { now: () => NOW });
  const asks = { kind: 'open', game: { kind: 'weekly' }, place: null, role: null, invited: [] };
  const ask = (channelId: string, asks) =>
    host.submit(
      { channelId, guildId: guild(0), language: 'en' },
      { interactionId: asks.kind, member: { userId: 'ann', name: 'Ann' }, isManager: true, asks },
    );
  await ask('a', asks);
  expect((await ask('b', asks)).decision).toEqual({ ok: false, denial: { why: 'weekly-played' } });
  expect(await store.tables.load('b')).toBeNull();
  await ask('a', { kind: 'abandon', agrees: true, vote: null });
  expect(await store.weeks.standings({ guildId: guild(0), number: weekAt(NOW) }, NOW)).toMatchObject({
    seed: null,
    attempts: [{ channelId: 'a', entrants: [{ name: 'Ann' }], score: { isWin: false, turns: 1 } }],
  });
  expect([...(await store.results.rates(guild(0))).byLevel]).toEqual([['normal', { games: 1, wins: 0 }]]);
});
