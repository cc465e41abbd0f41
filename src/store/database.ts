import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Prisma, PrismaClient } from '../generated/sqlite/client.js';
import { unsupportedUrl } from './errors.js';
import { checkWritable, migrate, withSqlite } from './migrate.js';
import type { Inspection } from './migrations.js';
import { SqliteAdapter } from './sqlite-adapter.js';

export type Database = PrismaClient;
export type Transaction = Prisma.TransactionClient;

/** Prisma's own limits of 2 and 5 seconds would fail writes that only wait their turn in a burst. */
const PATIENT = { maxWait: 20_000, timeout: 20_000 } as const;

export const isPostgres = (url: string): boolean => /^postgres(ql)?:/i.test(url);

/** Opens the database, creating and migrating it first, or throws a DatabaseError. Close it with `$disconnect()`. */
export async function openDatabase(url: string): Promise<Database> {
  // Loaded on demand, so that a bot on SQLite does not carry a second client.
  if (isPostgres(url)) return (await import('./postgres.js')).openPostgres(url, PATIENT);
  const path = sqlitePath(url);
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

/** The absolute path that a `file:` URL or a bare path names. A relative one follows the working directory. */
export function sqlitePath(url: string): string {
  // One letter before the colon is a Windows drive.
  const scheme = /^([a-z][a-z\d+.-]+):/i.exec(url)?.[1]?.toLowerCase();
  // The rest of the URL stays out of the message, as it may hold a password.
  if (scheme && scheme !== 'file')
    throw unsupportedUrl(`starts with "${scheme}:", but only SQLite and PostgreSQL are supported`);
  const path = scheme ? pathOfFileUrl(url) : url;
  if (path.trim() === '' || path === ':memory:') throw unsupportedUrl('names no file to keep the games in');
  return resolve(path.replace(/^~(?=[/\\])/, () => homedir()));
}

function pathOfFileUrl(url: string): string {
  // Prisma's guides add options such as ?connection_limit=1, which are no part of the name.
  const path = url.slice('file:'.length).replace(/\?.*/, '');
  if (path.startsWith('//.')) return path.slice(2);
  if (!path.startsWith('//')) return path;
  try {
    return fileURLToPath(`file:${path.replaceAll('#', '%23')}`);
  } catch {
    throw unsupportedUrl('is not a valid file URL');
  }
}
