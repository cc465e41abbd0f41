import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { openDatabase } from '../../src/store/database.js';
import { DatabaseError } from '../../src/store/errors.js';
import { scratchFolder } from '../scratch-folder.js';

async function refusal(url: string) {
  const error = await openDatabase(url).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(DatabaseError);
  return `${error.problem}: ${error.message}`;
}

test('creates the folder and a migrated, durable database that is there after a restart', async () => {
  const path = join(scratchFolder(), 'Zoë’s games #1', '100%', 'pandemic.db');
  const first = await openDatabase(`file:${path}`);
  await first.$executeRaw`CREATE TABLE note AS SELECT 'kept' AS text`;
  await first.$disconnect();
  expect(existsSync(path)).toBe(true);

  const second = await openDatabase(path);
  expect(await second.$queryRaw`SELECT text FROM note`).toEqual([{ text: 'kept' }]);
  expect(await second.$queryRaw`SELECT id FROM _prisma_migrations`).not.toEqual([]);
  expect(await second.$queryRaw`SELECT * FROM pragma_foreign_keys, pragma_synchronous`).toEqual([
    { foreign_keys: 1, synchronous: 2 },
  ]);
  await second.$disconnect();
});

test('says why a path cannot be written', async () => {
  const folder = scratchFolder({ file: '' });
  expect(await refusal(folder)).toMatch(/^unwritable: .*it is a folder.*DATABASE_URL/);
  expect(await refusal(join(folder, 'file', 'a.db'))).toMatch(/^unwritable: .*a file is where a folder should be/);
});

test.runIf(process.platform === 'linux')('gives up on a folder that cannot be made', async () => {
  expect(await refusal('/proc/games/a.db')).toMatch(/^unwritable: /);
});

test.skipIf(process.getuid?.() === 0)('refuses a read-only file', async () => {
  const path = join(scratchFolder({ 'a.db': '' }), 'a.db');
  chmodSync(path, 0o444);
  expect(await refusal(path)).toMatch(/^unwritable: .*no permission/);
});

test('leaves a file that is not a database as it was', async () => {
  const notes = 'Meet in Atlanta.\n'.repeat(50);
  const path = join(scratchFolder({ notes }), 'notes');
  expect(await refusal(path)).toMatch(/^not-a-database: .*notes is not a SQLite database\. Move it away/);
  expect(readFileSync(path, 'utf8')).toBe(notes);
});

test('leaves another program’s database as it was, and knows a cut-off one', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'other.db');
  new Sqlite(path).exec('CREATE TABLE recipe (name)');
  const before = readFileSync(path);
  expect(await refusal(path)).toMatch(/^foreign: /);
  expect(readFileSync(path).equals(before)).toBe(true);

  writeFileSync(join(folder, 'cut.db'), before.subarray(0, 1000));
  expect(await refusal(join(folder, 'cut.db'))).toMatch(/^damaged: .*Restore a backup/);
});
