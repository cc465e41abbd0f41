import type { Scene } from '../../render/index.js';
import type { Row } from './controls.js';

/** What a message holds. Its picture is drawn when it is sent. */
export interface Reply {
  readonly content: string;
  readonly rows?: readonly Row[];
  readonly scene?: Scene;
  readonly file?: { readonly name: string; readonly text: string };
}

/** Discord's limit. */
export const MAX_CONTENT = 2000;
/** Cuts text to a length, never inside a character. */
export const clip = (text: string, length: number): string =>
  text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;

/** A line of a message. When room is short the lowest rank goes first, and among equals the last. */
export interface RankedLine {
  readonly text: string;
  readonly rank: number;
  /** Tried before the line is given up. */
  readonly short?: string;
}

export const ranked = (rank: number, ...texts: (string | false | null | undefined)[]): RankedLine[] =>
  texts.flatMap((text) => (text ? [{ text, rank }] : []));

export function fit(all: readonly RankedLine[]): string {
  const kept = [...all];
  const joined = (): string => kept.map(({ text }) => text).join('\n');
  while (kept.length > 1 && joined().length > MAX_CONTENT) {
    const lowest = Math.min(...kept.map(({ rank }) => rank));
    const at = kept.findLastIndex(({ rank, short }) => rank === lowest && short !== undefined);
    const text = kept[at]?.short;
    if (text !== undefined) kept[at] = { text, rank: lowest };
    else
      kept.splice(
        kept.findLastIndex(({ rank }) => rank === lowest),
        1,
      );
  }
  return clip(joined().trim(), MAX_CONTENT);
}

export const lines = (...texts: (string | false | null | undefined)[]): string => fit(ranked(0, ...texts));
