import { z } from 'zod';

/** One text, by language code. */
export interface Wording {
  readonly [language: string]: string;
  readonly en: string;
  readonly de: string;
}

/** A table whose language the story is not written in reads it in English. */
export const inLanguage = (wording: Wording, language: string): string => wording[language] ?? wording.en;

export function wording(most: number): z.ZodType<Wording> {
  const text = z.string('needs a text').trim().min(1, 'is empty').max(most, `is longer than ${most} characters`);
  return z
    .object({ en: text, de: text }, 'needs a text under "en" and under "de"')
    .catchall(text)
    .refine(
      (texts) => Object.keys(texts).every((code) => /^[a-z]{2}$/.test(code)),
      'takes only language codes, such as "fr"',
    );
}
