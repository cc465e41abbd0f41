import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { missingSql } from '../../scripts/schema-diff.js';
import { inspectDatabase } from '../../src/store/index.js';
import { migratePostgres } from '../../src/store/postgres.js';
import { scratchFolder, writeFiles } from '../scratch-folder.js';
import { scratchUrl } from '../store/scratch.js';

test('the migrations lead to the schema, and a changed schema is noticed', async () => {
  expect(await missingSql('prisma', await scratchUrl())).toBeNull();
  const folder = scratchFolder();
  cpSync('prisma', folder, { recursive: true });
  appendFileSync(join(folder, 'sqlite/schema.prisma'), 'model Panic {\n id Int @id\n}\n');
  expect(await missingSql(folder, await scratchUrl())).toContain('CREATE TABLE "Panic"');
});

test('bots that start together migrate once, all or nothing, and an older one refuses', async () => {
  const url = await scratchUrl();
  const folder = scratchFolder({ '1_a/migration.sql': "CREATE TABLE a (b TEXT DEFAULT ';');" });
  expect((await Promise.all([1, 2, 3].map(() => migratePostgres(url, folder)))).flat()).toEqual(['1_a']);
  writeFiles(folder, { '2_b/migration.sql': 'CREATE TABLE b ();', '3_c/migration.sql': 'NONSENSE' });
  await expect(migratePostgres(url, folder)).rejects.toMatchObject({ problem: 'failed-migration' });
  writeFiles(folder, { '3_c/migration.sql': 'CREATE TABLE c ();' });
  expect(await migratePostgres(url, folder)).toEqual(['2_b', '3_c']);
  await expect(migratePostgres(url)).rejects.toMatchObject({ problem: 'newer' });
});

test.each([
  ['postgres:secret@HOST/none', /"none" does not exist\. Create it/],
  ['nobody:secret@HOST/postgres', /Check the user and the password/],
  ['postgres:secret@HOST/postgres?schema=other', /names a schema/],
  ['127.0.0.1:1/secret@HOST/postgres', /not a valid URL/],
  ['127.0.0.1:1#secret@HOST/postgres', /not a valid URL/],
])('%s is explained without its password', async (rest, why) => {
  const { host } = new URL(await scratchUrl());
  const { message } = await inspectDatabase(`postgres://${rest.replace('HOST', host)}`).catch((error) => error);
  expect(message).toMatch(why);
  expect(message).not.toContain('secret');
});
