import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { generate, isGenerated } from './generate.mjs';
import { install, isInstalled } from './install.mjs';
import { ROOT, StepFailure } from './project.mjs';

const LOCK = join(ROOT, '.setup.lock');

/** A lock this old is a leftover, even if some other process now has its owner's id. */
const LONGEST_SETUP_MS = 10 * 60_000;

/**
 * Installs and generates whatever is missing or out of date.
 * @returns {Promise<void>}
 */
export async function setUp() {
  if (isInstalled() && isGenerated()) return;
  // Two commands started together on a fresh clone would delete each other's files.
  if (!takeLock()) {
    console.error('Waiting for another command to finish setting up (if none is running, delete .setup.lock)…');
    while (!takeLock()) await sleep(200);
  }
  try {
    if (!isInstalled()) install();
    if (!isGenerated()) generate();
  } finally {
    rmSync(LOCK, { force: true });
  }
}

/** @returns {boolean} */
function takeLock() {
  try {
    if (isAbandoned()) rmSync(LOCK, { force: true });
    writeFileSync(LOCK, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === 'EEXIST') return false;
    throw new StepFailure(`Cannot set up in ${ROOT} (${code}). Use a copy in a folder that you may write to.`);
  }
}

/** @returns {boolean} */
function isAbandoned() {
  try {
    const owner = Number(readFileSync(LOCK, 'utf8'));
    if (owner === process.pid || Date.now() - statSync(LOCK).mtimeMs > LONGEST_SETUP_MS) return true;
    // Signal 0 only asks whether the process exists.
    if (owner > 0) process.kill(owner, 0);
    return false;
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'ESRCH';
  }
}
