// A backup is a SQLite file, whichever kind of database it came from. So the migrations bring an old one up to date.
import { chmodSync, closeSync, existsSync, fsyncSync, mkdtempSync, openSync, renameSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { openPool } from '../threads/index.js';
import type * as worker from './backup-worker.js';
import type { Copied } from './copy.js';
import { inspectDatabase, inspectSqlite } from './database.js';
import { isPostgres, sqlitePath } from './database-url.js';
import { DatabaseError, type DatabaseProblem } from './errors.js';
import { snapshot } from './migrate.js';

type Jobs = typeof worker;

const WHY_UNFIT: Partial<Record<DatabaseProblem, string>> = {
  'not-a-database': 'it is not a backup of this bot',
  foreign: 'it is not a backup of this bot',
  damaged: 'it is damaged or cut short',
  newer: 'a newer version of the bot wrote it, so update the bot first',
  unwritable: 'it cannot be read',
};

async function inScratchFolder<T>(parent: string, use: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(parent, '.pandemic-backup-'));
  // A virus scanner may hold a file. That changes nothing about how the work went.
  const warn = (): void => console.error(`Delete ${folder}, which is left over and may hold a copy of the games.`);
  return use(folder).finally(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(warn));
}

/** Once this settles, the thread has ended and its files are closed. */
async function onThread<Name extends keyof Jobs>(
  name: Name,
  job: Parameters<Jobs[Name]>[0],
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  const pool = openPool('backup-worker', import.meta.url, 1);
  try {
    return await pool.run(job, { name });
  } catch (error) {
    const fault = error as worker.Fault;
    throw 'problem' in fault ? new DatabaseError(fault.problem, fault.message) : fault;
  } finally {
    await pool.destroy();
  }
}

/** Writes the database as it is at one moment to a new file, which appears whole or not at all. */
export async function backUp(url: string, file: string): Promise<void> {
  const path = resolve(file);
  if (existsSync(path)) throw new DatabaseError('occupied', `${path} is there already. Name a new file.`);
  const { name, isEmpty, pending } = await inspectDatabase(url);
  if (isEmpty) throw new DatabaseError('missing', `There is nothing to back up at ${name}. Check DATABASE_URL.`);
  if (isPostgres(url) && pending.length > 0) {
    throw new DatabaseError('older', `${name} belongs to an older version of the bot. Back it up with that version.`);
  }
  await inScratchFolder(dirname(path), async (folder) => {
    const draft = join(folder, 'backup.db');
    if (isPostgres(url)) await onThread('download', { url, scratch: join(folder, 'downloaded.db'), draft });
    else snapshot(sqlitePath(url), draft);
    chmodSync(draft, 0o600);
    const handle = openSync(draft, 'r+');
    fsyncSync(handle);
    closeSync(handle);
    renameSync(draft, path);
  });
}

/** Loads a backup into a database that holds no games or people, all or nothing. The file stays as it is. */
export async function restore(url: string, file: string): Promise<Copied> {
  const path = resolve(file);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new DatabaseError('missing', `There is no file ${path}.`);
  refuseUnlessBackup(path);
  const { name } = await inspectDatabase(url);
  return inScratchFolder(tmpdir(), async (folder) => {
    const copy = join(folder, 'backup.db');
    snapshot(path, copy);
    return onThread('load', { url, name, copy });
  });
}

/** Opening's own messages would advise changing DATABASE_URL, which is not at fault. */
function refuseUnlessBackup(path: string): void {
  const refusal = (why: string): DatabaseError =>
    new DatabaseError('not-a-database', `Cannot restore ${path}: ${why}.`);
  let isEmpty: boolean;
  try {
    ({ isEmpty } = inspectSqlite(path));
  } catch (error) {
    if (!(error instanceof DatabaseError)) throw error;
    const why = WHY_UNFIT[error.problem];
    throw why ? refusal(why) : error;
  }
  if (isEmpty) throw refusal('it is empty');
}
