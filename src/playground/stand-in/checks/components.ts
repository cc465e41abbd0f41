import { z } from 'zod';
import { allDifferent, isEmoji, snowflake, text } from './common.js';

const LINK_STYLE = 5;
const componentId = z.int32().min(0).nullish();

const emoji = z
  .strictObject({ id: snowflake.nullish(), name: z.string().nullish(), animated: z.boolean().nullish() })
  .refine(({ id, name }) => Boolean(id) || isEmoji(name ?? ''), 'Invalid emoji.');

const button = z
  .strictObject({
    type: z.literal(2),
    id: componentId,
    style: z.int().min(1).max(LINK_STYLE),
    label: text(1, 80).nullish(),
    emoji: emoji.nullish(),
    custom_id: text(1, 100).optional(),
    url: z
      .url({ protocol: /^(https?|discord)$/ })
      .max(512)
      .optional(),
    disabled: z.boolean().nullish(),
  })
  .refine((it) => it.label || it.emoji, 'A button needs a label or an emoji.')
  .refine((it) => it.style !== LINK_STYLE || (it.url && !it.custom_id), 'A link button has a url and no custom_id.')
  .refine((it) => it.style === LINK_STYLE || (it.custom_id && !it.url), 'A button has a custom_id and no url.');

const option = z.strictObject({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).nullish(),
  emoji: emoji.nullish(),
  default: z.boolean().nullish(),
});

const menu = z
  .strictObject({
    type: z.literal(3),
    id: componentId,
    custom_id: text(1, 100),
    options: z.array(option).min(1).max(25),
    placeholder: text(0, 150).nullish(),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    disabled: z.boolean().nullish(),
  })
  .refine((it) => allDifferent(it.options.map(({ value }) => value)), 'Option values must differ.')
  .refine((it) => it.min_values <= it.max_values, 'min_values is above max_values.')
  .refine((it) => it.max_values <= it.options.length, 'max_values is above the number of options.')
  .refine((it) => it.options.filter((one) => one.default).length <= it.max_values, 'Too many default options.');

export const Picked = { User: 5, Role: 6, Channel: 8 } as const;

/** A menu that Discord fills with the server's users, roles or channels. */
const picker = z
  .strictObject({
    type: z.literal([Picked.User, Picked.Role, Picked.Channel]),
    id: componentId,
    custom_id: text(1, 100),
    placeholder: text(0, 150).nullish(),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    default_values: z.array(z.strictObject({ id: snowflake, type: z.enum(['user', 'role', 'channel']) })).optional(),
    channel_types: z.array(z.int()).optional(),
    disabled: z.boolean().nullish(),
  })
  .refine((it) => it.min_values <= it.max_values, 'min_values is above max_values.')
  .refine((it) => (it.default_values?.length ?? 0) <= it.max_values, 'Too many default values.')
  .refine((it) => !it.channel_types || it.type === Picked.Channel, 'Only a channel select has channel_types.');

const control = z.discriminatedUnion('type', [button, menu, picker], 'The stand-in takes no such component.');

const row = z
  .strictObject({
    type: z.literal(1, 'Must be an action row; the stand-in does not take Components V2.'),
    id: componentId,
    components: z.array(control).min(1).max(5),
  })
  .refine(
    ({ components }) => components.length <= 1 || components.every(({ type }) => type === 2),
    'A select must be alone in its row.',
  );

export const rows = z
  .array(row)
  .max(5)
  .refine(
    (all) => allDifferent(all.flatMap((it) => it.components).flatMap((it) => it.custom_id ?? [])),
    'A custom_id cannot be duplicated.',
  )
  .refine(
    (all) => allDifferent(all.flatMap((it) => [it, ...it.components]).flatMap((it) => it.id || [])),
    'A component id cannot be duplicated.',
  );

export type Button = z.output<typeof button>;
export type Menu = z.output<typeof menu>;
export type Picker = z.output<typeof picker>;
export type Control = z.output<typeof control>;
export type Row = z.output<typeof row>;
