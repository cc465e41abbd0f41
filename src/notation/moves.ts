import {
  type Colour,
  type HandCard,
  isCity,
  isColour,
  isEvent,
  isVerb,
  type Move,
  RULES,
  type Slot,
  type Verb,
} from '../engine/index.js';

/** Why a line is not a move. */
export type Misspelling = Readonly<
  | { problem: 'verb'; word: string }
  | { problem: 'event'; word: string }
  | { problem: 'word'; slot: Slot; word: string }
  | { problem: 'extra'; verb: Verb; word: string }
>;

export type Parsed = { readonly move: Move } | { readonly misspelling: Misspelling };

/** Slots that are written as `key=value`; the others are bare words. */
const KEYED: readonly Slot[] = ['pawn', 'to', 'from', 'pay'];

const isHandCard = (word: string): word is HandCard => isCity(word) || isEvent(word);

function readWord(slot: Slot, word: string): HandCard | Colour | number | null {
  if (slot === 'pawn' || slot === 'to') return /^[1-9]\d?$/.test(word) ? Number(word) - 1 : null;
  if (slot === 'colour') return isColour(word) ? word : null;
  if (slot === 'city' || slot === 'from') return isCity(word) ? word : null;
  return isHandCard(word) ? word : null;
}

const slotsOf = (verb: Verb): Slot[] => [...RULES[verb].takes, ...(RULES[verb].mayTake ?? [])];

/** Reads one move. A missing detail is left for the rules to refuse, so this also reads the start of a move. */
export function parseMove(text: string): Parsed {
  const words = text
    .trim()
    .toLowerCase()
    .replace(/\s*=\s*/g, '=')
    .split(/\s+/);
  const isPlay = words[0] === 'play';
  const [verb = '', ...rest] = isPlay ? words.slice(1) : words;
  if (!isVerb(verb) || isEvent(verb) !== isPlay)
    return { misspelling: { problem: isPlay ? 'event' : 'verb', word: verb } };

  const slots = slotsOf(verb);
  const filled: Partial<Record<Slot, unknown>> = {};
  const cards: unknown[] = [];
  for (const word of rest) {
    const [, key, value = word] = /^([a-z]+)=(.*)$/.exec(word) ?? [];
    const slot = slots.find(
      (open) => filled[open] === undefined && (key ? open === key : true) && KEYED.includes(open) === !!key,
    );
    if (!slot) return { misspelling: { problem: 'extra', verb, word } };
    const read = readWord(slot, value);
    if (read === null) return { misspelling: { problem: 'word', slot, word: value } };
    if (slot === 'cards') cards.push(read);
    else filled[slot] = read;
  }
  return { move: { verb, ...filled, ...(cards.length > 0 && { cards }) } as Move };
}

export function formatMove(move: Move): string {
  const words = slotsOf(move.verb).flatMap((slot): readonly string[] => {
    const value = move[slot];
    if (value === undefined) return [];
    if (typeof value === 'object') return value;
    const word = typeof value === 'number' ? String(value + 1) : value;
    return [KEYED.includes(slot) ? `${slot}=${word}` : word];
  });
  return [...(isEvent(move.verb) ? ['play'] : []), move.verb, ...words].join(' ');
}
