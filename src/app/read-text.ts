import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Failure } from '../host/failure.js';

const MB = 1024 * 1024;

/** Stands where a file's bytes were no UTF-8, as with an "é" that was saved as ANSI. */
export const UNREADABLE = '\uFFFD';

/** Reads UTF-8, or UTF-16 with a byte-order mark. Throws a Failure that names the cause. */
export async function readText(path: string, maxBytes: number): Promise<string> {
  const refusal = (cause: string): Failure => new Failure(`Cannot read ${path}: ${cause}.`);
  // By name, stdin cannot be opened when a parent process has made it a socket.
  const stream = createReadStream(path, { end: maxBytes, ...(path === '/dev/stdin' && { fd: 0 }) });
  const bytes = await buffer(stream).catch(({ errno, message }) => {
    throw refusal(getSystemErrorMap().get(errno)?.[1] ?? message);
  });
  // `end` is inclusive, so a file that is too large gives one byte more than the limit.
  if (bytes.length > maxBytes) throw refusal(`it is larger than the limit of ${maxBytes / MB} MB`);
  const text = legacyHookDecode(bytes);
  if (text.includes('\0')) throw refusal('it is not plain text. Save it as UTF-8');
  return text;
}
