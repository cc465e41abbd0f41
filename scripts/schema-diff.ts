// Prisma's schema engine in its WebAssembly build, which needs no download. Its API is undocumented: keep it pinned.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type { SchemaEngine } from '@prisma/schema-engine-wasm';
import { readMigrations } from '../src/store/migrate.js';

const BINDINGS = '@prisma/schema-engine-wasm/schema_engine_bg';

/** The SQL that a folder's migrations lack to match its schema.prisma, or null if they match. */
export async function missingSql(folder: string): Promise<string | null> {
  const content = readFileSync(join(folder, 'schema.prisma'), 'utf8');
  const files = [{ path: 'schema.prisma', content }];

  // The engine's own diff from a migrations folder gives false results, so it is shown a migrated database instead.
  const factory = new PrismaLibSql({ url: ':memory:' });
  const scratch = await factory.connect();
  factory.connect = async () => scratch;
  try {
    for (const { sql } of readMigrations(join(folder, 'migrations'))) await scratch.executeScript(sql);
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
  } finally {
    await scratch.dispose();
  }
}

/** Writes what is missing as the next migration, and returns its path. Null if nothing is missing. */
export async function writeMigration(folder: string, name: string): Promise<string | null> {
  const sql = await missingSql(folder);
  if (sql === null) return null;
  // Numbers keep their order whatever the author's clock says.
  const last = readMigrations(join(folder, 'migrations')).at(-1);
  const number = String(Number.parseInt(last?.name ?? '0', 10) + 1).padStart(4, '0');
  const target = join(folder, 'migrations', `${number}_${name}`);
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
