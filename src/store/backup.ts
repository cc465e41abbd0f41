// A backup is a SQLite file, whichever kind of database it came from. So the migrations bring an old one up to date.
import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { type Copied, copyRows, countRows } from './copy.js';
import { type Database, inspectDatabase, inspectSqlite, isPostgres, openDatabase, sqlitePath } from './database.js';
import { DatabaseError, type DatabaseProblem } from './errors.js';
import { withSqlite } from './migrate.js';

const A_DAY = { timeout: 24 * 60 * 60_000 };

const WHY_UNFIT: Partial<Record<DatabaseProblem, string>> = {
  'not-a-database': 'it is not a backup of this bot',
  foreign: 'it is not a backup of this bot',
  damaged: 'it is damaged or cut short',
  newer: 'a newer version of the bot wrote it, so update the bot first',
  unwritable: 'it cannot be read',
};

async function using<T>(url: string, use: (db: Database) => Promise<T>): Promise<T> {
  const db = await openDatabase(url);
  return use(db).finally(() => db.$disconnect());
}

async function inScratchFolder<T>(parent: string, use: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(parent, '.pandemic-backup-'));
  return use(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}

/** One consistent file with no journal beside it. It only reads the source, so writers go on. */
function snapshot(source: string, target: string): void {
  withSqlite(source, (db) => db.prepare('VACUUM INTO ?').run([target]));
}

async function download(url: string, path: string): Promise<void> {
  await using(url, (source) =>
    using(path, (target) =>
      source.$transaction(async (from) => {
        await from.$executeRaw`SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY`;
        await target.$transaction((to) => copyRows(from, to), A_DAY);
      }, A_DAY),
    ),
  );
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
    const [downloaded, draft] = [join(folder, 'downloaded.db'), join(folder, 'backup.db')];
    if (isPostgres(url)) await download(url, downloaded);
    snapshot(isPostgres(url) ? downloaded : sqlitePath(url), draft);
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
    const load = (source: Database, target: Database): Promise<Copied> =>
      target.$transaction(async (to) => {
        const { tables, people } = await countRows(to);
        if (tables + people > 0) {
          throw new DatabaseError(
            'occupied',
            `${name} is in use, and nothing was changed. Set DATABASE_URL to a new file or an empty database.`,
          );
        }
        await copyRows(source, to);
        return countRows(to);
      }, A_DAY);
    return using(copy, (source) => using(url, (target) => load(source, target)));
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
