import {
  isCity,
  isColour,
  isEvent,
  isHandCard,
  isListSlot,
  isMutationEvent,
  isRole,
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

/** How a slot's value is written. */
interface Spelling {
  /** As `key=value`, not as a bare word. */
  readonly isKeyed?: true;
  /** For a number: what is written for 0. */
  readonly countsFrom?: number;
  readonly fits: (word: string) => boolean;
}

function isCube(word: string): boolean {
  const [city = '', colour = '', ...rest] = word.split(':');
  return isCity(city) && isColour(colour) && rest.length === 0;
}

const seat: Spelling = { isKeyed: true, countsFrom: 1, fits: (word) => /^[1-9]\d?$/.test(word) };

const SPELLINGS: Readonly<Record<Slot, Spelling>> = {
  city: { fits: isCity },
  colour: { fits: isColour },
  card: { fits: isHandCard },
  role: { fits: isRole },
  first: { fits: isMutationEvent },
  cards: { fits: (word) => isHandCard(word) || word === 'mutation' },
  cubes: { fits: isCube },
  cities: { fits: isCity },
  pawn: seat,
  to: seat,
  from: { isKeyed: true, fits: isCity },
  pay: { isKeyed: true, fits: isHandCard },
  remove: { isKeyed: true, fits: isColour },
  samples: { isKeyed: true, countsFrom: 0, fits: (word) => /^\d\d?$/.test(word) },
};

/** Ends a move whose list is still being chosen. */
const UNFINISHED = '...';

const slotsOf = (verb: Verb): Slot[] => [...RULES[verb].takes, ...(RULES[verb].mayTake ?? [])];

/** Reads one move. A missing detail is left for the rules to refuse, so this also reads the start of a move. */
export function parseMove(text: string): Parsed {
  const words = text
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/ ?([=:]) ?/g, '$1')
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
      (open) =>
        (filled[open] === undefined || isListSlot(open)) &&
        (SPELLINGS[open].isKeyed ? open === key : key === undefined),
    );
    if (!slot) return { misspelling: { problem: 'extra', verb, word } };
    const { fits, countsFrom } = SPELLINGS[slot];
    if (!fits(value)) return { misspelling: { problem: 'word', slot, word: value } };
    if (isListSlot(slot)) {
      list.push(value);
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
    if (typeof value === 'object') return value;
    const { isKeyed, countsFrom = 0 } = SPELLINGS[slot];
    const word = typeof value === 'number' ? String(value + countsFrom) : value;
    return [isKeyed ? `${slot}=${word}` : word];
  });
  return [...(isEvent(move.verb) ? ['play'] : []), move.verb, ...words, ...(move.unfinished ? [UNFINISHED] : [])].join(
    ' ',
  );
}
