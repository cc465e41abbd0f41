import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PrismaClient } from '../generated/sqlite/client.js';
import { DatabaseError } from './errors.js';
import { migrate } from './migrate.js';
import { SqliteAdapter } from './sqlite-adapter.js';

export type Database = PrismaClient;

/** Opens the database, creating and migrating it first, or throws a DatabaseError. Close it with `$disconnect()`. */
export async function openDatabase(url: string): Promise<Database> {
  const path = sqlitePath(url);
  await migrate(path);
  const database = new PrismaClient({ adapter: new SqliteAdapter(path) });
  await database.$connect();
  return database;
}

/** The absolute path that a `file:` URL or a bare path names. A relative one follows the working directory. */
export function sqlitePath(url: string): string {
  // One letter before the colon is a Windows drive.
  const scheme = /^([a-z][a-z\d+.-]+):/i.exec(url)?.[1]?.toLowerCase();
  // The rest of the URL stays out of the message, as it may hold a password.
  if (scheme && scheme !== 'file') throw unsupported(`starts with "${scheme}:", but only SQLite files are supported`);
  const path = scheme ? pathOfFileUrl(url) : url;
  if (path.trim() === '' || path === ':memory:') throw unsupported('names no file to keep the games in');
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
    throw unsupported('is not a valid file URL');
  }
}

function unsupported(cause: string): DatabaseError {
  return new DatabaseError(
    'unsupported-url',
    `DATABASE_URL ${cause}. Set it to something like file:./data/pandemic.db.`,
  );
}
