import { en } from './en.js';

export type Words = typeof en;
export const LANGUAGES = { en } as const satisfies Record<string, Words>;
export type Language = keyof typeof LANGUAGES;
