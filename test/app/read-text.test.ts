import { execFileSync, spawn } from 'node:child_process';
import { chmodSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readText } from '../../src/app/read-text.js';
import { Failure } from '../../src/host/failure.js';
import { scratchFolder } from '../scratch-folder.js';

const TEXT = 'drive São Paulo\n“Zoë” – 5 €\n';
const CRLF = TEXT.replaceAll('\n', '\r\n');
const posix = process.platform !== 'win32';
const fileOf = (content: string | Uint8Array) => join(scratchFolder({ file: content }), 'file');
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', TEXT],
  ['UTF-8 with a BOM and CRLF', `\uFEFF${CRLF}`],
  ['two BOMs', `\uFEFF\uFEFF${TEXT}`],
  ['CR alone', TEXT.replaceAll('\n', '\r')],
  ['UTF-16 LE', utf16(`\uFEFF${CRLF}`)],
  ['UTF-16 BE', utf16(`\uFEFF${CRLF}`).swap16()],
  ['UTF-16 LE with no BOM', utf16(CRLF)],
  ['UTF-16 BE with no BOM', utf16(CRLF).swap16()],
  ['Windows-1252', Buffer.from('drive S\xe3o Paulo\r\n\x93Zo\xeb\x94 \x96 5 \x80\r\n', 'latin1')],
])('reads %s', (_, content) => {
  expect(readText(fileOf(content), 1000)).toBe(TEXT);
});

test('reads an empty file, and one of exactly the limit', () => {
  expect(readText(fileOf(''), 10)).toBe('');
  expect(readText(fileOf('é'.repeat(100_000)), 200_000)).toBe('é'.repeat(100_000));
});

test.each([
  [11, 10, '10 bytes'],
  [20_000_001, 20_000_000, '20 MB'],
  [20 * 2 ** 20 + 1, 20 * 2 ** 20, '20 MB'],
])('refuses %i bytes when the limit is %i', (size, limit, words) => {
  const path = fileOf('');
  truncateSync(path, size);
  expect(() => readText(path, limit)).toThrow(`larger than the limit of ${words}.`);
});

test.runIf(posix)('stops reading an endless device', () => {
  expect(() => readText('/dev/zero', 1_000_000)).toThrow('larger than the limit of 1 MB');
});

test.runIf(posix)('reads a pipe to its end', () => {
  const pipe = join(scratchFolder(), 'pipe');
  execFileSync('mkfifo', [pipe]);
  spawn('sh', ['-c', '{ echo one; sleep 0.05; echo two; } > "$0"', pipe]);
  expect(readText(pipe, 100)).toBe('one\ntwo\n');
});

test('reads what another program feeds to /dev/stdin', () => {
  const script = "import { readText } from './src/app/read-text.ts'; console.log(readText('/dev/stdin', 100));";
  const args = ['--import', 'tsx', '--input-type=module', '-e', script];
  expect(execFileSync(process.execPath, args, { input: 'drive Paris', encoding: 'utf8' })).toBe('drive Paris\n');
});

test('names what is wrong with the path', () => {
  const folder = scratchFolder({ 'board.png': Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1') });
  expect(() => readText(join(folder, 'gone'), 100)).toThrow(/gone: there is no such file/);
  expect(() => readText(folder, 100)).toThrow('it is a folder');
  expect(() => readText(join(folder, 'board.png'), 100)).toThrow('not plain text');
});

test.runIf(posix && process.getuid?.() !== 0)('names a lack of permission', () => {
  const path = fileOf('secret');
  chmodSync(path, 0);
  expect(() => readText(path, 100)).toThrow('no permission');
});

test('a failure is one line with an exit code', () => {
  expect(new Failure('no\r\n  such file')).toMatchObject({ message: 'no such file', exitCode: 1 });
  expect(new Failure('usage', 2).exitCode).toBe(2);
});
