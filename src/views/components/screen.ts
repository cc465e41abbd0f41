import { ComponentType } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import { proportionOf, type Scene } from '../../render/index.js';
import { type Button, MAX_BUTTONS, type Row } from './controls.js';
import { fit, type RankedLine, trim } from './reply.js';

// Estimates, in pixels, of a message on a phone that is 390 wide. They err on the wide side of Discord's own font.

const CHAT_HEIGHT = 700;
const WIDTH = 338;
/** The sender's line and the margins. */
const FRAME = 52;
const GAP = 5;
const ROW = 41;
const TEXT = { size: 16, line: 22 };
const SMALL_TEXT = { size: 13, line: 18 };
const HEADING = { size: 22, line: 38 };
const QUOTE_INDENT = 13;
const BOLD = 1.15;
const BUTTON = { size: 14, padding: 26, gap: 5 };

/** Lines of this rank and above are shortened, but never given up. */
export const ESSENTIAL = 9;

const LETTER = 0.63;
/** Widths, as shares of the font's size, where they are not an ordinary letter's. */
const OTHER_LETTERS: readonly (readonly [RegExp, number])[] = [
  [/\p{Extended_Pictographic}/u, 1.45],
  [/[mwMW+×→…]/, 0.92],
  [/[ilj\s.,:·’]/, 0.32],
  [/[frt()/-]/, 0.4],
  [/\p{Lu}/u, 0.73],
];

/** A message is measured again each time that a line is shortened. */
const LETTERS = new LRUCache<string, number>({
  max: 2000,
  memoMethod: (letter) => OTHER_LETTERS.find(([kind]) => kind.test(letter))?.[1] ?? LETTER,
});

/** A mention or a time becomes about ten letters. */
const widthOf = (text: string, size: number): number =>
  size *
  sum(
    [...text.replace(/<[@t][^>]*>/g, 'x'.repeat(10)).replace(/\*\*|\\|\ufe0f/g, '')].map((letter) =>
      LETTERS.memo(letter),
    ),
  );

/** How many lines things of these widths take, side by side. */
function linesOf(widths: readonly number[], gap: number, room: number): number {
  let [taken, left] = [0, 0];
  for (const width of widths) {
    if (width > left) [taken, left] = [taken + Math.ceil(width / room), room];
    left -= (width % room) + gap;
  }
  return taken;
}

function lineHeight({ text }: RankedLine): number {
  const [, quote, small, heading, words = ''] = /^(> )?(-# )?(## )?(.*)$/s.exec(text) ?? [];
  const { size, line } = small ? SMALL_TEXT : heading ? HEADING : TEXT;
  const bold = new Set(words.match(/\*\*.+?\*\*\S*/g)?.flatMap((run) => run.split(' ')));
  const widths = words.split(' ').map((word) => widthOf(word, size) * (bold.has(word) ? BOLD : 1));
  return line * linesOf(widths, widthOf(' ', size), WIDTH - (quote ? QUOTE_INDENT : 0));
}

const linesTaken = (buttons: readonly Pick<Button, 'label'>[]): number =>
  linesOf(
    buttons.map(({ label = '' }) => widthOf(label, BUTTON.size) + BUTTON.padding),
    BUTTON.gap,
    WIDTH,
  );

/** Within one row, and within so many lines of a phone. */
export const fitsIn = (buttons: readonly Button[], lines: number): boolean =>
  buttons.length <= MAX_BUTTONS && linesTaken(buttons) <= lines;

/** Adds those of the `extras` that still fit. */
export function filled(
  buttons: readonly Button[],
  extras: readonly Button[],
  lines: number,
  inOrder = (all: Button[]): Button[] => all,
): Button[] {
  const most = Math.max(lines, linesTaken(buttons));
  let all = [...buttons];
  for (const extra of extras) {
    const more = inOrder([...all, extra]);
    if (fitsIn(more, most)) all = more;
  }
  return all;
}

function rowHeight({ components }: Row): number {
  const buttons = components.filter((each): each is Button => each.type === ComponentType.Button);
  return ROW * Math.max(1, linesTaken(buttons));
}

const sum = (heights: readonly number[]): number => heights.reduce((total, height) => total + height, 0);

const roomFor = (scene: Scene | null, rows: readonly Row[]): number =>
  CHAT_HEIGHT - FRAME - (scene ? WIDTH * proportionOf(scene) + GAP : 0) - sum(rows.map(rowHeight));

export const fitsScreen = (lines: readonly RankedLine[], scene: Scene | null, rows: readonly Row[]): boolean =>
  sum(lines.map(lineHeight)) <= roomFor(scene, rows);

export interface Screenful {
  readonly content: string;
  readonly rows: readonly Row[];
}

export interface Layout {
  readonly rows: () => readonly Row[];
  /** It is passed over if a line of this rank or above would have to go for it. */
  readonly spares?: number;
  /** It is passed over if the first line would be cut to one of its `shorter` forms. */
  readonly sparesHeadline?: boolean;
}

/** As much of the text as fits one screen with its picture, over the first layout of controls that leaves room for it. */
export function fitScreen(
  all: readonly RankedLine[],
  scene: Scene | null,
  layout: Layout,
  ...others: Layout[]
): Screenful {
  const rows = layout.rows();
  const room = roomFor(scene, rows);
  const isTooMuch = (lines: readonly RankedLine[]): boolean => sum(lines.map(lineHeight)) > room;
  const kept = trim(all, isTooMuch, ESSENTIAL);
  const wanted = (lines: readonly RankedLine[]): number =>
    lines.filter(({ rank }) => rank >= (layout.spares ?? ESSENTIAL)).length;
  const [next, ...rest] = others;
  const isHeadlineCut = layout.sparesHeadline && all[0]?.shorter?.includes(kept[0]?.text ?? '');
  const isCut = isTooMuch(kept) || wanted(kept) < wanted(all) || isHeadlineCut;
  if (isCut && next) return fitScreen(all, scene, next, ...rest);
  if (!isTooMuch(kept)) return { content: fit(kept), rows };
  const fewer = trim(
    all.filter(({ isLastToGo }) => !isLastToGo),
    isTooMuch,
    ESSENTIAL,
  );
  return { content: fit(isTooMuch(fewer) ? kept : fewer), rows };
}
