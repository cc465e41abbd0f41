import { randomUUID } from 'node:crypto';
import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { PrismaClient } from '../generated/postgres/client.js';
import type { PrismaClient as Database } from '../generated/sqlite/client.js';
import { DatabaseError } from './errors.js';
import {
  type Applied,
  createHistory,
  failedMigration,
  hasHistory,
  type Inspection,
  type Migration,
  migrationsFolder,
  pendingOf,
  READ_HISTORY,
  readMigrations,
} from './migrations.js';
import { configOf, withClient } from './postgres-connection.js';

/** The number that Prisma's own tools lock on. */
const MIGRATION_LOCK = 72_707_369;
const QUERY_WAIT_MS = 60_000;

async function survey(
  client: pg.Client,
  name: string,
  folder: string,
): Promise<{ isEmpty: boolean; pending: Migration[] }> {
  const tables = await client.query("SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'");
  const isEmpty = !hasHistory(name, tables.rows);
  const applied = isEmpty ? [] : (await client.query<Applied>(READ_HISTORY)).rows;
  const pending = pendingOf(name, readMigrations(folder), applied);
  const rights = await client.query("SELECT has_schema_privilege('public', 'CREATE') AS may");
  if (pending.length > 0 && !rights.rows[0].may) {
    throw new DatabaseError('unwritable', `The user may not create tables in ${name}. Make it the database's owner.`);
  }
  return { isEmpty, pending };
}

export const inspectPostgres = (url: string): Promise<Inspection> =>
  withClient(url, async (client, name) => {
    const { isEmpty, pending } = await survey(client, name, migrationsFolder('postgres'));
    return { name, isEmpty, pending: pending.map((migration) => migration.name) };
  });

/** Applies the migrations that the database lacks, all or none. Returns their names. */
export const migratePostgres = (url: string, folder = migrationsFolder('postgres')): Promise<string[]> =>
  withClient(url, async (client, database) => {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    const { isEmpty, pending } = await survey(client, database, folder);
    if (isEmpty) await client.query(createHistory('TIMESTAMPTZ'));
    for (const { name, sql, checksum } of pending) {
      await client.query(sql).catch((error) => Promise.reject(failedMigration(database, name, error)));
      await client.query(
        `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, current_timestamp, 1)`,
        [randomUUID(), checksum, name],
      );
    }
    await client.query('COMMIT');
    return pending.map(({ name }) => name);
  });

export async function openPostgres(
  url: string,
  transactionOptions: { maxWait: number; timeout: number },
): Promise<Database> {
  await migratePostgres(url);
  // Without a limit, a query on a connection that died silently would block its channel's queue for good.
  const adapter = new PrismaPg({ ...configOf(url), query_timeout: QUERY_WAIT_MS });
  // The two clients have the same models. The cast hides any other difference, so the storage tests run on both.
  return new PrismaClient({ adapter, transactionOptions }) as unknown as Database;
}
