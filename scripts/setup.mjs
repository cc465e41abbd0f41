// Installs the dependencies and generates the database client, unless they are up to date.
// Whatever it prints goes to stderr, since stdout belongs to the program that runs afterwards.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { forPostgres } from './postgres-schema.mjs';

const SCHEMA = 'prisma/sqlite/schema.prisma';
const POSTGRES_SCHEMA = 'src/generated/postgres.prisma';
const STAMP = 'src/generated/stamp';

/** @type {(path: string) => string} */
export const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');

/** @type {(path: string) => Record<string, { version?: string, optional?: boolean }>} */
const packagesIn = (path) => JSON.parse(read(path) || '{}').packages ?? {};

/** @type {(command: string, env?: NodeJS.ProcessEnv) => void} */
export function run(command, env) {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env: { ...process.env, ...env } });
  if (status !== 0) process.exit(1);
}

// npm writes this record last, so an interrupted install has none.
const installed = packagesIn('node_modules/.package-lock.json');
const locked = Object.entries(packagesIn('package-lock.json'));
if (locked.some(([path, { version, optional }]) => path && !optional && installed[path]?.version !== version)) {
  console.error('Installing the dependencies…');
  // No dependency needs its install script. `npm run -s` hands its silence down, which would hide why this failed.
  run('npm ci --ignore-scripts --include=dev --include=optional --no-audit --no-fund --loglevel=error');
}

const stamp = read(SCHEMA) + read('node_modules/prisma/package.json');
if (read(STAMP) !== stamp) {
  console.error('Generating the database client…');
  mkdirSync('src/generated', { recursive: true });
  writeFileSync(STAMP, '');
  writeFileSync(POSTGRES_SCHEMA, forPostgres(read(SCHEMA)));
  // Prisma downloads its schema engine before any command unless it is given one, and `generate` never runs it.
  // The placeholder is for this command only: with it, `migrate` and `db push` would report success and do nothing.
  const env = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };
  for (const schema of [SCHEMA, POSTGRES_SCHEMA]) {
    run(`node node_modules/prisma/build/index.js generate --no-hints --schema ${schema}`, env);
  }
  writeFileSync(STAMP, stamp);
}
