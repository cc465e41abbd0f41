import type { RequestData } from 'discord.js';
import FormData from 'form-data';

/** Packs a request's files into its body. discord.js would stream them from Blobs, which Node 24.16 never frees (nodejs/node#63574). */
export function withFilesPacked({ files = [], ...request }: RequestData): RequestData {
  if (files.length === 0) return request;
  const form = new FormData();
  for (const [index, { name, data }] of files.entries()) form.append(`files[${index}]`, data, name);
  form.append('payload_json', JSON.stringify(request.body));
  const headers = { ...request.headers, ...form.getHeaders() };
  return { ...request, headers, body: form.getBuffer(), passThroughBody: true };
}
