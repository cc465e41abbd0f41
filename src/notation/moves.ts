import {
  isCity,
  isColour,
  isEvent,
  isHandCard,
  isListSlot,
  isMutationEvent,
  isRole,
  isScar,
  isStructure,
  isVerb,
  type Move,
  MUTATION_CARD,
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

/** How a slot's value is written. */
interface Spelling {
  /** As `key=value`, not as a bare word. A list's entries are then joined by commas. */
  readonly key?: string;
  /** For a number: what is written for 0. */
  readonly countsFrom?: number;
  readonly fits: (word: string) => boolean;
}

function isCube(word: string): boolean {
  const [city = '', colour = '', ...rest] = word.split(':');
  return isCity(city) && isColour(colour) && rest.length === 0;
}

const seat: Spelling = { countsFrom: 1, fits: (word) => /^[1-9]\d?$/.test(word) };

const SPELLINGS: Readonly<Record<Slot, Spelling>> = {
  city: { fits: isCity },
  colour: { fits: isColour },
  card: { fits: isHandCard },
  role: { fits: isRole },
  first: { fits: isMutationEvent },
  cards: { fits: (word) => isHandCard(word) || word === MUTATION_CARD },
  cubes: { fits: isCube },
  cities: { fits: isCity },
  pawn: { key: 'pawn', ...seat },
  to: { key: 'to', ...seat },
  from: { key: 'from', fits: isCity },
  pay: { key: 'pay', fits: isHandCard },
  remove: { key: 'remove', fits: isColour },
  scar: { fits: isScar },
  structure: { fits: isStructure },
  samples: { key: 'samples', countsFrom: 0, fits: (word) => /^\d\d?$/.test(word) },
};

/** A drive's cards are its toll, which is written like any other fare. */
const spellingOf = (verb: Verb, slot: Slot): Spelling => SPELLINGS[verb === 'drive' && slot === 'cards' ? 'pay' : slot];

/** Ends a move whose list is still being chosen. */
const UNFINISHED = '...';

const slotsOf = (verb: Verb): Slot[] => [...RULES[verb].takes, ...(RULES[verb].mayTake ?? [])];

/** Reads one move. A missing detail is left for the rules to refuse, so this also reads the start of a move. */
export function parseMove(text: string): Parsed {
  const words = text
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/ ?([=:,]) ?/g, '$1')
    .split(' ');
  const isPlay = words[0] === 'play';
  const [verb = '', ...rest] = isPlay ? words.slice(1) : words;
  if (!isVerb(verb) || isEvent(verb) !== isPlay)
    return { misspelling: { problem: isPlay ? 'event' : 'verb', word: verb } };

  const slots = slotsOf(verb);
  const isUnfinished = rest.at(-1) === UNFINISHED && slots.some(isListSlot);
  const filled: Partial<Record<Slot, unknown>> = {};
  const list: string[] = [];
  for (const word of isUnfinished ? rest.slice(0, -1) : rest) {
    const [, key, value = word] = /^([a-z]+)=(.*)$/.exec(word) ?? [];
    const slot = slots.find(
      (open) => (filled[open] === undefined || isListSlot(open)) && spellingOf(verb, open).key === key,
    );
    if (!slot) return { misspelling: { problem: 'extra', verb, word } };
    const { fits, countsFrom } = spellingOf(verb, slot);
    const entries = key && isListSlot(slot) ? value.split(',') : [value];
    const wrong = entries.find((entry) => !fits(entry));
    if (wrong !== undefined) return { misspelling: { problem: 'word', slot, word: wrong } };
    if (isListSlot(slot)) {
      for (const entry of entries) list.push(entry);
      filled[slot] = list;
    } else {
      filled[slot] = countsFrom === undefined ? value : Number(value) - countsFrom;
    }
  }
  return { move: { verb, ...filled, ...(isUnfinished && { unfinished: true }) } as Move };
}

export function formatMove(move: Move): string {
  const words = slotsOf(move.verb).flatMap((slot): readonly string[] => {
    const value = move[slot];
    if (value === undefined) return [];
    const { key, countsFrom = 0 } = spellingOf(move.verb, slot);
    if (typeof value === 'object') return key && value.length > 0 ? [`${key}=${value.join(',')}`] : value;
    const word = typeof value === 'number' ? String(value + countsFrom) : value;
    return [key ? `${key}=${word}` : word];
  });
  return [...(isEvent(move.verb) ? ['play'] : []), move.verb, ...words, ...(move.unfinished ? [UNFINISHED] : [])].join(
    ' ',
  );
}
