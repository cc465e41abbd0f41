import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { missingSql, writeMigration } from '../../scripts/schema-diff.js';
import { migrate } from '../../src/store/migrate.js';
import { scratchFolder, writeFiles } from '../scratch-folder.js';

const schema = (fields: string) => ({
  'sqlite/schema.prisma': `datasource db {\n provider = "sqlite"\n}\nmodel City {\n id Int @id\n ${fields}\n}\n`,
  'sqlite/migrations/migration_lock.toml': '',
});

test('a changed schema fails the check until its migration is written', async () => {
  const folder = scratchFolder(schema(''));
  expect(await writeMigration(folder, 'init')).toContain('0001_init');
  expect(await missingSql(folder)).toBeNull();

  writeFiles(folder, schema('panic Int @default(0)\n cubes Json?\n seen BigInt?\n at DateTime?\n @@index([panic])'));
  const check = () =>
    spawnSync(process.execPath, ['--import', 'tsx', 'scripts/check-schema.ts', folder], { encoding: 'utf8' });
  expect(check()).toMatchObject({ status: 1, stderr: expect.stringContaining('"panic" INTEGER NOT NULL DEFAULT 0') });

  await writeMigration(folder, 'panic');
  expect(check().status).toBe(0);
  expect(await writeMigration(folder, 'nothing')).toBeNull();
  expect(await migrate(join(folder, 'test.db'), join(folder, 'sqlite/migrations'))).toEqual([
    '0001_init',
    '0002_panic',
  ]);
});
