// Prisma's own migrate command needs a downloaded engine, so the bot applies the SQL itself, and keeps Prisma's table.
// This is what SQLite (migrate.ts) and PostgreSQL (postgres.ts) share of that.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DatabaseError } from './errors.js';

export interface Applied {
  readonly name: string;
  readonly checksum: string;
}

export interface Migration extends Applied {
  readonly sql: string;
}

export interface Inspection {
  /** For people to read: it holds no password. */
  readonly name: string;
  readonly isEmpty: boolean;
  /** The migrations that the next start will apply. */
  readonly pending: readonly string[];
}

export const READ_HISTORY =
  'SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL';

export const createHistory = (
  time: 'DATETIME' | 'TIMESTAMPTZ',
): string => `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id TEXT PRIMARY KEY NOT NULL,
  checksum TEXT NOT NULL,
  finished_at ${time},
  migration_name TEXT NOT NULL,
  logs TEXT,
  rolled_back_at ${time},
  started_at ${time} NOT NULL DEFAULT current_timestamp,
  applied_steps_count INTEGER NOT NULL DEFAULT 0
)`;

export const migrationsFolder = (kind: 'sqlite' | 'postgres'): string =>
  fileURLToPath(import.meta.resolve(`#prisma/${kind}/migrations`));

export function readMigrations(folder: string): Migration[] {
  const folders = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders
    .map((entry) => entry.name)
    .sort()
    .map((name) => {
      const sql = readFileSync(join(folder, name, 'migration.sql'), 'utf8');
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
    });
}

/** False for an empty database. One with tables and no history belongs to another program. */
export function hasHistory(database: string, tables: readonly { name: string }[]): boolean {
  if (tables.length === 0) return false;
  if (tables.some(({ name }) => name === '_prisma_migrations')) return true;
  throw new DatabaseError(
    'foreign',
    `The database ${database} holds tables that this bot did not make. Set DATABASE_URL to a database of its own.`,
  );
}

export function pendingOf(
  database: string,
  migrations: readonly Migration[],
  applied: readonly Applied[],
): Migration[] {
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new DatabaseError(
        'newer',
        `The database ${database} was written by a newer version of the bot (migration ${name}). Update the bot, or set DATABASE_URL to another database.`,
      );
    }
    if (known.checksum !== checksum) {
      throw new DatabaseError(
        'changed-migration',
        `Migration ${name} has changed since it was applied to ${database}. Restore its migration.sql, or set DATABASE_URL to another database.`,
      );
    }
  }
  return migrations.filter((migration) => !applied.some(({ name }) => name === migration.name));
}

export const failedMigration = (database: string, name: string, error: unknown): DatabaseError =>
  new DatabaseError(
    'failed-migration',
    `Migration ${name} failed (${(error as Error).message}), so ${database} is unchanged. Go back to the previous version of the bot, and report this.`,
    error,
  );
