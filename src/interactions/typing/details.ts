import {
  type Board,
  type City,
  type Colour,
  type Cube,
  colourOf,
  coloursIn,
  cubeOf,
  type HandCard,
  isCity,
  isColour,
  isHandCard,
  isListSlot,
  isMutationEvent,
  isRole,
  isScar,
  isStructure,
  type Move,
  MUTATION_CARD,
  type Option,
  RULES,
  type Slot,
  type Slots,
  type Verb,
} from '../../engine/index.js';
import { MARKERS, type Marker } from '../../text/index.js';
import { quote } from '../../views/index.js';
import { candidateName, type Typist, unclear } from './names.js';
import { faultOf, type Term, termsOf } from './terms.js';
import { tidy } from './tokens.js';

/** A name, and the word before it that says what it is for. */
export interface Detail {
  readonly term: Term;
  readonly marker: Marker | null;
}

export const slotsOf = (verb: Verb): Slot[] => [...RULES[verb].takes, ...(RULES[verb].mayTake ?? [])];

const markerOf = ({ keyword }: Term): Marker | undefined => MARKERS.find((marker) => marker === keyword);

export const seatsIn = ({ options }: Term): number[] => options.filter((option) => typeof option === 'number');
export const citiesIn = ({ options }: Term): City[] => options.map(String).filter(isCity);

/** The names among some terms. A marker holds for the next name, and a player and their role are one name. */
export function detailsIn(terms: readonly Term[]): Detail[] {
  const details: Detail[] = [];
  let marker: Marker | null = null;
  for (const term of terms) {
    const last = details.at(-1);
    const same =
      last && !marker && !term.isLoose && !term.options.map(String).some((id) => isCity(id) || isColour(id))
        ? seatsIn(term).filter((seat) => last.term.options.includes(seat))
        : [];
    if (last && same.length > 0 && last.term.text !== term.text) {
      details[details.length - 1] = { ...last, term: { ...last.term, options: same } };
    } else if (term.options.length > 0) {
      details.push({ term, marker });
      // A square may be only the mark of the name that the marker is for.
      if (!term.isSign) marker = null;
    } else if (term.verbs.length > 0 || (term.keyword === 'samples' && !term.isKey)) marker = null;
    else marker = markerOf(term) ?? marker;
  }
  return details;
}

/** Drops the squares that are only the mark of the next name, as in a suggestion's label. */
export const withoutMarks = (details: readonly Detail[], takesColour: boolean): Detail[] =>
  details.filter(({ term }, at) => {
    const [next] = details[at + 1]?.term.options ?? [];
    return !term.isSign || next === undefined || (next !== term.options[0] && takesColour);
  });

const FITS: Readonly<Record<Exclude<Slot, 'pawn' | 'to' | 'samples'>, (id: string) => boolean>> = {
  city: isCity,
  from: isCity,
  cities: isCity,
  cubes: (id) => isCity(id) || isColour(id),
  card: isHandCard,
  pay: isHandCard,
  cards: (id) => isHandCard(id) || id === MUTATION_CARD,
  colour: isColour,
  remove: isColour,
  role: isRole,
  first: isMutationEvent,
  scar: isScar,
  structure: isStructure,
};

function fits(slot: Slot, option: Option): boolean {
  if (slot === 'pawn' || slot === 'to') return typeof option === 'number';
  return slot !== 'samples' && typeof option === 'string' && FITS[slot](option);
}

/** The slots that a marker can lead to, the likeliest first. */
const MARKED: Readonly<Record<Marker, readonly Slot[]>> = {
  from: ['from', 'cities', 'cubes'],
  to: ['to', 'city', 'role', 'colour'],
  in: ['city', 'cities', 'cubes'],
  with: ['pay', 'cards', 'cities', 'pawn', 'to', 'colour'],
  via: [],
  on: ['pawn', 'to', 'city', 'cities', 'cubes', 'colour', 'card', 'role'],
  remove: ['remove', 'colour', 'cubes', 'cities'],
};

/** The one thing that a term names among those that fit. It never guesses between two. */
export function soleOf<T extends Option>(context: Typist, term: Term, fitting: readonly T[]): T | undefined {
  if (fitting.length < 2) return fitting[0];
  const names = fitting.slice(0, 5).map((option) => candidateName(context, option));
  return unclear(context.words.typing.ambiguous(quote(term.text), names));
}

export interface Filled {
  readonly filled: Partial<Slots>;
  /** What fitted no slot. */
  readonly rest: Detail[];
}

/** Gives each name to the first open slot that it fits, and that its marker allows. */
function fill(context: Typist, slots: readonly Slot[], details: readonly Detail[], start = {}): Filled {
  const filled: Partial<Record<Slot, Option | readonly Option[]>> = { ...start };
  const rest: Detail[] = [];
  // Marked names go first, so that "Paris to Lima" leaves the city to Lima. A list keeps its order.
  const isLater = ({ marker }: Detail): number => Number(marker === null);
  for (const detail of slots.some(isListSlot) ? details : details.toSorted((a, b) => isLater(a) - isLater(b))) {
    const { term, marker } = detail;
    const allowed = marker ? MARKED[marker].filter((slot) => slots.includes(slot)) : slots;
    const open = allowed.filter((slot) => isListSlot(slot) || filled[slot] === undefined);
    const fitting = (slot: Slot): Option[] => term.options.filter((option) => fits(slot, option));
    const slot = open.find((each) => fitting(each).length > 0);
    // A name typed in full may fit two slots, as a role does. A shortened one has to be clear by itself.
    const option = slot && soleOf(context, term, term.isLoose ? [...new Set(open.flatMap(fitting))] : fitting(slot));
    if (slot && option !== undefined) filled[slot] = isListSlot(slot) ? [filled[slot] ?? [], option].flat() : option;
    else if (!term.options.some((each) => each === filled.colour)) rest.push(detail);
  }
  return { filled: filled as Partial<Slots>, rest };
}

/** Cubes are typed as cities, each with a colour where it holds several. Null if a colour belongs to no city. */
function cubesFrom(board: Board, names: readonly Option[]): Cube[] | null {
  // Whichever comes first sets the pattern: "Paris blue, Lima red" or "blue in Paris, red in Lima".
  const side = isColour(String(names[0])) ? -1 : 1;
  const isStray = (name: Option, at: number): boolean => isColour(String(name)) && !isCity(String(names[at - side]));
  if (names.some(isStray)) return null;
  return names.flatMap((name, at) => {
    if (!isCity(String(name))) return [];
    const city = name as City;
    const beside = String(names[at + side]);
    const [only, other] = coloursIn(board, city);
    const colour: Colour = isColour(beside) ? beside : only && !other ? only : colourOf(city);
    return [cubeOf(city, colour)];
  });
}

export function misfit(context: Typist, term: Term, move: string): never {
  return unclear(context.words.typing.extra(quote(term.text), move));
}

/** A move with the details that fit it, and those that do not. */
export function fillMove(context: Typist, board: Board, start: Move, typed: readonly Detail[]): [Move, Detail[]] {
  const { verb } = start;
  const details = withoutMarks(typed, RULES[verb].takes.includes('colour'));
  const { filled, rest } = fill(context, slotsOf(verb), details, start);
  const move = { ...filled, verb };
  const [first] = details;
  if (!move.cubes || !first) return [move, rest];
  const cubes = cubesFrom(board, move.cubes);
  const colour = details.findLast(({ term }) => citiesIn(term).length === 0) ?? first;
  return [{ ...move, cubes: cubes ?? misfit(context, colour.term, context.words.verbs[verb]) }, rest];
}

/** A number, with what it counts. */
export interface Amount {
  readonly term: Term;
  readonly number: number;
  readonly unit: 'times' | 'cubes' | 'samples';
}

/**
 * Takes the numbers out of some terms. A bare one is a seat where the move has a place for one, and else what the
 * move counts.
 */
export function amountsIn(terms: readonly Term[], slots: readonly Slot[]): [Amount[], Term[]] {
  const amounts: Amount[] = [];
  const others = terms.flatMap((term, at): Term[] => {
    const { number } = term;
    if (number === undefined) return [term];
    const [before, after] = [terms[at - 1], terms[at + 1]];
    const beside = [
      term,
      after?.number === undefined ? after : undefined,
      before?.number === undefined ? before : undefined,
    ];
    const has = (keyword: string): boolean => beside.some((each) => each?.keyword === keyword);
    const isTimes = has('times') || (number !== Infinity && !!after?.verbs.length);
    const isSeat = /\d/.test(term.text) && (slots.includes('pawn') || slots.includes('to'));
    if (isSeat && !has('times') && !has('samples')) return [{ ...term, options: [number - 1] }];
    const isSamples = has('samples') || (slots.includes('samples') && !has('times'));
    amounts.push({ term, number, unit: isSamples ? 'samples' : isTimes ? 'times' : 'cubes' });
    return [];
  });
  return [amounts, others];
}

/** The cards of a typed list. It is empty unless every word is a card or joins two. */
export function cardsListed(context: Typist, typed: string): HandCard[] {
  const terms = termsOf(context, context.match.view.active, tidy(typed)).filter(
    ({ joint, keyword, isSign }) => !joint && !isSign && keyword !== 'filler',
  );
  const cards = terms.map(({ options }) => options.map(String).filter(isHandCard));
  return cards.every(({ length }) => length === 1) ? cards.flat() : [];
}

/** Adds to a move the details that were typed into a command's option. */
export function readDetails(context: Typist, board: Board, start: Move, typed: string): Move {
  const name = context.words.verbs[start.verb];
  const slots = slotsOf(start.verb);
  const all = typed.trim() ? termsOf(context, board.active, tidy(typed)) : [];
  const fault = all.map((term) => faultOf(context, term)).find(Boolean);
  if (fault) unclear(fault);
  const [[samples, second], terms] = amountsIn(all, slots);
  const [move, [rest]] = fillMove(context, board, start, detailsIn(terms));
  const stray =
    terms.find((term) => term.options.length === 0 && (term.verbs.length > 0 || term.keyword === 'all')) ??
    danglingIn(all) ??
    (samples?.unit === 'samples' && slots.includes('samples') ? second : samples)?.term ??
    rest?.term;
  return stray ? misfit(context, stray, name) : { ...move, ...(samples && { samples: samples.number }) };
}

/** A key that is none of a game file's, or has no value. */
export const danglingIn = (terms: readonly Term[]): Term | undefined =>
  terms.find(
    (term, at) =>
      term.isKey && (!term.keyword || !(terms[at + 1]?.options.length || terms[at + 1]?.number !== undefined)),
  );
