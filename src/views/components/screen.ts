import { ComponentType } from 'discord-api-types/v10';
import { proportionOf, type Scene } from '../../render/index.js';
import type { Button, Row } from './controls.js';
import { fit, type RankedLine, trim } from './reply.js';

// Estimates, in pixels, of a message on a phone that is 390 wide. They err on the wide side of Discord's own font.

const CHAT_HEIGHT = 700;
const WIDTH = 338;
/** The sender's line and the margins. */
const FRAME = 44;
const GAP = 5;
const ROW = 41;
const TEXT = { letter: 8.9, line: 22 };
const SMALL_TEXT = { letter: 7.1, line: 18 };
const QUOTE_INDENT = 13;
const BUTTON = { letter: 7.3, padding: 26, gap: 5 };

/** Lines of this rank and above are shortened, but never given up. */
export const ESSENTIAL = 9;
/** Lines of this rank and above come before a second line of shortcuts. */
const WANTED = 6;

/** Mentions and times become about a dozen letters, and an emoji is as wide as two. */
const letters = (text: string): number =>
  text
    .replace(/<[@t][^>]*>/g, 'x'.repeat(11))
    .replace(/\p{Extended_Pictographic}\ufe0f?/gu, 'xx')
    .replace(/\*\*|\\/g, '').length;

function lineHeight({ text }: RankedLine): number {
  const [, quote, small, words = ''] = /^(> )?(-# )?(.*)$/s.exec(text) ?? [];
  const { letter, line } = small ? SMALL_TEXT : TEXT;
  return line * Math.ceil((letters(words) * letter) / (WIDTH - (quote ? QUOTE_INDENT : 0)));
}

/** How many lines buttons take, side by side. */
export function linesTaken(buttons: readonly Pick<Button, 'label'>[]): number {
  let [taken, left] = [0, 0];
  for (const { label = '' } of buttons) {
    const width = letters(label) * BUTTON.letter + BUTTON.padding;
    if (width > left) [taken, left] = [taken + 1, WIDTH];
    left -= width + BUTTON.gap;
  }
  return taken;
}

function rowHeight({ components }: Row): number {
  const buttons = components.filter((each): each is Button => each.type === ComponentType.Button);
  return ROW * Math.max(1, linesTaken(buttons));
}

const sum = (heights: readonly number[]): number => heights.reduce((total, height) => total + height, 0);

const countWanted = (lines: readonly RankedLine[]): number => lines.filter(({ rank }) => rank >= WANTED).length;

export interface Screenful {
  readonly content: string;
  readonly rows: readonly Row[];
}

/** As much of the text as fits one screen with the board's picture, over the first layout of controls that leaves room for it. */
export function fitScreen(all: readonly RankedLine[], scene: Scene, ...layouts: (() => readonly Row[])[]): Screenful {
  const [first, ...others] = layouts;
  const rows = first?.() ?? [];
  const room = CHAT_HEIGHT - FRAME - (WIDTH * proportionOf(scene) + GAP) - sum(rows.map(rowHeight));
  const isTooMuch = (lines: readonly RankedLine[]): boolean => sum(lines.map(lineHeight)) > room;
  const kept = trim(all, isTooMuch, ESSENTIAL);
  const isCut = isTooMuch(kept) || countWanted(kept) < countWanted(all);
  return isCut && others.length > 0 ? fitScreen(all, scene, ...others) : { content: fit(kept), rows };
}
