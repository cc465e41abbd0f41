import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { binOf, ROOT, runStep } from './project.mjs';

const SCHEMA = 'prisma/sqlite/schema.prisma';
const STAMP = 'src/generated/stamp';
const INPUTS = [SCHEMA, 'node_modules/prisma/package.json', 'scripts/generate.mjs'];

/**
 * Whether the Prisma client was generated from today's schema, by today's Prisma.
 * @param {string} [root]
 * @returns {boolean}
 */
export function isGenerated(root = ROOT) {
  const present = [STAMP, 'src/generated/sqlite/client.ts'].every((path) => existsSync(join(root, path)));
  return present && readFileSync(join(root, STAMP), 'utf8') === hashOfInputs(root);
}

/** @returns {void} */
export function generate() {
  console.error('Generating the database client…');
  const hash = hashOfInputs(ROOT);
  rmSync(join(ROOT, STAMP), { force: true });
  // Prisma downloads its schema engine before any command unless it is given one, and `generate` never runs it.
  // The placeholder is for this command only: with it, `migrate` and `db push` would report success and do nothing.
  const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };
  const args = [binOf('prisma'), 'generate', '--no-hints', '--schema', SCHEMA];
  runStep(process.execPath, args, `Could not generate the database client from ${SCHEMA}.`, { env });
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
