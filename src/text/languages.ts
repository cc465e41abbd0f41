import { de } from './de/index.js';
import { en } from './en/index.js';
import type { Words } from './words.js';

export type { Words };

export const LANGUAGES = { en, de } as const satisfies Record<string, Words>;

export type Language = keyof typeof LANGUAGES;

/** The language for a locale such as `de` or `en-GB`, if there is one. */
export function languageOf(locale: string | null | undefined): Language | null {
  const [code = ''] = (locale ?? '').split('-');
  return Object.hasOwn(LANGUAGES, code) ? (code as Language) : null;
}

/** English for a language that the bot does not have. */
export const wordsIn = (language: string | undefined): Words => LANGUAGES[languageOf(language) ?? 'en'];
