import {
  type Board,
  type City,
  type Colour,
  colourOf,
  coloursIn,
  cubeOf,
  isCity,
  isColour,
  isListSlot,
  type Move,
  type Option,
  playerAt,
  RULES,
  type Seat,
  type Slot,
  seatsOf,
  type Verb,
} from '../engine/index.js';
import { holderAt } from '../table/index.js';
import {
  CITY_NAMES,
  COLOUR_NAMES,
  EVENT_NAMES,
  exactly,
  findName,
  fold,
  keywords,
  MUTATION_CARD_NAMES,
  MUTATION_EVENT_NAMES,
  type Named,
  ROLE_NAMES,
} from '../text/index.js';
import { optionName } from './labels.js';
import { clip } from './reply.js';
import { asText, type MatchVoice, plainName, type Voice, whoIn } from './voice.js';

/** Typed text that cannot be acted on. Its message is ready to show. */
export class Unclear extends Error {}

export const quote = (typed: string): string => asText(clip(typed, 60));

/** What a typed name means. If it is ambiguous or too far off, the candidates are listed and nothing is guessed. */
export function resolve<T>({ words }: Voice, typed: string, all: readonly Named<T>[], nameOf: (value: T) => string): T {
  const found = findName(typed, all);
  if ('value' in found) return found.value;
  throw new Unclear(
    words.typing[found.isAmbiguous ? 'ambiguous' : 'unknown'](quote(typed), found.candidates.map(nameOf)),
  );
}

/** A seat goes by its number, its role or its player. */
export function seatNames(voice: MatchVoice): Named<Seat>[] {
  const { match, room } = voice;
  return seatsOf(match.view).map((seat) => {
    const holder = holderAt(match, seat);
    const role = ROLE_NAMES.find(({ value }) => value === playerAt(match.view, seat).role);
    const userId = holder && room.members[holder]?.userId;
    // A number is always the seat's, even if it is somebody's name as well.
    const name = plainName(voice, holder);
    return {
      value: seat,
      names: [
        String(seat + 1),
        ...(role?.names ?? []),
        ...(/^\d$/.test(fold(name)) ? [] : [name]),
        ...(userId ? [userId] : []),
      ],
    };
  });
}

export function namesFor(voice: MatchVoice, slot: Slot): readonly Named<Option>[] {
  const cards = [...CITY_NAMES, ...EVENT_NAMES];
  const names: Record<Slot, readonly Named<Option>[]> = {
    city: CITY_NAMES,
    from: CITY_NAMES,
    cities: CITY_NAMES,
    cubes: [...CITY_NAMES, ...COLOUR_NAMES],
    card: cards,
    pay: cards,
    cards: [...cards, ...MUTATION_CARD_NAMES],
    colour: COLOUR_NAMES,
    remove: COLOUR_NAMES,
    role: ROLE_NAMES,
    first: MUTATION_EVENT_NAMES,
    pawn: seatNames(voice),
    to: seatNames(voice),
    samples: [0, 1, 2, 3, 4, 5].map((value) => ({ value, names: [String(value)] })),
  };
  return names[slot];
}

/** One typed name for one detail of a move. */
export function readSlot<S extends Exclude<Slot, 'cards' | 'cubes' | 'cities'>>(
  voice: MatchVoice,
  slot: S,
  typed: string,
): NonNullable<Move[S]> {
  return resolve(voice, typed, namesFor(voice, slot), (option) =>
    optionName(voice, whoIn(voice), slot, option),
  ) as NonNullable<Move[S]>;
}

const LONGEST_NAME = 4;

/** Reads the name that the words start with, preferring an exact one, then the longest. */
export function readFirst<T>(
  voice: Voice,
  tokens: readonly string[],
  all: readonly Named<T>[],
  nameOf: (value: T) => string,
): [T, string[]] {
  const spans = Array.from({ length: Math.min(LONGEST_NAME, tokens.length) }, (_, index) =>
    tokens.slice(0, index + 1),
  ).reverse();
  const isExact = (span: string[]): boolean => exactly(span.join(' '), all).length > 0;
  const isFound = (span: string[]): boolean => 'value' in findName(span.join(' '), all);
  const span = spans.find(isExact) ?? spans.find(isFound) ?? tokens.slice(0, 1);
  return [resolve(voice, span.join(' '), all, nameOf), tokens.slice(span.length)];
}

/** Splits text into words. A key keeps its `=`, and words such as "to" and "the" are dropped. */
export const tokensOf = (text: string): string[] =>
  text
    .replace(/\s*=\s*/g, '= ')
    .split(/[\s,:;→]+/)
    .filter(
      (token) => token.endsWith('=') || (fold(token) !== '' && !keywords('filler').map(fold).includes(fold(token))),
    );

/** Cubes are typed as cities, each followed by a colour where it holds several. */
function cubesFrom(board: Board, words: readonly Option[]): Option[] {
  return words.flatMap((word, index) => {
    if (!isCity(String(word))) return [];
    const city = word as City;
    const next = String(words[index + 1]);
    const [only, other] = coloursIn(board, city);
    const colour: Colour = isColour(next) ? next : only && !other ? only : colourOf(city);
    return [cubeOf(city, colour)];
  });
}

/** Adds typed details to a move. Each name goes to the first of the move's open slots that it fits, unless a key says which. */
export function readDetails(voice: MatchVoice, board: Board, start: Move, typed: readonly string[]): Move {
  const verb: Verb = start.verb;
  const slots = [...RULES[verb].takes, ...(RULES[verb].mayTake ?? [])];
  const move: Record<string, Option | readonly Option[]> = { ...start } as never;
  for (let tokens = [...typed]; tokens.length > 0; ) {
    const key = tokens[0]?.endsWith('=') ? fold(tokens.shift() ?? '') : null;
    const open = slots.filter(
      (slot) => (isListSlot(slot) || move[slot] === undefined) && (key === null || slot === key),
    );
    if (open.length === 0 || tokens.length === 0)
      throw new Unclear(voice.words.typing.extra(quote([key, ...tokens].join(' ')), voice.words.verbs[verb]));
    const all = open.flatMap((slot) =>
      namesFor(voice, slot).map(({ value, names }) => ({ value: { slot, option: value }, names })),
    );
    // A city may fit two slots, and a role's name may also be a seat's: the first slot takes it.
    const firsts = all.filter(
      (entry) =>
        !all.some(
          (other) =>
            open.indexOf(other.value.slot) < open.indexOf(entry.value.slot) && other.names[0] === entry.names[0],
        ),
    );
    const [{ slot, option }, rest] = readFirst(voice, tokens, firsts, (each) =>
      optionName(voice, whoIn(voice), each.slot, each.option),
    );
    move[slot] = isListSlot(slot) ? [...((move[slot] as Option[] | undefined) ?? []), option] : option;
    tokens = rest;
  }
  if (move.cubes && !start.cubes) move.cubes = cubesFrom(board, move.cubes as Option[]);
  return move as unknown as Move;
}
