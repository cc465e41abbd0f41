import type { Graph, Scene } from '../../render/index.js';
import type { Row } from './controls.js';

/** What a message holds. Its picture is drawn when it is sent. */
export interface Reply {
  readonly content: string;
  readonly rows?: readonly Row[];
  readonly scene?: Scene;
  /** Takes the place of `content` where the picture cannot be shown. That is rare, so it is only written then. */
  readonly textOnly?: () => string;
  /** In place of a scene, in a private answer. */
  readonly graph?: Graph;
  readonly file?: { readonly name: string; readonly text: string };
  /** It goes under the posts that its request brings, which would otherwise push it off the screen. */
  readonly followsPosts?: boolean;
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
  /** The rank at which it is shortened, if that is sooner. */
  readonly shortRank?: number;
  /** Tried one by one after `short`, at the line's own rank. */
  readonly shorter?: readonly string[];
  /** Whatever its rank, it goes if that is the only way to fit a screen. */
  readonly isLastToGo?: boolean;
}

export const ranked = (rank: number, ...texts: (string | false | null | undefined)[]): RankedLine[] =>
  texts.flatMap((text) => (text ? [{ text, rank }] : []));

const dueAt = ({ rank, shortRank }: RankedLine): number => shortRank ?? rank;

/** Shortens and drops lines, the lowest rank first, while they are too much. From the rank `keptFrom` none is dropped. */
export function trim(
  all: readonly RankedLine[],
  isTooMuch: (lines: readonly RankedLine[]) => boolean,
  keptFrom = Infinity,
): RankedLine[] {
  const kept = [...all];
  while (kept.length > 1 && isTooMuch(kept)) {
    const open = kept.filter(({ rank, short }) => rank < keptFrom || short !== undefined);
    const lowest = open.filter((line) => open.every((other) => dueAt(other) >= dueAt(line)));
    const line = lowest.findLast(({ short }) => short !== undefined) ?? lowest.at(-1);
    if (!line) break;
    const [short, ...shorter] = line.shorter ?? [];
    const next = ranked(line.rank, line.short).map((each) => (short ? { ...each, short, shorter } : each));
    kept.splice(kept.indexOf(line), 1, ...next);
  }
  return kept;
}

const joined = (all: readonly RankedLine[]): string => all.map(({ text }) => text).join('\n');

export const fit = (all: readonly RankedLine[]): string =>
  clip(joined(trim(all, (kept) => joined(kept).length > MAX_CONTENT)).trim(), MAX_CONTENT);

export const lines = (...texts: (string | false | null | undefined)[]): string => fit(ranked(0, ...texts));
