// Prisma's schema engine in its WebAssembly build, which needs no download. Its API is undocumented: keep it pinned.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { PrismaPg } from '@prisma/adapter-pg';
import {
  bindMigrationAwareSqlAdapterFactory,
  type SqlMigrationAwareDriverAdapterFactory,
} from '@prisma/driver-adapter-utils';
import type { SchemaEngine } from '@prisma/schema-engine-wasm';
import pg from 'pg';
import { readMigrations } from '../src/store/migrations.js';
import { forPostgres } from './postgres-schema.mjs';

const BINDINGS = '@prisma/schema-engine-wasm/schema_engine_bg';

/** The adapter does not know the catalogue's types "char" and name[], so they are shown to it as text and text[]. */
const AS_TEXT: Readonly<Record<number, number>> = { 18: 25, 1003: 1009 };

/** `postgresUrl` names an empty database to work in. Without it, the SQLite migrations are meant. */
const migrationsIn = (folder: string, postgresUrl?: string): string =>
  join(folder, postgresUrl ? 'postgres' : 'sqlite', 'migrations');

/** The SQL that the migrations under a folder like prisma/ lack to match its schema, or null if they match. */
export function missingSql(folder: string, postgresUrl?: string): Promise<string | null> {
  const schema = readFileSync(join(folder, 'sqlite', 'schema.prisma'), 'utf8');
  // The engine's own diff from a migrations folder gives false results, so it is shown a migrated database instead.
  const scripts = readMigrations(migrationsIn(folder, postgresUrl)).map(({ sql }) => sql);
  return postgresUrl ? diffPostgres(forPostgres(schema), scripts, postgresUrl) : diffSqlite(schema, scripts);
}

async function diffSqlite(schema: string, scripts: readonly string[]): Promise<string | null> {
  const factory = new PrismaLibSql({ url: ':memory:' });
  const scratch = await factory.connect();
  factory.connect = async () => scratch;
  try {
    for (const sql of scripts) await scratch.executeScript(sql);
    return await diff(schema, factory);
  } finally {
    await scratch.dispose();
  }
}

async function diffPostgres(schema: string, scripts: readonly string[], url: string): Promise<string | null> {
  const pool = new pg.Pool({ connectionString: url });
  try {
    for (const sql of scripts) await pool.query(sql);
    const query = pool.query.bind(pool);
    pool.query = (async (config: pg.QueryConfig, values?: unknown[]) => {
      const result = await query(config, values);
      for (const field of result.fields ?? []) field.dataTypeID = AS_TEXT[field.dataTypeID] ?? field.dataTypeID;
      return result;
    }) as typeof pool.query;
    return await diff(schema, new PrismaPg(pool));
  } finally {
    await pool.end();
  }
}

async function diff(content: string, factory: SqlMigrationAwareDriverAdapterFactory): Promise<string | null> {
  const files = [{ path: 'schema.prisma', content }];
  const engine = await (await engineClass).new(
    { datamodels: [['schema.prisma', content]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(factory),
  );
  const { exitCode, stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: '.' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : `${stdout?.trimEnd()}\n`;
}

/** Writes what is missing as the next migration, and returns its path. Null if nothing is missing. */
export async function writeMigration(folder: string, name: string, postgresUrl?: string): Promise<string | null> {
  const sql = await missingSql(folder, postgresUrl);
  if (sql === null) return null;
  const migrations = migrationsIn(folder, postgresUrl);
  // Numbers keep their order whatever the author's clock says.
  const last = readMigrations(migrations).at(-1);
  const number = String(Number.parseInt(last?.name ?? '0', 10) + 1).padStart(4, '0');
  const target = join(migrations, `${number}_${name}`);
  mkdirSync(target);
  const path = join(target, 'migration.sql');
  writeFileSync(path, sql);
  return path;
}

async function loadEngine(): Promise<typeof SchemaEngine> {
  const bindings = await import(BINDINGS);
  const wasm = readFileSync(new URL('schema_engine_bg.wasm', import.meta.resolve(BINDINGS)));
  const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': bindings });
  bindings.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return bindings.SchemaEngine;
}

const engineClass = loadEngine();
