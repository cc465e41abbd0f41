import { COLOURS, type Colour } from '../../engine/index.js';
import { COLOUR_SIGNS, fold } from '../../text/index.js';

/** What can stand between two moves, from the weakest to the strongest. */
export const JOINTS = ['comma', 'and', 'then', 'stop'] as const;
export type Joint = (typeof JOINTS)[number];

/** Where something stands in the typed text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A word or a sign. */
export interface Token extends Span {
  readonly text: string;
  /** Empty for a sign. */
  readonly key: string;
  readonly joint?: Joint;
  readonly colour?: Colour;
  /** It negates, or offers a choice. */
  readonly isHedge?: true;
  /** It is one of the players' names, as written. */
  readonly isPlayer?: true;
}

const TOKEN = new RegExp(
  [
    '(?<mention><@!?\\d+>)',
    '(?<emoji><a?:\\w+:\\d+>)',
    String.raw`(?<stop>[-–—=]*>+|[;\n.!?|•→⇒⟶➡➔➜▶👉]|(?<=\s)[-–—]+(?=\s)|[–—])`,
    '(?<comma>[,、])',
    '(?<and>[&+])',
    // A slash between words offers a choice, and an arrow that points back turns the order round.
    String.raw`(?<hedge>[❌🚫⛔←⬅<]|(?<=\p{L}{2} ?)/(?= ?\p{L}))`,
    `(?<colour>[${Object.values(COLOUR_SIGNS).flat().join('')}])`,
    String.raw`(?<word>\d+|[×*](?= ?\d)|(?<=\d ?)×|\p{L}(?:[\p{L}\p{M}\u00ad\u200b]|['’‘\x60](?=\p{L}))*(?: ?=(?!>))?)`,
  ].join('|'),
  'gu',
);

/** One spelling for what keyboards write in several ways. Spans count in this text. */
export const tidy = (typed: string): string => typed.replaceAll('´', '’').normalize('NFKC');

/** Blanks the numbers of a list that counts from one, which would otherwise be read as seats or repeats. */
function withoutNumbering(text: string): string {
  if (!/^\s*1[.):]/.test(text)) return text;
  let next = 1;
  return text.replace(/(?<=^|\s)(\d\d?)[.):]/g, (mark, number) => {
    if (Number(number) !== next) return mark;
    next += 1;
    return ';'.padEnd(mark.length);
  });
}

function tokenOf({ 0: text, index: start, groups = {} }: RegExpExecArray): Token[] {
  const sign = { text, start, end: start + text.length, key: '' };
  if (groups.mention) return [{ ...sign, key: fold(text) }];
  if (groups.word) return [{ ...sign, key: fold(text) || 'x' }];
  if (groups.hedge) return [{ ...sign, isHedge: true }];
  const colour = COLOURS.find((each) => COLOUR_SIGNS[each].includes(text));
  if (colour) return [{ ...sign, colour }];
  const joint = JOINTS.find((each) => groups[each]);
  return joint ? [{ ...sign, joint }] : [];
}

const isLetterAt = (text: string, at: number): boolean => /[\p{L}\p{N}]/u.test(text[at] ?? '');

/** Where the names stand that splitting into words would tear up or lose, such as "Ann, MD" or an emoji. */
function playersIn(text: string, names: readonly string[]): Token[] {
  const found: Token[] = [];
  for (const name of names.map(tidy).sort((a, b) => b.length - a.length)) {
    if (/^[\p{L}\p{M} ]*$/u.test(name) || /^(\d|[\p{P}\p{Sm}])$/u.test(name)) continue;
    for (let start = text.indexOf(name); start >= 0; start = text.indexOf(name, start + name.length)) {
      const end = start + name.length;
      const isTaken = found.some((other) => other.start < end && start < other.end);
      if (!isTaken && !isLetterAt(text, start - 1) && !isLetterAt(text, end))
        found.push({ text: name, start, end, key: '', isPlayer: true });
    }
  }
  return found;
}

/** The words and signs of a tidied text. Quotes, brackets, hyphens and other emoji only part words. */
export function tokensOf(text: string, players: readonly string[] = []): Token[] {
  const names = playersIn(text, players);
  const others = [...withoutNumbering(text).matchAll(TOKEN)]
    .flatMap(tokenOf)
    .filter(({ start, end }) => !names.some((name) => name.start < end && start < name.end));
  return [...names, ...others].sort((a, b) => a.start - b.start);
}
