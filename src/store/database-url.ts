// No message here quotes the URL, or a part of it: whatever was meant, it may hold a password.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DatabaseError } from './errors.js';

const refusal = (fault: string): DatabaseError =>
  new DatabaseError(
    'unsupported-url',
    `DATABASE_URL ${fault}. Set it to something like postgres://user:password@host/database or file:./data/pandemic.db.`,
  );

const VARIABLE = 'holds a variable or a placeholder, which nothing fills in';

/** What gets pasted in place of a file's name, the likeliest cause first. */
const NOT_A_PATH: readonly (readonly [RegExp, string])[] = [
  [/DATABASE_URL\s*[=:]/i, 'has its own name in its value'],
  [/\$[{(]|\{\{|(?:^|[/\\])(?:\$\w|%\w+%)|<.*>/, VARIABLE],
  [/^sqlite3?:/i, 'must start with file: to name a SQLite file'],
  [/^(?!postgres)[a-z][\w+.-]+:\/\//i, 'is for another kind of database, and only SQLite and PostgreSQL are supported'],
  [/postgres(?:ql)?:\/\//i, 'has something in front of postgres://'],
  [/\?/, 'has options after a "?", which a SQLite file does not take'],
  [/[=;]/, 'is a list of settings, not a URL'],
  [/^['`“‘]|["|\p{Cc}]|(?<!^[a-z]):/iu, 'is neither a PostgreSQL URL nor the name of a file'],
];

const SQLITE_NAME = /^[^@]+\.(?:db3?|sqlite3?)$/i;
const STARTS_AS_A_PATH = /^(?:~|\.{0,2}|[a-z]:)[/\\]/i;

export const isPostgres = (url: string): boolean => /^postgres(ql)?:/i.test(url);

function pathOfFileUrl(url: string): string {
  try {
    if (!/[?#]|\$\{|:\/\/.*:\/\//.test(url)) return fileURLToPath(url);
  } catch {}
  throw refusal('is not a valid file URL');
}

/** The absolute path that `file:PATH`, a `file:///` URL or a bare path names. A relative one follows the working folder. */
export function sqlitePath(url: string): string {
  if (/^file:\/\//i.test(url)) return pathOfFileUrl(url);
  const typed = url.replace(/^file:/i, '');
  if (typed.trim() === '' || typed === ':memory:') throw refusal('names no file to keep the games in');
  const path = resolve(typed.replace(/^~(?=[/\\])/, () => homedir()));
  const [isNamedAsOne, isThere] = [SQLITE_NAME.test(typed), existsSync(path)];
  // It may hold games, whatever odd characters its folders have in their names.
  if (isNamedAsOne && isThere) return path;
  const fault = NOT_A_PATH.find(([pattern]) => pattern.test(typed))?.[1];
  if (fault) throw refusal(fault);
  // A bare word, such as "localhost" or a password, is more likely a mistake than the name of a new file.
  if (typed === url && !isNamedAsOne && !isThere && !STARTS_AS_A_PATH.test(typed)) {
    throw refusal('is neither a PostgreSQL URL nor a file that is there (for a new one, put file: in front)');
  }
  return path;
}

/** The URL without the user, the password and the options, which may hold a password too. */
export function postgresName(url: string): string {
  // The driver also takes a user with no host, for a Unix socket.
  const text = url.replace(/\/\/[^/]*@\//, '///');
  const parsed = /^\w+:\/\//.test(text) && URL.canParse(text) ? new URL(text) : null;
  if (parsed?.searchParams.getAll('schema').some((schema) => schema !== 'public')) {
    throw refusal('names a schema, but the bot needs the public one of a database of its own');
  }
  if (/:\/\/.*postgres(?:ql)?:\/\//i.test(url)) throw refusal('holds two URLs');
  if (/\$(?:\{|%7B)/.test(`${parsed?.host}${parsed?.pathname}`)) throw refusal(VARIABLE);
  // An "@" further on means that a password was cut in two, and that its first part is taken for the host.
  const isCut = parsed && (parsed.pathname === '' ? /@/ : /^[^=]*@/).test(parsed.search);
  // Only what can be a host and a database is shown, so that "host/games;password=…" is not.
  const isPlain = parsed && /^[\w.%:[\]-]*$/.test(parsed.host) && /^\/?[^/@=;&:]*$/.test(parsed.pathname);
  // Such as the rest of a psql command line.
  const hasMoreWords = /^[^?]*\s[^@?]*(?:\?|$)/.test(url);
  if (!isPlain || isCut || hasMoreWords || parsed.hash) {
    throw refusal(
      'is not a valid URL (options come after a "?"; in a password, write / as %2F, ? as %3F and # as %23)',
    );
  }
  return `postgres://${parsed.host}${parsed.pathname}`;
}
