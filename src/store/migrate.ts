// Prisma's own migrate command needs a downloaded engine, so the bot applies the SQL itself, and keeps Prisma's table.
import { createHash, randomUUID } from 'node:crypto';
import { accessSync, constants, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import Sqlite from 'libsql';
import { DatabaseError, errorCode, explainFileError, unwritable } from './errors.js';

export const MIGRATIONS_FOLDER = fileURLToPath(import.meta.resolve('#prisma/sqlite/migrations'));

const LOCK_WAIT_MS = 10_000;

const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id TEXT PRIMARY KEY NOT NULL,
  checksum TEXT NOT NULL,
  finished_at DATETIME,
  migration_name TEXT NOT NULL,
  logs TEXT,
  rolled_back_at DATETIME,
  started_at DATETIME NOT NULL DEFAULT current_timestamp,
  applied_steps_count INTEGER UNSIGNED NOT NULL DEFAULT 0
)`;

interface Applied {
  readonly name: string;
  readonly checksum: string;
}

interface Migration extends Applied {
  readonly sql: string;
}

/** Creates the SQLite file if need be and applies the migrations it lacks, all or none. Returns their names. */
export async function migrate(path: string, folder = MIGRATIONS_FOLDER): Promise<string[]> {
  const migrations = readMigrations(folder);
  let db: Sqlite.Database | undefined;
  try {
    prepareFile(path);
    db = new Sqlite(path);
    // Prisma alters a table by copying and dropping it, and the drop would cascade to the rows that refer to it.
    // The migration's own pragma cannot prevent that, since SQLite ignores it inside a transaction.
    db.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}; PRAGMA foreign_keys = OFF`);
    db.exec('BEGIN IMMEDIATE');
    const pending = pendingMigrations(db, path, migrations);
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

export function readMigrations(folder: string): Migration[] {
  const folders = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders
    .map((entry) => entry.name)
    .sort()
    .map((name) => {
      const sql = readFileSync(join(folder, name, 'migration.sql'), 'utf8').replaceAll('\r\n', '\n');
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
    });
}

/** The driver's errors on opening name no cause, so the file system is asked first. */
function prepareFile(path: string): void {
  makeFolder(dirname(path));
  // SQLite keeps its journal beside the file.
  accessSync(`${dirname(path)}/`, constants.W_OK);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return;
  if (!stats.isFile()) throw unwritable(path, stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
  accessSync(path, constants.R_OK | constants.W_OK);
}

/** Node's recursive mkdir never returns where the system answers "no such file", as it does under /proc. */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    // Another bot may just have made it.
    if (errorCode(error) !== 'EEXIST') throw error;
  }
}

function pendingMigrations(db: Sqlite.Database, path: string, migrations: readonly Migration[]): Migration[] {
  const tables = db.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").all() as { name: string }[];
  if (tables.length > 0 && !tables.some(({ name }) => name === '_prisma_migrations')) {
    throw new DatabaseError(
      'foreign',
      `The database ${path} holds tables that this bot did not make. Set DATABASE_URL to a file of its own.`,
    );
  }
  db.exec(CREATE_HISTORY);
  const applied = db
    .prepare('SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL')
    .all() as Applied[];
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new DatabaseError(
        'newer',
        `The database ${path} was written by a newer version of the bot (migration ${name}). Update the bot, or set DATABASE_URL to another file.`,
      );
    }
    if (known.checksum !== checksum) {
      throw new DatabaseError(
        'changed-migration',
        `Migration ${name} has changed since it was applied to ${path}. Restore its migration.sql, or set DATABASE_URL to another file.`,
      );
    }
  }
  return migrations.filter((migration) => !applied.some(({ name }) => name === migration.name));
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
    throw (
      explainFileError(path, error) ??
      new DatabaseError(
        'failed-migration',
        `Migration ${name} failed (${(error as Error).message}), so ${path} is unchanged. Go back to the previous version of the bot, and report this.`,
        error,
      )
    );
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
