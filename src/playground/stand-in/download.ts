import type { ServerResponse } from 'node:http';
import type { Attachment, Message } from './model.js';
import type { World } from './world.js';

const PICTURES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp'];

export function isPicture(contentType: string): boolean {
  return PICTURES.includes(contentType);
}

export function attachmentPath(message: Message, file: Attachment): string {
  return `/attachments/${message.channelId}/${file.id}/${encodeURIComponent(file.name)}`;
}

/** Answers a request for an `attachmentPath`. Anything but a picture is only ever a download. */
export function serveAttachment(world: World, path: string, response: ServerResponse): void {
  const [, , channelId = '', id] = path.split('/');
  const messages = [...(world.channels.get(channelId)?.messages.values() ?? [])];
  const file = messages.flatMap((message) => message.attachments).find((it) => it.id === id);
  if (!file) {
    response.writeHead(404).end();
    return;
  }
  const picture = isPicture(file.contentType);
  response.writeHead(200, {
    'content-type': picture ? file.contentType : 'application/octet-stream',
    'content-disposition': picture ? 'inline' : 'attachment',
    'x-content-type-options': 'nosniff',
    'cache-control': 'private, max-age=3600',
  });
  response.end(file.bytes);
}

/** Answers a request for `/emojis/ID`. */
export function serveEmoji(world: World, path: string, response: ServerResponse): void {
  const emoji = world.emojis.find(({ id }) => path === `/emojis/${id}`);
  const headers = { 'content-type': 'image/png', 'cache-control': 'private, max-age=3600' };
  if (emoji) response.writeHead(200, headers).end(Buffer.from(emoji.image, 'base64'));
  else response.writeHead(404).end();
}
