import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { migrate } from '../../src/store/migrate.js';
import { scratchFolder, writeFiles } from '../scratch-folder.js';

const FIRST = `CREATE TABLE city (id INTEGER PRIMARY KEY);
CREATE TABLE cube (city INTEGER REFERENCES city (id) ON DELETE CASCADE);
INSERT INTO city VALUES (1);
INSERT INTO cube VALUES (1);
`;

function project() {
  const folder = scratchFolder({ '1_first/migration.sql': FIRST });
  const path = join(scratchFolder(), 'test.db');
  const column = (sql: string) => {
    const db = new Sqlite(path);
    const rows = db.prepare(sql).raw().all().flat();
    db.close();
    return rows;
  };
  const write = (name: string, sql: string) => writeFiles(folder, { [`${name}/migration.sql`]: sql });
  return { folder, path, column, write, run: () => migrate(path, folder) };
}

test('applies each migration once, in order, and turns on the write-ahead log', async () => {
  const { run, write, column } = project();
  write('2_second', 'INSERT INTO city VALUES (2);');
  expect(await run()).toEqual(['1_first', '2_second']);
  expect(await run()).toEqual([]);
  write('3_third', 'INSERT INTO city VALUES (3);');
  expect(await run()).toEqual(['3_third']);
  expect(column('SELECT id FROM city')).toEqual([1, 2, 3]);
  expect(column('PRAGMA journal_mode')).toEqual(['wal']);
});

test('keeps the rows that refer to a table which is rebuilt as Prisma does it', async () => {
  const { run, write, column } = project();
  await run();
  write(
    '2_rebuild',
    `PRAGMA defer_foreign_keys=ON; PRAGMA foreign_keys=OFF;
     CREATE TABLE new_city (id INTEGER PRIMARY KEY, panic INTEGER NOT NULL DEFAULT 0);
     INSERT INTO new_city (id) SELECT id FROM city;
     DROP TABLE city;
     ALTER TABLE new_city RENAME TO city;
     PRAGMA foreign_keys=ON; PRAGMA defer_foreign_keys=OFF;`,
  );
  expect(await run()).toEqual(['2_rebuild']);
  expect(column('SELECT city FROM cube')).toEqual([1]);
});

test.each([
  ['DELETE FROM cube; DROP TABLE nowhere;', /3_broken failed \(no such table: nowhere\)/],
  ['DELETE FROM city;', /3_broken failed \(it breaks a foreign key\)/],
])('undoes the whole upgrade when a migration is %s', async (sql, message) => {
  const { run, write, column } = project();
  await run();
  write('2_good', 'INSERT INTO city VALUES (2);');
  write('3_broken', sql);
  await expect(run()).rejects.toMatchObject({ problem: 'failed-migration', message: expect.stringMatching(message) });
  expect(column('SELECT id FROM city UNION ALL SELECT city FROM cube')).toEqual([1, 1]);
  write('3_broken', 'SELECT 1;');
  expect(await run()).toEqual(['2_good', '3_broken']);
});

test('refuses a newer database before applying anything', async () => {
  const { run, write, column, folder } = project();
  write('3_future', 'SELECT 1;');
  await run();
  rmSync(join(folder, '3_future'), { recursive: true });
  write('2_other', 'DELETE FROM cube;');
  await expect(run()).rejects.toMatchObject({ problem: 'newer', message: expect.stringContaining('Update the bot') });
  expect(column('SELECT city FROM cube')).toEqual([1]);
});

test('refuses an edited migration', async () => {
  const { run, write } = project();
  await run();
  write('1_first', `${FIRST}DELETE FROM cube;`);
  await expect(run()).rejects.toMatchObject({ problem: 'changed-migration' });
});

test('bots that start together apply a migration once', async () => {
  const { folder, path, column } = project();
  // Each waits until all are loaded, so that they really do meet.
  const script = `
    import { readdirSync, writeFileSync } from 'node:fs';
    import { migrate } from './src/store/migrate.ts';
    const [path, folder, gate] = process.argv.slice(1);
    writeFileSync(gate + '/' + process.pid, '');
    for (const end = Date.now() + 30000; readdirSync(gate).length < 3 && Date.now() < end; ) await new Promise((go) => setTimeout(go, 1));
    process.stdout.write((await migrate(path, folder)).join());`;
  const args = ['--import', 'tsx', '--input-type=module', '-e', script, path, folder, scratchFolder()];
  const runs = await Promise.all([1, 2, 3].map(() => promisify(execFile)(process.execPath, args)));
  expect(runs.map(({ stdout }) => stdout).sort()).toEqual(['', '', '1_first']);
  expect(column('SELECT city FROM cube')).toEqual([1]);
});
