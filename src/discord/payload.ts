import type { RawFile, RESTPatchAPIChannelMessageJSONBody } from 'discord.js';
import type { Picture } from '../render/index.js';
import type { Reply } from '../views/index.js';

export interface Payload {
  readonly body: RESTPatchAPIChannelMessageJSONBody & Record<string, unknown>;
  readonly files: RawFile[];
}

/** With `pictures` null, an edited message keeps the ones that it has. Only `pings` are notified, whatever the text says. */
export function payloadOf(
  { content, rows = [], file }: Reply,
  pictures: readonly Picture[] | null,
  pings: readonly string[] = [],
): Payload {
  const uploads = [
    ...(pictures ?? []),
    ...(file ? [{ name: file.name, data: Buffer.from(file.text), alt: undefined }] : []),
  ];
  const attachments = uploads.map(({ name, alt }, index) => ({
    id: String(index),
    filename: name,
    ...(alt && { description: alt }),
  }));
  return {
    body: {
      content,
      components: [...rows],
      allowed_mentions: { parse: [], users: [...pings] },
      ...(pictures && { attachments }),
    },
    files: uploads.map(({ name, data }) => ({ name, data })),
  };
}
