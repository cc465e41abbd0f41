import type { RawFile, RESTPatchAPIChannelMessageJSONBody } from 'discord.js';
import type { Picture } from '../render/index.js';
import type { Reply } from '../views/index.js';

export interface Payload {
  readonly body: RESTPatchAPIChannelMessageJSONBody & Record<string, unknown>;
  readonly files: RawFile[];
}

/** The users whom our own text mentions. A player's text cannot hold a mention. */
export const mentionedIn = ({ content }: Reply): string[] => [
  ...new Set([...content.matchAll(/<@(\d+)>/g)].flatMap(([, id]) => id ?? [])),
];

/**
 * With `pictures` null, an edited message keeps what it has. A mention that is not `allowed` notifies nobody, but may show
 * as an unknown user; so all are allowed wherever none can notify: in an edit, and in a silent or private message.
 */
export function payloadOf(
  reply: Reply,
  pictures: readonly Picture[] | null,
  allowed: readonly string[] = mentionedIn(reply),
): Payload {
  const { content, rows = [], file } = reply;
  // Only a card that is to ping the server's role names one.
  const roles = [...new Set([...content.matchAll(/<@&(\d+)>/g)].flatMap(([, id]) => id ?? []))];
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
      allowed_mentions: { parse: [], users: [...allowed], ...(roles.length > 0 && { roles }) },
      ...(pictures && { attachments }),
    },
    files: uploads.map(({ name, data }) => ({ name, data })),
  };
}
