import { existsSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Prisma } from '../../src/generated/sqlite/client.js';
import { backUp, isPostgres, restore } from '../../src/store/index.js';
import { addGame, guild, NOW, rowsAt, scratchFile, scratchUrl, seat, storeAt } from './scratch.js';

/** Every row of every model, without the serial numbers that a copy gives afresh. */
async function contents(url: string) {
  const db = await rowsAt(url);
  const all = {};
  for (const model of Object.keys(Prisma.ModelName)) {
    const rows = await db[model[0].toLowerCase() + model.slice(1)].findMany();
    const plain = (key, value) =>
      key === 'id' && typeof value === 'number' ? undefined : typeof value === 'bigint' ? String(value) : value;
    all[model] = rows.map((row) => JSON.stringify(row, plain)).sort();
  }
  return all;
}

test('a backup holds every row, and goes into either kind of database, to be played on', async () => {
  const [url, file] = [await scratchUrl(), scratchFile()];
  const store = await storeAt(url);
  await seat(store, 'a');
  await addGame(url, 'a');
  // More than a page of them.
  const db = await rowsAt(url);
  const table = await db.table.findFirstOrThrow();
  await db.table.createMany({ data: Array.from({ length: 120 }, (_, n) => ({ ...table, channelId: `copy${n}` })) });
  await db.membership.create({ data: { guildId: guild(0), personKey: (await db.person.findFirstOrThrow()).key } });
  const week = { guildId: guild(0), number: 1 };
  await db.server.create({ data: { guildId: guild(0) } });
  await db.week.create({ data: { ...week, seed: 'seed' } });
  await db.attempt.create({ data: { ...week, gameId: 'game-a', channelId: 'a', players: 1 } });
  await db.entrant.create({ data: { ...week, gameId: 'game-a', personKey: 'key-ann' } });
  await store.forwarded.leave('a', { kind: 'tick' });
  await store.servers.noteGone([guild(9)], NOW);
  await store.lease.take('me');
  await store.lease.comeBack(NOW);
  await store.lease.comeBack(NOW + 1);
  const before = await contents(url);
  for (const [model, rows] of Object.entries(before)) expect(rows, model).not.toEqual([]);

  await backUp(url, file);
  const bytes = readFileSync(file);
  for (const target of isPostgres(url) ? [scratchFile(), await scratchUrl()] : [scratchFile()]) {
    expect(await restore(target, file)).toEqual({ tables: 121, games: 1, people: 1 });
    expect(await contents(target)).toEqual(before);
    await seat(await storeAt(target), 'new', 'bob');
  }
  expect(readFileSync(file).equals(bytes)).toBe(true);
  expect(readdirSync(dirname(file))).toEqual(['test.db']);
});

/** Linux lists a file that was deleted while it was open. Windows refuses to delete one. */
const deletedScratchFiles = () =>
  readdirSync('/proc/self/fd')
    .map((fd) => `/proc/self/fd/${fd}`)
    .flatMap((link) => (existsSync(link) ? readlinkSync(link) : []))
    .filter((path) => path.includes('.pandemic-backup-'));

test.runIf(process.platform === 'linux')('scratch files are closed by the time they are deleted', async () => {
  const [url, file, target] = [await scratchUrl(), scratchFile(), scratchFile()];
  await seat(await storeAt(url), 'a');
  await backUp(url, file);
  expect(deletedScratchFiles()).toEqual([]);
  await restore(target, file);
  expect(deletedScratchFiles()).toEqual([]);
  expect(readdirSync(dirname(target))).toEqual(['test.db']);
  await expect(restore(target, file)).rejects.toMatchObject({ name: 'DatabaseError', problem: 'occupied' });
  expect(deletedScratchFiles()).toEqual([]);
});

test('a backup that is taken during writes is of one moment', async () => {
  const [url, file] = [await scratchUrl(), scratchFile()];
  const store = await storeAt(url);
  await seat(store, 'first');
  let isDone = false;
  const backup = backUp(url, file).finally(() => {
    isDone = true;
  });
  for (let n = 0; !isDone; n += 1) {
    await seat(store, `c${n}`, `user${n}`);
    // SQLite's writes never leave the microtask queue, and the backup needs the event loop.
    await setImmediate();
  }
  await backup;
  const { Table, Name, Post } = await contents(file);
  expect([Name.length, Post.length]).toEqual([Table.length, Table.length]);
});

test('nothing is overwritten, and a bad file is named for what it is', async () => {
  const [url, file, bad, unused] = [await scratchUrl(), scratchFile(), scratchFile(), scratchFile()];
  await expect(backUp(url, file)).rejects.toThrow(/nothing to back up/);
  await seat(await storeAt(url), 'a');
  await backUp(url, file);
  await expect(backUp(url, file)).rejects.toThrow(/is there already/);
  await expect(restore(url, file)).rejects.toThrow(/is in use, and nothing was changed/);
  await expect(restore(unused, bad)).rejects.toThrow(/There is no file/);
  for (const [content, why] of [
    ['', /empty/],
    ['Meet in Atlanta. '.repeat(99), /not a backup/],
    [readFileSync(file).subarray(0, 9000), /cut short/],
  ] as const) {
    writeFileSync(bad, content);
    await expect(restore(unused, bad)).rejects.toThrow(why);
  }
  expect(existsSync(unused)).toBe(false);
});
