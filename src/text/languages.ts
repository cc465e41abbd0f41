import { en } from './en.js';

/** English sets the shape, so a sentence that another language lacks fails the type check. */
export type Words = typeof en;

export const LANGUAGES = { en } as const satisfies Record<string, Words>;

export type Language = keyof typeof LANGUAGES;

/** The language for a locale such as `de` or `en-GB`, if there is one. */
export function languageOf(locale: string | null | undefined): Language | null {
  const [code = ''] = (locale ?? '').split('-');
  return Object.hasOwn(LANGUAGES, code) ? (code as Language) : null;
}
