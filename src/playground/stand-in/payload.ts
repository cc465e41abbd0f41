import type { IncomingMessage } from 'node:http';
import { readBody } from '../loopback.js';
import { invalid, refusal } from './errors.js';
import { FILE_LIMIT } from './interaction.js';
import type { Upload } from './model.js';

const REQUEST_LIMIT = 25 * 1024 * 1024;

export interface Payload {
  body: unknown;
  files: Upload[];
}

/** Reads a JSON body, or a multipart one of `payload_json` and `files[n]`. */
export async function readPayload(request: IncomingMessage): Promise<Payload> {
  const bytes = await readBody(request, REQUEST_LIMIT);
  if (!bytes) throw refusal('tooLarge');
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/form-data')) {
    return { body: bytes.length > 0 ? parseJson(bytes.toString()) : undefined, files: [] };
  }
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData().catch(() => {
    throw invalid('files', 'The multipart body is malformed.');
  });
  const payload: Payload = { body: {}, files: [] };
  for (const [field, part] of form) {
    const id = /^files\[(\d+)\]$/.exec(field)?.[1];
    if (typeof part === 'string' && field === 'payload_json') payload.body = parseJson(part);
    else if (typeof part === 'string' || id === undefined) throw invalid(field, 'Unknown multipart field.');
    else if (part.size > FILE_LIMIT) throw refusal('tooLarge');
    else
      payload.files.push({ id, name: part.name, contentType: part.type, bytes: Buffer.from(await part.arrayBuffer()) });
  }
  return payload;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw refusal('invalidJson');
  }
}
