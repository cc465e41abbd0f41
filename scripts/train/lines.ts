import { existsSync, readFileSync } from 'node:fs';

/** What a run has written to a file of JSON lines so far. */
export const readLines = <T>(path: string): T[] =>
  (existsSync(path) ? readFileSync(path, 'utf8') : '')
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
