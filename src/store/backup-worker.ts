// The part of a backup or a restore that opens scratch files. libsql keeps a closed file open until it is garbage
// collected, and Windows deletes no open file, so this runs on a thread that has ended by the time they are deleted.
import { type Copied, copyRows, countRows } from './copy.js';
import { type Database, openDatabase, openSqlite } from './database.js';
import { DatabaseError, type DatabaseProblem } from './errors.js';
import { snapshot } from './migrate.js';

const A_DAY = { timeout: 24 * 60 * 60_000 };

/** An error loses its class and its fields on the way to another thread. Any other message may quote rows. */
export type Fault = { problem: DatabaseProblem; message: string } | { name: string; code: string | undefined };

function sendFault(error: NodeJS.ErrnoException): never {
  const { name, code, message } = error;
  throw (error instanceof DatabaseError ? { problem: error.problem, message } : { name, code }) satisfies Fault;
}

async function using<T>(opening: Promise<Database>, use: (db: Database) => Promise<T>): Promise<T> {
  const db = await opening;
  return use(db).finally(() => db.$disconnect());
}

/** Copies a PostgreSQL database, as it is at one moment, to the SQLite file `draft`, by way of the file `scratch`. */
export const download = ({ url, scratch, draft }: Record<'url' | 'scratch' | 'draft', string>): Promise<void> =>
  using(openDatabase(url), (source) =>
    using(openSqlite(scratch), (target) =>
      source.$transaction(async (from) => {
        await from.$executeRaw`SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY`;
        await target.$transaction((to) => copyRows(from, to), A_DAY);
      }, A_DAY),
    ),
  )
    .then(() => snapshot(scratch, draft))
    .catch(sendFault);

/** Migrates the SQLite file `copy`, and loads it into the database at `url`, which people know as `name`. */
export const load = ({ url, name, copy }: Record<'url' | 'name' | 'copy', string>): Promise<Copied> =>
  using(openSqlite(copy), (source) =>
    using(openDatabase(url), (target) =>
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
      }, A_DAY),
    ),
  ).catch(sendFault);
