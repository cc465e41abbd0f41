import type {
  APIActionRowComponent,
  APIButtonComponentWithCustomId,
  APIComponentInMessageActionRow,
  APISelectMenuOption,
} from 'discord.js';
import type { Scene } from '../render/index.js';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Button = APIButtonComponentWithCustomId;

/** What a message holds. Its picture is drawn when it is sent. */
export interface Reply {
  readonly content: string;
  readonly rows?: readonly Row[];
  readonly scene?: Scene;
  readonly file?: { readonly name: string; readonly text: string };
}

// Discord's limits.
export const MAX_CONTENT = 2000;
export const MAX_OPTIONS = 25;
export const MAX_BUTTONS = 5;
export const MAX_ROWS = 5;

/** Cuts text to a length, never inside a character. */
export const clip = (text: string, length: number): string =>
  text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;

/** A line of a message. When room is short the lowest rank goes first, and among equals the last. */
export interface Line {
  readonly text: string;
  readonly rank: number;
  /** Tried before the line is given up. */
  readonly short?: string;
}

export const ranked = (rank: number, ...texts: (string | false | null | undefined)[]): Line[] =>
  texts.flatMap((text) => (text ? [{ text, rank }] : []));

export function fit(all: readonly Line[]): string {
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

const STYLES = { primary: 1, plain: 2, good: 3, danger: 4 } as const;

export function button(id: string, label: string, style: keyof typeof STYLES = 'plain', isEnabled = true): Button {
  return {
    type: 2,
    style: STYLES[style],
    custom_id: id,
    label: clip(label, 80),
    ...(!isEnabled && { disabled: true }),
  };
}

/** As many rows as the buttons need; none for none. */
export function buttonRows(...maybe: (Button | false | null | undefined)[]): Row[] {
  const buttons = maybe.filter((each) => !!each);
  return Array.from({ length: Math.ceil(buttons.length / MAX_BUTTONS) }, (_, row) => ({
    type: 1,
    components: buttons.slice(row * MAX_BUTTONS, (row + 1) * MAX_BUTTONS),
  }));
}

export interface Entry {
  readonly value: string;
  readonly label: string;
  readonly note?: string | undefined;
  readonly isChosen?: boolean;
}

const optionOf = ({ value, label, note, isChosen }: Entry): APISelectMenuOption => ({
  value,
  label: clip(label, 100),
  ...(note && { description: clip(note, 100) }),
  ...(isChosen && { default: true }),
});

/** A menu with no entries is shown greyed out, to keep its row's place. */
export function menu(id: string, prompt: string, entries: readonly Entry[], picks = { least: 1, most: 1 }): Row {
  const isEmpty = entries.length === 0;
  const options = (isEmpty ? [{ value: '-', label: prompt }] : entries.slice(0, MAX_OPTIONS)).map(optionOf);
  const limits = { min_values: picks.least, max_values: Math.min(picks.most, options.length) };
  return {
    type: 1,
    components: [
      {
        type: 3,
        custom_id: id,
        placeholder: clip(prompt, 150),
        options,
        ...limits,
        ...(isEmpty && { disabled: true }),
      },
    ],
  };
}
