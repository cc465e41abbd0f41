import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { binOf, ROOT, runStep } from './project.mjs';

const SCHEMA = 'prisma/sqlite/schema.prisma';
const POSTGRES_SCHEMA = 'src/generated/postgres.prisma';
const CLIENTS = ['src/generated/sqlite/client.ts', 'src/generated/postgres/client.ts'];
const STAMP = 'src/generated/stamp';
const INPUTS = [SCHEMA, 'node_modules/prisma/package.json', 'scripts/generate.mjs'];

/**
 * Whether the Prisma client was generated from today's schema, by today's Prisma.
 * @param {string} [root]
 * @returns {boolean}
 */
export function isGenerated(root = ROOT) {
  const present = [STAMP, ...CLIENTS].every((path) => existsSync(join(root, path)));
  return present && readFileSync(join(root, STAMP), 'utf8') === hashOfInputs(root);
}

/**
 * The same models, for PostgreSQL.
 * @param {string} sqliteSchema
 * @returns {string}
 */
export function forPostgres(sqliteSchema) {
  return sqliteSchema.replace('"sqlite"', '"postgresql"').replace('generated/sqlite', 'generated/postgres');
}

/** @returns {void} */
export function generate() {
  console.error('Generating the database client…');
  const hash = hashOfInputs(ROOT);
  rmSync(join(ROOT, STAMP), { force: true });
  mkdirSync(join(ROOT, 'src/generated'), { recursive: true });
  writeFileSync(join(ROOT, POSTGRES_SCHEMA), forPostgres(readFileSync(join(ROOT, SCHEMA), 'utf8')));
  // Prisma downloads its schema engine before any command unless it is given one, and `generate` never runs it.
  // The placeholder is for this command only: with it, `migrate` and `db push` would report success and do nothing.
  const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };
  for (const schema of [SCHEMA, POSTGRES_SCHEMA]) {
    const args = [binOf('prisma'), 'generate', '--no-hints', '--schema', schema];
    runStep(process.execPath, args, `Could not generate the database client from ${schema}.`, { env });
  }
  writeFileSync(join(ROOT, STAMP), hash);
}

/**
 * @param {string} root
 * @returns {string}
 */
function hashOfInputs(root) {
  const hash = createHash('sha256');
  for (const path of INPUTS) hash.update(readFileSync(join(root, path)));
  return hash.digest('hex');
}
