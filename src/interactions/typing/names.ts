import {
  type Board,
  type City,
  type Colour,
  type Cube,
  colourOf,
  coloursIn,
  cubeOf,
  isCity,
  isColour,
  isInGame,
  isListSlot,
  type ListSlot,
  type Move,
  type Option,
  playerAt,
  RULES,
  SCAR_IDS,
  type Seat,
  type Slot,
  type Slots,
  seatsOf,
  structuresInGame,
} from '../../engine/index.js';
import { holderAt } from '../../table/index.js';
import {
  CITY_NAMES,
  COLOUR_NAMES,
  EVENT_NAMES,
  exactly,
  findName,
  fold,
  isNumber,
  keywords,
  MUTATION_CARD_NAMES,
  MUTATION_EVENT_NAMES,
  type Named,
  named,
  ROLE_NAMES,
} from '../../text/index.js';
import type { MatchViewContext, ViewContext } from '../../views/context.js';
import { plainName, quote, roleAt, whoIn } from '../../views/index.js';
import { optionName } from '../../views/moves/labels.js';

/** Typed text that cannot be acted on. Its message is ready to show. */
export class Unclear extends Error {}

/** What a typed name means. If it is ambiguous or too far off, the candidates are listed and nothing is guessed. */
export function resolve<T>(
  { words }: ViewContext,
  typed: string,
  all: readonly Named<T>[],
  nameOf: (value: T) => string,
): T {
  // Once a command is edited, Discord sends a suggestion's label in place of its value: the name, then notes.
  const [name = ''] = exactly(typed, all).length > 0 ? [typed] : typed.split(' · ');
  const found = findName(name, all);
  if ('value' in found) return found.value;
  throw new Unclear(
    words.typing[found.isAmbiguous ? 'ambiguous' : 'unknown'](quote(typed), found.candidates.map(nameOf)),
  );
}

/** A seat goes by its number, its role or its player. */
export function seatNames(context: MatchViewContext): Named<Seat>[] {
  const { match, room } = context;
  return seatsOf(match.view).map((seat) => {
    const holder = holderAt(match, seat);
    const [role] = named([playerAt(match.view, seat).role], (words, id) => words.roles[id]);
    const userId = holder && room.members[holder]?.userId;
    // A number is always the seat's, even if it is somebody's name as well.
    const name = plainName(context, holder);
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

export function namesFor(context: MatchViewContext, slot: Slot): readonly Named<Option>[] {
  const { view } = context.match;
  const cards = [...CITY_NAMES, ...EVENT_NAMES.filter(({ value }) => isInGame(view, value))];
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
    scar: named(SCAR_IDS, (words, id) => words.scars[id]),
    structure: named(structuresInGame(view), (words, id) => words.structures[id]),
    pawn: seatNames(context),
    to: seatNames(context),
    samples: [0, 1, 2, 3, 4, 5].map((value) => ({ value, names: [String(value)] })),
  };
  return names[slot];
}

/** A seat is listed with its role, since two players can have one name. */
function candidateName(context: MatchViewContext, slot: Slot, option: Option): string {
  const name = optionName(context, whoIn(context), slot, option);
  const role = typeof option === 'number' && slot !== 'samples' ? roleAt(context, option) : name;
  return role === name ? name : `${name} (${role})`;
}

/** One typed name for one detail of a move. */
export function readSlot<S extends Exclude<Slot, ListSlot>>(
  context: MatchViewContext,
  slot: S,
  typed: string,
): Slots[S] {
  return resolve(context, typed, namesFor(context, slot), (option) => candidateName(context, slot, option)) as Slots[S];
}

/** In words, as in Ho Chi Minh City. */
const LONGEST_NAME = 4;

/** Reads the name that the words start with, preferring an exact one, then the longest. */
export function readFirst<T>(
  context: ViewContext,
  tokens: readonly string[],
  all: readonly Named<T>[],
  nameOf: (value: T) => string,
): [T, string[]] {
  const spans = Array.from({ length: Math.min(LONGEST_NAME, tokens.length) }, (_, index) =>
    tokens.slice(0, index + 1),
  ).reverse();
  const isExact = (span: string[]): boolean => exactly(span.join(' '), all).length > 0;
  // A seat's number must not pass for a slip in the name before it.
  const isFound = (span: string[]): boolean =>
    !span.slice(1).some(isNumber) && 'value' in findName(span.join(' '), all);
  const span = spans.find(isExact) ?? spans.find(isFound) ?? tokens.slice(0, 1);
  return [resolve(context, span.join(' '), all, nameOf), tokens.slice(span.length)];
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
function cubesFrom(board: Board, words: readonly Option[]): Cube[] {
  return words.flatMap((word, index) => {
    if (!isCity(String(word))) return [];
    const city = word as City;
    const next = String(words[index + 1]);
    const [only, other] = coloursIn(board, city);
    const colour: Colour = isColour(next) ? next : only && !other ? only : colourOf(city);
    return [cubeOf(city, colour)];
  });
}

interface Detail {
  readonly slot: Slot;
  readonly option: Option;
}

/** The names for some slots. A name that fits two, as a city or a role may, goes to the first. */
function namesForAny(context: MatchViewContext, slots: readonly Slot[]): Named<Detail>[] {
  const all: Named<Detail>[] = [];
  for (const slot of slots) {
    const taken = new Set(all.flatMap(({ names }) => names));
    for (const { value: option, names } of namesFor(context, slot)) {
      const free = names.filter((name) => !taken.has(name));
      if (free.length > 0) all.push({ value: { slot, option }, names: free });
    }
  }
  return all;
}

const withDetail = (move: Move, { slot, option }: Detail): Move => ({
  ...move,
  [slot]: isListSlot(slot) ? [...(move[slot] ?? []), option] : option,
});

/** Adds typed details to a move. Each name goes to the first of the move's open slots that it fits, unless a key says which. */
export function readDetails(context: MatchViewContext, board: Board, start: Move, typed: readonly string[]): Move {
  const { words } = context;
  const { takes, mayTake = [] } = RULES[start.verb];
  let move = start;
  for (let tokens = typed; tokens.length > 0; ) {
    const [first = '', ...others] = tokens;
    const written = first.endsWith('=') ? fold(first) : null;
    // The notation writes a toll's cards after `pay=`.
    const key = start.verb === 'drive' && written === 'pay' ? 'cards' : written;
    const rest = key === null ? tokens : others;
    const isOpen = (slot: Slot): boolean => (isListSlot(slot) || move[slot] === undefined) && (key ?? slot) === slot;
    const open = [...takes, ...mayTake].filter(isOpen);
    if (open.length === 0 || rest.length === 0)
      throw new Unclear(words.typing.extra(quote(tokens.join(' ')), words.verbs[start.verb]));
    const nameOf = ({ slot, option }: Detail): string => candidateName(context, slot, option);
    const [detail, left] = readFirst(context, rest, namesForAny(context, open), nameOf);
    move = withDetail(move, detail);
    tokens = left;
  }
  return move.cubes && !start.cubes ? { ...move, cubes: cubesFrom(board, move.cubes) } : move;
}
