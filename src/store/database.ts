import { existsSync } from 'node:fs';
import { type Prisma, PrismaClient } from '../generated/sqlite/client.js';
import { isPostgres, sqlitePath } from './database-url.js';
import { checkWritable, migrate, withSqlite } from './migrate.js';
import type { Inspection } from './migrations.js';
import { SqliteAdapter } from './sqlite-adapter.js';

export type Database = PrismaClient;
export type Transaction = Prisma.TransactionClient;

/** Prisma's own limits of 2 and 5 seconds would fail writes that only wait their turn in a burst. */
const PATIENT = { maxWait: 20_000, timeout: 20_000 } as const;

/** Opens the database, creating and migrating it first, or throws a DatabaseError. Close it with `$disconnect()`. */
export async function openDatabase(url: string): Promise<Database> {
  // Loaded on demand, so that a bot on SQLite does not carry a second client.
  if (isPostgres(url)) return (await import('./postgres.js')).openPostgres(url, PATIENT);
  return openSqlite(sqlitePath(url));
}

export async function openSqlite(path: string): Promise<Database> {
  await migrate(path);
  const database = new PrismaClient({ adapter: new SqliteAdapter(path), transactionOptions: PATIENT });
  await database.$connect();
  return database;
}

/** Throws the DatabaseError that opening would, and changes nothing: an older bot may be running on it. */
export async function inspectDatabase(url: string): Promise<Inspection> {
  if (isPostgres(url)) return (await import('./postgres.js')).inspectPostgres(url);
  const name = sqlitePath(url);
  checkWritable(name);
  return existsSync(name) ? inspectSqlite(name) : { name, isEmpty: true, pending: [] };
}

export function inspectSqlite(path: string): Inspection {
  return withSqlite(path, (db, pending) => {
    const [verdict] = db.prepare('PRAGMA quick_check(1)').raw().all().flat();
    if (verdict !== 'ok') throw Object.assign(new Error(String(verdict)), { code: 'SQLITE_CORRUPT' });
    const isEmpty = db.prepare('SELECT name FROM sqlite_master LIMIT 1').all().length === 0;
    return { name: path, isEmpty, pending: pending.map(({ name }) => name) };
  });
}
