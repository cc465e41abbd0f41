import { execFileSync, spawn } from 'node:child_process';
import { chmodSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readText } from '../../src/app/read-text.js';
import { Failure } from '../../src/host/failure.js';
import { scratchFolder } from '../scratch-folder.js';

const MB = 2 ** 20;
const TEXT = 'drive São Paulo\r\n“Zoë” – 5 €\r\n';
const posix = process.platform !== 'win32';
const fileOf = (content: string | Uint8Array) => join(scratchFolder({ file: content }), 'file');
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', TEXT],
  ['UTF-8 with a BOM', `\uFEFF${TEXT}`],
  ['UTF-16 LE', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16 BE', utf16(`\uFEFF${TEXT}`).swap16()],
])('reads %s', async (_, content) => {
  expect(await readText(fileOf(content), MB)).toBe(TEXT);
});

test.each([
  ['UTF-16 LE with no BOM', utf16(TEXT)],
  ['UTF-16 BE with no BOM', utf16(TEXT).swap16()],
  ['a picture', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1')],
])('refuses %s', async (_, content) => {
  await expect(readText(fileOf(content), MB)).rejects.toThrow('it is not plain text. Save it as UTF-8.');
});

test('reads an empty file and one of exactly the limit, and refuses one byte more', async () => {
  expect(await readText(fileOf(''), MB)).toBe('');
  const path = fileOf('é'.repeat(MB / 2));
  expect(await readText(path, MB)).toBe('é'.repeat(MB / 2));
  truncateSync(path, MB + 1);
  await expect(readText(path, MB)).rejects.toThrow('larger than the limit of 1 MB.');
});

test.runIf(posix)('stops reading an endless device', async () => {
  await expect(readText('/dev/zero', MB)).rejects.toThrow('larger than the limit of 1 MB');
});

test.runIf(posix)('reads a pipe to its end', async () => {
  const pipe = join(scratchFolder(), 'pipe');
  execFileSync('mkfifo', [pipe]);
  spawn('sh', ['-c', '{ echo one; sleep 0.05; echo two; } > "$0"', pipe]);
  expect(await readText(pipe, MB)).toBe('one\ntwo\n');
});

test.runIf(posix)('reads what another program feeds to /dev/stdin', () => {
  const script = "import { readText } from './src/app/read-text.ts'; console.log(await readText('/dev/stdin', 100));";
  const args = ['--import', 'tsx', '--input-type=module', '-e', script];
  expect(execFileSync(process.execPath, args, { input: 'drive Paris', encoding: 'utf8' })).toBe('drive Paris\n');
});

test('names what is wrong with the path', async () => {
  const folder = scratchFolder();
  await expect(readText(join(folder, 'gone'), MB)).rejects.toThrow(/gone: no such file/);
  await expect(readText(folder, MB)).rejects.toThrow('a directory');
});

test.runIf(posix && process.getuid?.() !== 0)('names a lack of permission', async () => {
  const path = fileOf('secret');
  chmodSync(path, 0);
  await expect(readText(path, MB)).rejects.toThrow('permission denied');
});

test('a failure is one line with an exit code', () => {
  expect(new Failure('no\r\n  such file')).toMatchObject({ message: 'no such file', exitCode: 1 });
  expect(new Failure('usage', 2).exitCode).toBe(2);
});
