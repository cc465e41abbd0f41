import { isUtf8 } from 'node:buffer';
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { Failure } from '../host/failure.js';

const STDIN = 0;
const CHUNK_BYTES = 64 * 1024;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'you have no permission to read it',
  EPERM: 'you have no permission to read it',
  EBUSY: 'another program has locked it',
  ELOOP: 'it is a link that leads back to itself',
  ENAMETOOLONG: 'the name is too long',
};

/** Reads a text file however an editor saved it, with LF line endings and no BOM. Throws a Failure that names the cause. */
export function readText(path: string, maxBytes: number): string {
  const refusal = (cause: string): Failure => new Failure(`Cannot read ${path}: ${cause}.`);
  let bytes: Buffer | null;
  try {
    bytes = readAtMost(path, maxBytes);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw refusal(CAUSES[code] ?? message);
  }
  if (bytes === null) throw refusal(`it is larger than the limit of ${sizeInWords(maxBytes)}`);

  // Without `stream`, some Node versions take a shortcut that reads Windows-1252 as Latin-1.
  const decoder = new TextDecoder(encodingOf(bytes));
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  if (text.includes('\0')) throw refusal('it is not plain text. Save it as UTF-8 text');
  return text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
}

/** Null if the file is too large. Pipes and devices report no size, so the bytes are also counted as they come. */
function readAtMost(path: string, maxBytes: number): Buffer | null {
  // By name, stdin cannot be opened on Windows, nor when a parent process has made it a socket.
  const file = path === '/dev/stdin' ? STDIN : openSync(path, 'r');
  try {
    const stats = fstatSync(file);
    if (stats.isFile() && stats.size > maxBytes) return null;
    const scratch = Buffer.alloc(CHUNK_BYTES);
    const chunks: Buffer[] = [];
    for (let total = 0; total <= maxBytes; ) {
      const count = readSync(file, scratch);
      if (count === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(scratch.subarray(0, count)));
      total += count;
    }
    return null;
  } finally {
    if (file !== STDIN) closeSync(file);
  }
}

function encodingOf(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';

  // UTF-16 with no BOM: the files we read are mostly ASCII, so most pairs of bytes have a zero on the same side.
  const start = bytes.subarray(0, 1024);
  const mostlyZero = (side: number): boolean =>
    start.filter((byte, index) => byte === 0 && index % 2 === side).length > start.length / 4;
  if (mostlyZero(1)) return 'utf-16le';
  if (mostlyZero(0)) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

function sizeInWords(bytes: number): string {
  const units = [
    [1e6, 'MB'],
    [2 ** 20, 'MB'],
    [1e3, 'KB'],
    [2 ** 10, 'KB'],
  ] as const;
  const [size, unit] = units.find(([size]) => bytes % size === 0) ?? [1, 'bytes'];
  return `${bytes / size} ${unit}`;
}
