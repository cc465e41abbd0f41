import type { Upload } from '../model.js';

export interface Call {
  /** A part of the path, by its name in the route. */
  param(name: string): string;
  query: Record<string, string>;
  body: unknown;
  files: Upload[];
  /** Whether an injected fault may make the client send this again. */
  disturbed: boolean;
}

/** Keyed by method and OpenAPI path; the first that matches wins. A handler gives the JSON answer, or nothing for 204. */
export type Routes = Record<string, (call: Call) => object | undefined>;
