import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import Sqlite from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PrismaClient } from '../../src/generated/sqlite/client.js';
import { SqliteAdapter } from '../../src/store/sqlite-adapter.js';
import { scratchFolder } from '../scratch-folder.js';

/** A client, and a second connection that sees only what was really committed. */
function open() {
  const path = join(scratchFolder(), 'test.db');
  const other = new Sqlite(path);
  other.exec(`PRAGMA journal_mode = WAL;
    CREATE TABLE note (id INTEGER PRIMARY KEY, parent INTEGER REFERENCES note DEFERRABLE INITIALLY DEFERRED)`);
  const adapter = new SqliteAdapter(path, 10);
  const db = new PrismaClient({ adapter });
  onTestFinished(async () => {
    await db.$disconnect();
    other.close();
  });
  return { db, adapter, other, saved: () => other.prepare('SELECT id FROM note ORDER BY id').raw().all().flat() };
}

const insert = (db: Pick<PrismaClient, '$executeRaw'>, id: number) =>
  db.$executeRaw`INSERT INTO note (id) VALUES (${id})`;

test.runIf(process.platform === 'linux')('opens no files for transactions', async () => {
  const { db, saved } = open();
  const openFiles = () => readdirSync('/proc/self/fd').length;
  await insert(db, 0);
  const before = openFiles();
  for (let id = 1; id <= 100; id++) {
    await db.$transaction((tx) => insert(tx, id));
    expect(openFiles()).toBeLessThan(before + 5);
  }
  expect(saved()).toHaveLength(101);
});

test('keeps a write made while a transaction is on its way to a rollback', async () => {
  const { db, adapter, saved } = open();
  const connect = vi.spyOn(adapter, 'connect');
  await db.$connect();
  const write = vi.spyOn(await connect.mock.results[0].value, 'executeRaw');
  let outside: Promise<unknown> | undefined;
  const doomed = db.$transaction(async (tx) => {
    await insert(tx, 1);
    outside = insert(db, 2).then(() => db.$queryRaw`SELECT id FROM note WHERE id = 1`);
    await vi.waitFor(() => expect(write).toHaveBeenCalled(), { timeout: 30_000 });
    // The driver is synchronous, so by the next tick only a lock can be holding the write back.
    await setImmediate();
    throw new Error('changed my mind');
  });
  await expect(doomed).rejects.toThrow('changed my mind');
  expect(await outside).toEqual([]);
  expect(saved()).toEqual([2]);
});

test('holds the write lock from the start of a transaction', async () => {
  const { db, other } = open();
  await db.$transaction(async () => expect(() => other.exec('BEGIN IMMEDIATE')).toThrow('locked'));
});

test.each([
  ['a write', (db: PrismaClient) => insert(db, 1)],
  ['a transaction', (db: PrismaClient) => db.$transaction((tx) => insert(tx, 1))],
])('still commits after %s has met another program’s lock', async (_, write) => {
  const { db, other, saved } = open();
  other.exec('BEGIN IMMEDIATE');
  await expect(write(db)).rejects.toThrow();
  other.exec('COMMIT');
  await insert(db, 2);
  expect(saved()).toEqual([2]);
  await db.$transaction((tx) => insert(tx, 3));
  expect(saved()).toEqual([2, 3]);
});

test('rolls back when the commit fails, and carries on', async () => {
  const { db, saved } = open();
  await expect(db.$transaction((tx) => tx.$executeRaw`INSERT INTO note VALUES (1, 99)`)).rejects.toThrow();
  await db.$transaction((tx) => insert(tx, 2));
  expect(saved()).toEqual([2]);
});

test('a transaction survives a refused statement, but not a rollback by SQLite itself', async () => {
  const { db, saved } = open();
  await db.$transaction(async (tx) => {
    await insert(tx, 1);
    await expect(insert(tx, 1)).rejects.toThrow('UNIQUE');
    await insert(tx, 2);
  });
  const broken = db.$transaction(async (tx) => {
    await insert(tx, 3);
    await tx.$executeRaw`INSERT OR ROLLBACK INTO note (id) VALUES (1)`.catch(() => {});
    await insert(tx, 4);
  });
  await expect(broken).rejects.toThrow('rolled back');
  expect(saved()).toEqual([1, 2]);
});
