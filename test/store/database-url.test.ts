// biome-ignore-all lint/suspicious/noTemplateCurlyInString: people paste such variables
import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { openDatabase } from '../../src/store/database.js';
import { postgresName, sqlitePath } from '../../src/store/database-url.js';
import { backUp, inspectDatabase } from '../../src/store/index.js';
import { scratchFolder } from '../scratch-folder.js';
import { scratchFile } from './scratch.js';

test.each([
  ['file:./data/a.db', 'data/a.db'],
  ['FILE:games', 'games'],
  ['data/a.db', 'data/a.db'],
  ['Zoë’s games #1 (100%).sqlite3', 'Zoë’s games #1 (100%).sqlite3'],
  ['./games', 'games'],
  ['/home/ann@corp/games', '/home/ann@corp/games'],
  ['C:\\games\\a.db', 'C:\\games\\a.db'],
  ['file:C:/games/a.db', 'C:/games/a.db'],
  ['~/a.db', join(homedir(), 'a.db')],
  [pathToFileURL('my games/a=b;${c}?#ë.db').href, 'my games/a=b;${c}?#ë.db'],
  // Any name will do for a file that is there.
  ['README.md', 'README.md'],
])('%s names a file', (url, path) => {
  expect(sqlitePath(url)).toBe(resolve(path));
});

test.each([
  ['postgres://bot:secret@db.invalid/games', 'postgres://db.invalid/games'],
  ['postgresql://bot:p@secret${x}@[::1]:5433/my-games_2?sslmode=require', 'postgres://[::1]:5433/my-games_2'],
  ['postgres://db.invalid/games?user=bot@corp&password=secret&schema=public', 'postgres://db.invalid/games'],
  ['postgres://bot:secret@/games?host=/run/postgresql', 'postgres:///games'],
  ['postgres://bot:secret@%2Frun%2Fpostgresql/games', 'postgres://%2Frun%2Fpostgresql/games'],
  ['postgres://bot:my secret@db.invalid/games?options=-c jit=off', 'postgres://db.invalid/games'],
  ['postgres://bot:secret@db.invalid', 'postgres://db.invalid'],
])('%s is shown as %s', (url, name) => {
  expect(postgresName(url)).toBe(name);
});

test('a database that is there opens, whatever its folder is called', () => {
  const path = join(scratchFolder({ 'env=prod;2/games.db': '' }), 'env=prod;2', 'games.db');
  expect([sqlitePath(path), sqlitePath(`file:${path}`)]).toEqual([path, path]);
});

const PG = 'postgres://bot:secret@127.0.0.1:1/games';

test.each([
  ['host=db user=bot password=secret dbname=games', 'a list of settings'],
  ['Server=db;Database=games;Password=secret;', 'a list of settings'],
  ['Data Source=games.db;Password=secret', 'a list of settings'],
  ['/run/postgresql password=secret', 'a list of settings'],
  [`psql '${PG}'`, 'something in front of postgres://'],
  [`jdbc:${PG}`, 'something in front of postgres://'],
  [`"${PG}`, 'something in front of postgres://'],
  [`file:${PG}`, 'something in front of postgres://'],
  [`file:./data/pandemic.db${PG}`, 'something in front of postgres://'],
  [`DATABASE_URL=${PG}`, 'its own name'],
  ['DATABASE_URL=file:./secret.db', 'its own name'],
  ['${DB_TYPE}://bot:secret@db/games', 'a variable'],
  ['${{Postgres.secret}}', 'a variable'],
  ['$secret', 'a variable'],
  ['file:$HOME/secret.db', 'a variable'],
  ['%APPDATA%\\secret.db', 'a variable'],
  ['<your secret>', 'a placeholder'],
  ['postgres://bot:secret@${DB_HOST}/games', 'a variable'],
  ['mysql://bot:secret@127.0.0.1/games', 'only SQLite and PostgreSQL'],
  ['sqlite:///secret.db', 'must start with file:'],
  ['postgres://127.0.0.1:1/games --password secret', 'not a valid URL'],
  ['secret://games', 'only SQLite and PostgreSQL'],
  ['secret:hunter2@db/games', 'neither'],
  ['//bot:secret@db/games', 'neither'],
  ['db:5432:games:bot:secret', 'neither'],
  ['secret@db/games.db', 'neither'],
  ['secret', 'put file: in front'],
  ['db.invalid/secret', 'put file: in front'],
  ['file:secret.db?connection_limit=1', 'options after a "?"'],
  ['file:///secret#1.db', 'not a valid file URL'],
  [`file:///games.db${PG}`, 'not a valid file URL'],
  ['file:', 'names no file'],
  [':memory:', 'names no file'],
  ['file::memory:', 'names no file'],
  [`${PG}${PG}`, 'two URLs'],
  [`${PG}?sslmode=require ${PG}`, 'two URLs'],
  ['postgres:bot:secret@127.0.0.1:1/games', 'not a valid URL'],
  ['postgres://bot:secret', 'not a valid URL'],
  ['postgres://127.0.0.1:1/games password=secret', 'not a valid URL'],
  ['postgres://127.0.0.1:1/games;password=secret', 'not a valid URL'],
  ['postgres://127.0.0.1:1/games&password=secret', 'not a valid URL'],
  ['postgres://127.0.0.1;password=secret', 'not a valid URL'],
  ['postgres://127.0.0.1:1?secret=x@db/games', 'not a valid URL'],
])('%s is refused as %s, unquoted, and nothing is made', async (url, cause) => {
  const before = readdirSync('.');
  for (const use of [openDatabase, inspectDatabase, (given) => backUp(given, scratchFile())]) {
    const { problem, message } = await use(url).catch((error) => error);
    expect(problem).toBe('unsupported-url');
    expect(message).toMatch(/^DATABASE_URL .* file:\.\/data\/pandemic\.db\.$/);
    expect(message).toContain(cause);
    expect(message).not.toContain('secret');
  }
  expect(readdirSync('.')).toEqual(before);
});
