import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** A step failed for a reason that one line explains. */
export class StepFailure extends Error {}

/**
 * @param {string} path
 * @returns {unknown}
 */
export function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

/**
 * The script behind an installed package's command. Running it with Node avoids the shims that differ on Windows.
 * @param {string} name
 * @param {string} [command]
 * @returns {string}
 */
export function binOf(name, command = name) {
  const folder = join(ROOT, 'node_modules', name);
  const { bin } = /** @type {{ bin: Record<string, string> }} */ (readJson(join(folder, 'package.json')));
  return join(folder, String(bin[command]));
}

/**
 * Runs one step of the set-up. Its output goes to stderr, since stdout belongs to the program that runs afterwards.
 * @param {string} command
 * @param {string[]} args
 * @param {string} failure What to say if it fails.
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function runStep(command, args, failure, options = {}) {
  const { status } = spawnSync(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) throw new StepFailure(failure);
}
