import { type APIMessageComponentEmoji, ComponentType } from 'discord.js';
import type { Colour } from '../../engine/index.js';
import type { Words } from '../../text/index.js';
import { clip, DISEASE_MARK, MARKS, MAX_CONTENT, type Reply, type Row } from '../../views/index.js';

/** The ids of the application's emojis, each of which is named after its colour. */
export type EmojiIds = Readonly<Record<Colour, string>>;

interface Labelled {
  readonly label?: string;
  readonly emoji?: APIMessageComponentEmoji;
}

const COLOURS = new Map(Object.entries(MARKS).map(([colour, mark]) => [mark, colour as Colour]));
const MARK_AND_SPACE = new RegExp(`(${DISEASE_MARK.source})([ \u00a0]?)`, 'gu');

const colourOf = (mark: string): Colour => COLOURS.get(mark) as Colour;

function inWords(text: string, { colours }: Words): string {
  return text.replace(MARK_AND_SPACE, (whole, mark: string, space: string, at: number) => {
    const word = colours[colourOf(mark)];
    const after = text.slice(at + whole.length);
    if (after.toLowerCase().startsWith(word.toLowerCase())) return '';
    return `(${word})${space || (/^[\p{L}\d]/u.test(after) ? ' ' : '')}`;
  });
}

/** An emoji takes some 25 characters, so a long message gets words, and one with no room for those keeps its squares. */
function contentWith(content: string, ids: EmojiIds | null, words: Words): string {
  const inEmojis = ids && content.replace(DISEASE_MARK, (mark) => `<:${colourOf(mark)}:${ids[colourOf(mark)]}>`);
  return [inEmojis, inWords(content, words)].find((text) => text !== null && text.length <= MAX_CONTENT) ?? content;
}

/** A control has one emoji, before its label. Any other mark becomes a word. */
function labelled<T extends Labelled>(control: T, longest: number, ids: EmojiIds | null, words: Words): T {
  const { label = '', emoji } = control;
  const [first, ...others] = label.matchAll(MARK_AND_SPACE);
  if (!first) return control;
  if (!ids || emoji || (first.index > 0 && others.length > 0))
    return { ...control, label: clip(inWords(label, words), longest) };
  const name = colourOf(first[1] ?? '');
  const rest = `${label.slice(0, first.index)}${label.slice(first.index + first[0].length)}`.trim();
  return {
    ...control,
    emoji: { name, id: ids[name] },
    label: clip(inWords(rest, words), longest) || words.colours[name],
  };
}

const rowWith = (row: Row, ids: EmojiIds | null, words: Words): Row => ({
  ...row,
  components: row.components.map((control) => {
    if ('label' in control) return labelled(control, 80, ids, words);
    if (control.type !== ComponentType.StringSelect) return control;
    return {
      ...control,
      ...(control.placeholder && { placeholder: clip(inWords(control.placeholder, words), 150) }),
      options: control.options.map((option) => ({
        ...labelled(option, 100, ids, words),
        ...(option.description && { description: clip(inWords(option.description, words), 100) }),
      })),
    };
  }),
});

/** Swaps the squares that views write for the diseases' shapes, or for words where an emoji cannot stand. */
export const withDiseaseMarks = (reply: Reply, ids: EmojiIds | null, words: Words): Reply => ({
  ...reply,
  content: contentWith(reply.content, ids, words),
  rows: (reply.rows ?? []).map((row) => rowWith(row, ids, words)),
});
