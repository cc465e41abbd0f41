// Keeps the chat within bounds, and on disk: one JSON file, and beside it a folder of the attachments.
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { commandBody } from '../stand-in/checks/commands.js';
import { snowflake } from '../stand-in/checks/common.js';
import { Flag, messageBody } from '../stand-in/checks/message.js';
import type { Message } from '../stand-in/model.js';
import type { World } from '../stand-in/world.js';

const PUBLIC_KEPT = 150;
const PRIVATE_KEPT = 50;

/** Optional in the file, and present though perhaps undefined once read. */
function absent<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema> | undefined> {
  return schema.optional().transform((value) => value);
}

const savedMessage = z.object({
  id: snowflake,
  channelId: snowflake,
  authorId: snowflake,
  content: z.string(),
  components: messageBody.shape.components.unwrap().unwrap(),
  embeds: messageBody.shape.embeds.unwrap().unwrap(),
  attachments: z.array(z.object({ id: snowflake, name: z.string(), contentType: z.string(), alt: absent(z.string()) })),
  reactions: z.array(z.object({ emoji: z.string(), userId: snowflake, burst: z.boolean() })),
  mentions: z.array(snowflake),
  flags: z.int(),
  createdAt: z.number(),
  editedAt: absent(z.number()),
  privateTo: absent(snowflake),
  replyTo: absent(snowflake),
  cause: absent(z.object({ id: snowflake, type: z.int(), userId: snowflake, command: absent(z.string()) })),
});

const savedThread = z.object({
  id: snowflake,
  name: z.string(),
  thread: z.object({
    parentId: snowflake,
    archived: z.boolean(),
    locked: z.boolean(),
    isPrivate: z.boolean(),
    hasBot: z.boolean(),
    ofBot: z.object({ members: z.array(snowflake), archiveMinutes: z.int(), invitable: z.boolean() }),
  }),
});

const savedChat = z.object({
  version: z.literal(1),
  now: z.number(),
  lastId: snowflake,
  commands: z.array(z.object({ id: snowflake, guildId: snowflake.optional(), body: commandBody })),
  emojis: z.array(z.object({ id: snowflake, name: z.string(), image: z.base64() })).default([]),
  threads: z.array(savedThread).default([]),
  messages: z.array(savedMessage),
  pings: z.array(
    z.object({ userId: snowflake, channelId: snowflake, messageId: snowflake, content: z.string(), at: z.number() }),
  ),
});

/** Private replies are counted apart, so that a flood of them pushes no public message out. */
export function trimChat(world: World): void {
  for (const { messages } of world.channels.values()) {
    const all = [...messages.values()];
    const oldPublic = all.filter((it) => !it.privateTo).slice(0, -PUBLIC_KEPT);
    const oldPrivate = all.filter((it) => it.privateTo).slice(0, -PRIVATE_KEPT);
    for (const message of [...oldPublic, ...oldPrivate]) {
      message.deleted = true;
      messages.delete(message.id);
    }
  }
}

export async function saveChat(world: World, file: string): Promise<void> {
  const messages = [...world.channels.values()]
    .flatMap((channel) => [...channel.messages.values()])
    .filter((message) => !(message.flags & Flag.Loading));
  const files = new Map(messages.flatMap((message) => message.attachments).map((it) => [it.id, it.bytes]));
  const json = JSON.stringify({
    version: 1,
    now: world.clock.now(),
    lastId: String(world.lastId),
    commands: world.commands.map(({ id, guild_id, ...body }) => ({ id, guildId: guild_id, body })),
    messages: messages.map((it) => ({ ...it, attachments: it.attachments.map(({ bytes: _, ...rest }) => rest) })),
    emojis: world.emojis,
    threads: [...world.channels.values()].flatMap(({ id, name, thread }) =>
      thread?.ofBot ? { id, name, thread } : [],
    ),
    pings: world.pings,
  });

  // In this order, a crash at any point leaves a chat whose files are all there.
  const folder = folderOf(file);
  await mkdir(folder, { recursive: true });
  const present = (await readdir(folder)).filter((name) => /^\d+$/.test(name));
  for (const [id, bytes] of files) if (!present.includes(id)) await writeFile(join(folder, id), bytes);
  await writeFile(`${file}.new`, json);
  await rename(`${file}.new`, file);
  for (const id of present) if (!files.has(id)) await rm(join(folder, id));
}

/** Gives the clock's time when the chat was saved, or undefined if there is no file. Throws if it is damaged. */
export async function loadChat(world: World, file: string): Promise<number | undefined> {
  const json = await readFile(file, 'utf8').catch(unlessMissing);
  if (json === undefined) return undefined;
  const saved = savedChat.parse(JSON.parse(json));
  const messages: Message[] = [];
  for (const message of saved.messages) {
    const attachments: Message['attachments'] = [];
    for (const attachment of message.attachments) {
      const bytes = await readFile(join(folderOf(file), attachment.id)).catch(unlessMissing);
      if (bytes) attachments.push({ ...attachment, bytes });
    }
    messages.push({ ...message, attachments, deleted: false });
  }
  for (const made of saved.threads) {
    const { guildId = '', botPermissions } = world.channel(made.thread.parentId);
    world.channels.set(made.id, { ...made, guildId, botPermissions, deleted: false, messages: new Map() });
  }
  for (const message of messages) world.channels.get(message.channelId)?.messages.set(message.id, message);
  world.commands = saved.commands.map(({ id, guildId, body }) => ({
    ...body,
    id,
    ...(guildId && { guild_id: guildId }),
  }));
  world.emojis = saved.emojis;
  world.pings.push(...saved.pings);
  world.lastId = BigInt(saved.lastId);
  return saved.now;
}

/** Moves a damaged chat out of the way of the next save, and gives its new name. */
export async function setAside(file: string): Promise<string> {
  const kept = `${file}.damaged-${Date.now()}`;
  await rename(file, kept);
  await rename(folderOf(file), folderOf(kept)).catch(unlessMissing);
  return kept;
}

function folderOf(file: string): string {
  return `${file}.files`;
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}
