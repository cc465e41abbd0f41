import { z } from 'zod';
import { allDifferent, lengthOf, locale, snowflake, text } from './common.js';

export const OptionType = {
  Subcommand: 1,
  Group: 2,
  String: 3,
  Integer: 4,
  Boolean: 5,
  User: 6,
  Channel: 7,
  Number: 10,
} as const;

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u, 'A name is 1 to 32 letters, digits, - or _.')
  .refine((it) => it === it.toLowerCase(), 'A name is in lower case.');

const naming = {
  name,
  name_localizations: z.record(locale, name).nullish(),
  description: text(1, 100),
  description_localizations: z.record(locale, text(1, 100)).nullish(),
};

export const choices = z
  .array(
    z.strictObject({
      name: text(1, 100),
      name_localizations: z.record(locale, text(1, 100)).nullish(),
      value: z.union([text(1, 100), z.number()]),
    }),
  )
  .max(25);

export type Choice = z.output<typeof choices>[number];

/** Whether a value is of the kind that an option with choices takes. */
export function fits(type: number, value: unknown): boolean {
  if (type === OptionType.String) return typeof value === 'string';
  return type === OptionType.Integer
    ? Number.isSafeInteger(value)
    : type === OptionType.Number && Number.isFinite(value);
}

const optionFields = z.strictObject({
  ...naming,
  type: z.int().min(1).max(11),
  required: z.boolean().nullish(),
  autocomplete: z.boolean().nullish(),
  choices: choices.nullish(),
  channel_types: z.array(z.int()).nullish(),
  min_value: z.number().nullish(),
  max_value: z.number().nullish(),
  min_length: z.int().min(0).max(6000).nullish(),
  max_length: z.int().min(1).max(6000).nullish(),
});

export type Option = z.output<typeof optionFields> & { options?: Option[] | null | undefined };

export function isBranch({ type }: Option): boolean {
  return type === OptionType.Subcommand || type === OptionType.Group;
}

function nestsProperly({ type, options }: Option): boolean {
  return (options ?? []).every((child) =>
    type === OptionType.Group
      ? child.type === OptionType.Subcommand
      : type === OptionType.Subcommand && !isBranch(child),
  );
}

/** A name in any language must not be a sibling's name in that language. */
function namesDiffer(siblings: readonly Pick<Option, 'name' | 'name_localizations'>[]): boolean {
  const locales = new Set(siblings.flatMap((it) => Object.keys(it.name_localizations ?? {})));
  return ['', ...locales].every((key) => allDifferent(siblings.map((it) => it.name_localizations?.[key] ?? it.name)));
}

const option: z.ZodType<Option> = optionFields
  .extend({ options: z.lazy(() => options).nullish() })
  .refine(nestsProperly, 'A group holds subcommands, and a subcommand holds plain options.')
  .refine((it) => !(it.autocomplete && it.choices?.length), 'An option cannot have both choices and autocomplete.')
  .refine((it) => !it.autocomplete || fits(it.type, '') || fits(it.type, 0), 'This type cannot autocomplete.')
  .refine((it) => (it.choices ?? []).every(({ value }) => fits(it.type, value)), 'A choice is of the wrong type.')
  .refine((it) => !(it.required && isBranch(it)), 'A subcommand cannot be required.');

const options: z.ZodType<Option[]> = z
  .array(option)
  .max(25)
  .refine(namesDiffer, 'Option names must differ.')
  .refine((all) => all.every(isBranch) || !all.some(isBranch), 'Subcommands cannot stand beside plain options.')
  .refine(
    (all) => all.every((it, index) => !it.required || index === 0 || all[index - 1]?.required),
    'Required options must come first.',
  );

function longest(base: string, translations: Record<string, string> | null | undefined): number {
  return Math.max(...[base, ...Object.values(translations ?? {})].map(lengthOf));
}

function sizeOf(node: Pick<Option, keyof typeof naming | 'options' | 'choices'>): number {
  return [
    longest(node.name, node.name_localizations),
    longest(node.description, node.description_localizations),
    ...(node.choices ?? []).map((it) => longest(it.name, it.name_localizations) + lengthOf(String(it.value))),
    ...(node.options ?? []).map(sizeOf),
  ].reduce((sum, size) => sum + size);
}

export const commandBody = z
  .strictObject({
    ...naming,
    id: snowflake.nullish(),
    type: z.literal(1, 'The stand-in takes slash commands only.').default(1),
    options: options.nullish(),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
    dm_permission: z.boolean().nullish(),
    contexts: z.array(z.int().min(0).max(2)).min(1).nullish(),
    integration_types: z.array(z.int().min(0).max(1)).min(1).nullish(),
    nsfw: z.boolean().nullish(),
  })
  .refine((it) => sizeOf(it) <= 8000, 'A command holds more than 8000 characters in all.');

export const commandList = z.array(commandBody).max(100).refine(namesDiffer, 'Command names must differ.');

export type CommandBody = z.output<typeof commandBody>;
