import { randomUUID } from 'node:crypto';
import { accessSync, constants, existsSync, mkdirSync, mkdtempSync, rmdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'libsql';
import { errorCode, explainFileError, unwritable } from './errors.js';
import {
  type Applied,
  createHistory,
  failedMigration,
  hasHistory,
  type Migration,
  migrationsFolder,
  pendingOf,
  READ_HISTORY,
  readMigrations,
} from './migrations.js';

const LOCK_WAIT_MS = 10_000;

/** Creates the SQLite file if need be and applies the migrations it lacks, all or none. Returns their names. */
export async function migrate(path: string, folder = migrationsFolder('sqlite')): Promise<string[]> {
  const migrations = readMigrations(folder);
  checkWritable(path);
  let db: Sqlite.Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    db = new Sqlite(path);
    // Prisma alters a table by copying and dropping it, and the drop would cascade to the rows that refer to it.
    // The migration's own pragma cannot prevent that, since SQLite ignores it inside a transaction.
    db.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}; PRAGMA foreign_keys = OFF`);
    db.exec('BEGIN IMMEDIATE');
    const pending = pendingMigrations(db, path, migrations);
    db.exec(createHistory('DATETIME'));
    for (const migration of pending) applyMigration(db, path, migration);
    db.exec('COMMIT');
    await useWriteAheadLog(db);
    return pending.map(({ name }) => name);
  } catch (error) {
    throw explainFileError(path, error) ?? error;
  } finally {
    // The driver keeps a closed connection, and so its lock, until its statements are garbage collected.
    if (db?.inTransaction) db.exec('ROLLBACK');
    db?.close();
  }
}

/** Opens a file that must exist, without migrating it. `use` is told the migrations that it lacks. */
export function withSqlite<T>(path: string, use: (db: Sqlite.Database, pending: readonly Migration[]) => T): T {
  let db: Sqlite.Database | undefined;
  try {
    if (!statSync(path).isFile()) throw unwritable(path, 'it is not an ordinary file');
    accessSync(path, constants.R_OK);
    db = new Sqlite(path);
    db.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}`);
    return use(db, pendingMigrations(db, path, readMigrations(migrationsFolder('sqlite'))));
  } catch (error) {
    throw explainFileError(path, error) ?? error;
  } finally {
    db?.close();
  }
}

/** One consistent file with no journal beside it. It only reads the source, so writers go on. */
export function snapshot(source: string, target: string): void {
  withSqlite(source, (db) => db.prepare('VACUUM INTO ?').run([target]));
}

/** Throws a DatabaseError unless the file could be written, or made. The driver's own errors name no cause. */
export function checkWritable(path: string): void {
  try {
    let folder = dirname(path);
    while (!existsSync(folder) && dirname(folder) !== folder) folder = dirname(folder);
    // SQLite keeps its journal beside the file. Only trying tells: `access` says yes to root, and ignores Windows's ACLs.
    rmdirSync(mkdtempSync(join(folder, '.pandemic-')));
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return;
    if (!stats.isFile()) throw unwritable(path, stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
    accessSync(path, constants.R_OK | constants.W_OK);
  } catch (error) {
    throw explainFileError(path, error) ?? error;
  }
}

function pendingMigrations(db: Sqlite.Database, path: string, migrations: readonly Migration[]): Migration[] {
  const tables = db.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").all() as { name: string }[];
  const applied = hasHistory(path, tables) ? (db.prepare(READ_HISTORY).all() as Applied[]) : [];
  return pendingOf(path, migrations, applied);
}

function applyMigration(db: Sqlite.Database, path: string, { name, sql, checksum }: Migration): void {
  try {
    db.exec(sql);
    if (db.prepare('PRAGMA foreign_key_check').all().length > 0) throw new Error('it breaks a foreign key');
    db.prepare(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES (?, ?, ?, current_timestamp, 1)`,
    ).run(randomUUID(), checksum, name);
  } catch (error) {
    throw explainFileError(path, error) ?? failedMigration(path, name, error);
  }
}

/** Changing the journal mode does not wait for a lock as other statements do, so bots that start together retry. */
async function useWriteAheadLog(db: Sqlite.Database): Promise<void> {
  const deadline = Date.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      db.exec('PRAGMA journal_mode = WAL');
      return;
    } catch (error) {
      if (errorCode(error) !== 'SQLITE_BUSY' || Date.now() > deadline) throw error;
      await sleep(20);
    }
  }
}
