import {
  isInGame,
  type ListSlot,
  type Option,
  playerAt,
  type Seat,
  type Slot,
  type Slots,
  seatsOf,
  structuresInGame,
} from '../../engine/index.js';
import { holderAt, type PersonKey, playerOf, seatsHeld } from '../../table/index.js';
import {
  CITY_NAMES,
  COLOUR_NAMES,
  EVENT_NAMES,
  entriesOf,
  exactly,
  findName,
  KEYWORDS,
  keyOf,
  keysOf,
  MUTATION_CARD_NAMES,
  MUTATION_EVENT_NAMES,
  type Named,
  ROLE_NAMES,
  roleNames,
  SCAR_NAMES,
  STRUCTURE_NAMES,
} from '../../text/index.js';
import type { MatchViewContext, ViewContext } from '../../views/context.js';
import { nameOf, optionName, plainName, quote, roleAt, whoIn } from '../../views/index.js';

/** Typed text that cannot be acted on. Its message is ready to show. */
export class Unclear extends Error {}

export function unclear(message: string): never {
  throw new Unclear(message);
}

/** A game, and whoever is typing in it. */
export type Typist = MatchViewContext & { readonly me?: PersonKey | null };

/** Parts a suggestion's name from its notes. */
export const NOTE_MARK = ' · ';

const LIST_MARK = /[,;&+]| (?:and|und) /i;

/** What a typed name means. If it is ambiguous or too far off, the candidates are listed and nothing is guessed. */
export function resolve<T>(
  { words }: ViewContext,
  typed: string,
  all: readonly Named<T>[],
  shown: (value: T) => string,
): T {
  // A label that is no longer on offer still starts with its name.
  const [name = ''] = exactly(typed, all).length > 0 ? [typed] : typed.split(NOTE_MARK);
  const found = findName(name, all);
  if ('value' in found) return found.value;
  const parts = name.split(LIST_MARK);
  if (parts.length > 1 && parts.every((part) => 'value' in findName(part, all)))
    unclear(words.typing.several(quote(typed)));
  return unclear(words.typing[found.isAmbiguous ? 'ambiguous' : 'unknown'](quote(typed), found.candidates.map(shown)));
}

/** A seat goes by its number, its role, its player, or the last two together. */
export function seatNames(context: MatchViewContext): Named<Seat>[] {
  const { match, room } = context;
  const seats = seatsOf(match.view);
  const roles = roleNames(seats.map((seat) => playerAt(match.view, seat).role));
  // A number or a role always means its seat, even if it is somebody's name as well.
  const taken = [...roles.flatMap(keysOf), ...seats.map((seat) => String(seat + 1))];
  return seats.map((seat) => {
    const cover = playerOf(match, seat);
    const people = [holderAt(match, seat), ...(cover && seatsHeld(match, cover).length === 0 ? [cover] : [])];
    const own = people.map((person) => plainName(context, person)).filter((name) => !taken.includes(keyOf(name)));
    const userIds = people.flatMap((person) => (person && room.members[person]?.userId) || []);
    const role = roles[seat]?.names ?? [];
    const both = own.flatMap((name) => role.map((each) => `${name} ${each}`));
    return { value: seat, names: [String(seat + 1), ...role, ...own, ...userIds, ...both] };
  });
}

/** The seats that "me" can mean. Of several, it is the one whose turn it is. */
export function ownSeats({ match, me, words }: Typist, active: Seat): Seat[] {
  const held = me ? seatsHeld(match, me) : [active];
  const seats = held.length > 0 ? held : seatsOf(match.view).filter((seat) => playerOf(match, seat) === me);
  if (seats.length === 0) unclear(words.typing.noOwnPawn);
  return seats.includes(active) ? [active] : seats;
}

const SAMPLE_NAMES = [0, 1, 2, 3, 4, 5].map((value) => ({ value, names: [String(value)] }));

export function namesFor(context: MatchViewContext, slot: Slot): readonly Named<Option>[] {
  const { view } = context.match;
  const cards = (): Named<Option>[] => [...CITY_NAMES, ...EVENT_NAMES.filter(({ value }) => isInGame(view, value))];
  const names: Record<Slot, () => readonly Named<Option>[]> = {
    city: () => CITY_NAMES,
    from: () => CITY_NAMES,
    cities: () => CITY_NAMES,
    cubes: () => [...CITY_NAMES, ...COLOUR_NAMES],
    card: cards,
    pay: cards,
    cards: () => [...cards(), ...MUTATION_CARD_NAMES],
    colour: () => COLOUR_NAMES,
    remove: () => COLOUR_NAMES,
    role: () => ROLE_NAMES,
    first: () => MUTATION_EVENT_NAMES,
    scar: () => SCAR_NAMES,
    structure: () => STRUCTURE_NAMES.filter(({ value }) => structuresInGame(view).includes(value)),
    pawn: () => seatNames(context),
    to: () => seatNames(context),
    samples: () => SAMPLE_NAMES,
  };
  return names[slot]();
}

/** A seat is listed with its role, since two players can have one name. */
export function candidateName(context: MatchViewContext, option: Option): string {
  if (typeof option !== 'number') return optionName(context, whoIn(context), 'pawn', option);
  const role = roleAt(context, option);
  const holder = holderAt(context.match, option);
  const isOnlySeat = holder !== null && seatsHeld(context.match, holder).length === 1;
  return isOnlySeat ? `${nameOf(context, holder)} (${role})` : `${role} (${option + 1})`;
}

const ME: Named<'me'>[] = [{ value: 'me', names: Object.values(KEYWORDS).flatMap(({ words }) => entriesOf(words.me)) }];

/** One typed name for one detail of a move. */
export function readSlot<S extends Exclude<Slot, ListSlot>>(context: Typist, slot: S, typed: string): Slots[S] {
  const all = namesFor(context, slot);
  const isMe = (slot === 'pawn' || slot === 'to') && exactly(typed, ME).length > 0 && exactly(typed, all).length === 0;
  const own = isMe ? ownSeats(context, context.match.view.active).map((value) => ({ value, names: [typed] })) : null;
  return resolve<Option>(context, typed, own ?? all, (option) => candidateName(context, option)) as Slots[S];
}
