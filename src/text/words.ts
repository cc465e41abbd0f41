import type { en } from './en/index.js';

/** English sets the shape, so a sentence that another language lacks fails the type check. */
export type Words = typeof en;
