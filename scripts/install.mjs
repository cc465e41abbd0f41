import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT, readJson, runStep } from './project.mjs';

/**
 * @typedef {{ version?: string, optional?: boolean, os?: string[], cpu?: string[] }} LockedPackage
 * @typedef {{ packages: Record<string, LockedPackage> }} LockFile
 */

/**
 * Whether node_modules holds what the lock file asks for, whoever installed it.
 * @param {string} [root]
 * @returns {boolean}
 */
export function isInstalled(root = ROOT) {
  // npm writes this record last, so an interrupted install has none.
  const record = join(root, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = /** @type {LockFile} */ (readJson(record)).packages;
  const locked = /** @type {LockFile} */ (readJson(join(root, 'package-lock.json'))).packages;
  return Object.entries(locked).every(([path, { version, optional, os, cpu }]) => {
    if (path === '') return true;
    if (!installed[path]) return optional === true;
    // A folder copied from another kind of machine has the right versions and the wrong binaries.
    const runsHere = allows(os, process.platform) && allows(cpu, process.arch);
    return runsHere && installed[path].version === version && existsSync(join(root, path, 'package.json'));
  });
}

/**
 * @param {string[] | undefined} list An `os` or `cpu` field: the names allowed, or with "!" the names ruled out.
 * @param {string} name
 * @returns {boolean}
 */
function allows(list, name) {
  return !list || list.includes(name) || list.every((entry) => entry.startsWith('!') && entry !== `!${name}`);
}

/** @returns {void} */
export function install() {
  console.error('Installing the dependencies…');
  // No dependency needs its install script, and ours would build dist/, which a checkout does not use.
  const args = ['ci', '--ignore-scripts', '--include=dev', '--include=optional', '--no-audit', '--no-fund'];
  // `npm run -s` hands its silence down, which would hide why an install failed.
  args.push('--loglevel=error');
  const failure = 'Could not install the dependencies. Mend what npm reports above, and try again.';
  const npm = process.env.npm_execpath ?? '';
  if (basename(npm) === 'npm-cli.js') runStep(process.execPath, [npm, ...args], failure);
  else runStep(`npm ${args.join(' ')}`, [], failure, { shell: true });
}
