export type DatabaseProblem =
  | 'unsupported-url'
  | 'unreachable'
  | 'unwritable'
  | 'missing'
  | 'occupied'
  | 'older'
  | 'locked'
  | 'not-a-database'
  | 'damaged'
  | 'foreign'
  | 'newer'
  | 'changed-migration'
  | 'failed-migration';

/** The database cannot be used. The message is one line for whoever runs the bot: the cause, and what to do. */
export class DatabaseError extends Error {
  override readonly name = 'DatabaseError';
  readonly problem: DatabaseProblem;

  constructor(problem: DatabaseProblem, message: string, cause?: unknown) {
    super(message.replace(/\s*[\r\n]\s*/g, ' '), { cause });
    this.problem = problem;
  }
}

const WHY_UNWRITABLE: Readonly<Record<string, string>> = {
  EACCES: 'no permission',
  EPERM: 'no permission',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  ENOTDIR: 'a file is where a folder should be',
  ENOENT: 'its folder cannot be made',
  ENAMETOOLONG: 'the name is too long',
  ELOOP: 'a link leads back to itself',
  SQLITE_READONLY: 'it is read-only',
  SQLITE_CANTOPEN: 'it cannot be opened',
  SQLITE_FULL: 'the disk is full',
  SQLITE_IOERR: 'the disk reports an error',
};

export function unwritable(path: string, why: string, cause?: unknown): DatabaseError {
  const advice = 'Mend that, or set DATABASE_URL to a file in a folder that the bot may write to.';
  return new DatabaseError('unwritable', `Cannot write the database ${path}: ${why}. ${advice}`, cause);
}

/** The code of a file system or SQLite error, without SQLite's extended part: SQLITE_IOERR_WRITE is SQLITE_IOERR. */
export function errorCode(error: unknown): string {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return code.split('_', 2).join('_');
}

/** Explains an error that comes from the state of the file or the disk. Null for any other. */
export function explainFileError(path: string, error: unknown): DatabaseError | null {
  const code = errorCode(error);
  const why = WHY_UNWRITABLE[code];
  if (why) return unwritable(path, why, error);
  switch (code) {
    case 'SQLITE_NOTADB':
      return new DatabaseError(
        'not-a-database',
        `${path} is not a SQLite database. Move it away, or set DATABASE_URL to another file.`,
        error,
      );
    case 'SQLITE_CORRUPT':
      return new DatabaseError(
        'damaged',
        `The database ${path} is damaged. Restore a backup, or move it away to start afresh.`,
        error,
      );
    case 'SQLITE_BUSY':
      return new DatabaseError(
        'locked',
        `Another program has locked the database ${path}. Close that program and start again.`,
        error,
      );
    default:
      return null;
  }
}

/** The write failed, so the request had no effect. */
export class NotSaved extends Error {}

/** The database went away as it was told to commit, so the write may stand or not. */
export class Unconfirmed extends Error {}

/** For `catch`. */
export const notSaved = (cause: unknown): Promise<never> =>
  Promise.reject(new NotSaved('A change could not be written', { cause }));

/** Prisma's code for a row whose id is taken. */
export const ALREADY_THERE = 'P2002';
