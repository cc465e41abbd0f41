import { z } from 'zod';
import { refusal } from '../errors.js';

export function check<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  if (!result.success) throw refusal('invalidBody', result.error.issues);
  return result.data;
}

/** Discord counts code points. */
export function lengthOf(text: string | null | undefined): number {
  return text ? [...text].length : 0;
}

export function text(min: number, max: number): z.ZodString {
  return z
    .string()
    .refine(
      (value) => lengthOf(value.trim()) >= min && lengthOf(value) <= max,
      `Must be between ${min} and ${max} in length.`,
    );
}

export function allDifferent(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

export const snowflake = z.string().regex(/^\d{1,20}$/, 'Value is not a snowflake.');

// Built from a string, as the compiler's target has no `v` flag.
const EMOJI_FLAGS = 'v';
const ONE_EMOJI = new RegExp('^\\p{RGI_Emoji}$', EMOJI_FLAGS);

export function isEmoji(name: string): boolean {
  return ONE_EMOJI.test(name) || ONE_EMOJI.test(`${name}\uFE0F`);
}

const LOCALES =
  'bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW';

export const locale = z.string().refine((name) => LOCALES.split(' ').includes(name), 'Unknown locale.');
