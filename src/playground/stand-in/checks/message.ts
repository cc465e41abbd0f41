import { z } from 'zod';
import { allDifferent, lengthOf, snowflake, text } from './common.js';
import { rows } from './components.js';

export const Flag = { HideEmbeds: 4, Ephemeral: 64, Loading: 128, Silent: 4096, ComponentsV2: 32768 } as const;

const url = z.string().max(2048).nullish();
const picture = z.looseObject({ url }).nullish();

const embed = z.strictObject({
  type: z.literal('rich').nullish(),
  title: text(0, 256).nullish(),
  description: text(0, 4096).nullish(),
  url,
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  footer: z.strictObject({ text: text(1, 2048), icon_url: url }).nullish(),
  author: z.strictObject({ name: text(1, 256), url, icon_url: url }).nullish(),
  image: picture,
  thumbnail: picture,
  fields: z
    .array(z.strictObject({ name: text(0, 256), value: text(0, 1024), inline: z.boolean().nullish() }))
    .max(25)
    .nullish(),
});

export type Embed = z.output<typeof embed>;

function wordsOf({ title, description, footer, author, fields }: Embed): string {
  return [title, description, footer?.text, author?.name, ...(fields ?? []).map((it) => it.name + it.value)].join('');
}

const embeds = z
  .array(embed)
  .max(10)
  .refine((all) => lengthOf(all.map(wordsOf).join('')) <= 6000, 'Embeds hold more than 6000 characters in all.');

const ids = z.array(snowflake).max(100).refine(allDifferent, 'An id cannot be duplicated.').nullish();

const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: ids,
    roles: ids,
    replied_user: z.boolean().nullish(),
  })
  .refine(
    (it) => !it.parse?.some((kind) => kind !== 'everyone' && it[kind]?.length),
    'A kind in parse cannot also have a list of ids.',
  );

const attachment = z.looseObject({
  id: z.union([snowflake, z.int().min(0)]).transform(String),
  filename: text(1, 1024).nullish(),
  description: text(0, 1024).nullish(),
});

const flags = z
  .int()
  .refine((bits) => !(bits & Flag.ComponentsV2), { error: 'The stand-in does not take Components V2.', abort: true })
  .refine((bits) => !(bits & ~(Flag.HideEmbeds | Flag.Ephemeral | Flag.Silent)), 'These flags cannot be set.');

/** One shape for sends, replies and edits, since discord.js puts the same keys in all of them. */
export const messageBody = z.strictObject({
  content: text(0, 2000).nullish(),
  embeds: embeds.nullish(),
  components: rows.nullish(),
  attachments: z
    .array(attachment)
    .max(10)
    .refine((all) => allDifferent(all.map(({ id }) => id)), 'An attachment id cannot be duplicated.')
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: flags.nullish(),
  tts: z.boolean().nullish(),
  nonce: z.union([z.int(), z.string().max(25)]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z.looseObject({ message_id: snowflake, fail_if_not_exists: z.boolean().nullish() }).nullish(),
});

export type MessageBody = z.output<typeof messageBody>;
