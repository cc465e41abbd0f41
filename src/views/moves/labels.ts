import { type Aim, rehearse } from '../../advisor/index.js';
import {
  type Board,
  type City,
  type Colour,
  type Cube,
  cardFor,
  colourOf,
  DONE,
  type EventCard,
  hasStation,
  isCity,
  isColour,
  isEvent,
  isRole,
  isScar,
  isStructure,
  isTravel,
  type Move,
  type Option,
  type PlayerCard,
  panicIn,
  playerAt,
  RULES,
  type Seat,
  type Slot,
  seatsOf,
  splitCube,
  structuresIn,
} from '../../engine/index.js';
import type { PersonRequest } from '../../table/index.js';
import { cardName, say, type Who } from '../../text/index.js';
import { cubesAt } from '../board/cubes.js';
import { EVENT_MARK, MARKS, markedCard } from '../components/cards.js';
import { plainWho, roleAt, signed, whoIn } from '../components/names.js';
import type { MatchViewContext, ViewContext } from '../context.js';
import type { Mover } from './mover.js';

const CARD_SLOTS: readonly Slot[] = ['card', 'cards', 'pay'];

const isCube = (option: string): option is Cube => option.includes(':');

/** An answer to any of the engine's questions, in words. */
export function optionName({ words }: ViewContext, who: Who, slot: Slot, option: Option): string {
  if (typeof option === 'number') return slot === 'samples' ? words.steps.samples(option) : who(option);
  if (option === DONE) return words.steps.done;
  if (isCube(option)) return `${words.cities[splitCube(option)[0]]} (${words.colours[splitCube(option)[1]]})`;
  if (isColour(option)) return words.colours[option];
  if (isScar(option)) return words.scars[option];
  if (isStructure(option)) return words.structures[option];
  return isRole(option) ? words.roles[option] : cardName(words, option);
}

/** The city that an option is, or that its cube lies in. */
export function cityOf(option: Option): City | null {
  if (typeof option === 'number') return null;
  const city = isCube(option) ? splitCube(option)[0] : option;
  return isCity(city) ? city : null;
}

/** The colour that a long list files an option under. */
export function colourGroupOf(option: Option): Colour | null {
  const city = cityOf(option);
  return city && colourOf(city);
}

export function optionLabel(context: MatchViewContext, slot: Slot, option: Option): string {
  if (typeof option === 'number' && slot !== 'samples') return signed(context, option);
  const name = optionName(context, plainWho(context), slot, option);
  if (typeof option === 'number' || option === DONE || isRole(option) || isScar(option) || isStructure(option))
    return name;
  if (isColour(option)) return `${MARKS[option]} ${name}`;
  return isCube(option) ? `${MARKS[splitCube(option)[1]]} ${name}` : markedCard(context, option as PlayerCard);
}

/** What stands in a city, beside its cubes. */
export function company(context: MatchViewContext, board: Board, city: City): string[] {
  const pawns = seatsOf(board).filter((seat) => playerAt(board, seat).city === city);
  const { words } = context;
  return [
    ...(panicIn(board, city) > 0 ? [words.legacy.panicAt(panicIn(board, city))] : []),
    ...(hasStation(board, city) ? [words.status.station] : []),
    ...structuresIn(board, city).map((kind) => words.structures[kind]),
    ...pawns.map((seat) => signed(context, seat)),
  ];
}

export function optionNote(mover: Mover, slot: Slot, option: Option): string | undefined {
  const { view, words } = mover;
  if (typeof option === 'number') {
    if (slot === 'samples') return undefined;
    const [role, city] = [roleAt(mover, option), words.cities[playerAt(view, option).city]];
    // A seat with no name of its own is labelled by its role already.
    return plainWho(mover)(option) === role ? city : words.status.roleIn(role, city);
  }
  if (isRole(option)) return words.roleLines[option];
  if (isScar(option)) return words.scarLines[option];
  if (isStructure(option)) return words.structureLines[option];
  const city = cityOf(option);
  if (!city) return undefined;
  const event = CARD_SLOTS.includes(slot) && view.unfundedEvents[city];
  const notes = [
    event && `${EVENT_MARK} ${words.verbs[event]}`,
    cubesAt(mover, view, city),
    ...company(mover, view, city),
  ];
  return notes.filter(Boolean).join(' · ');
}

/** What an event does, and the City card that it uses up if it is on one. */
export function eventLine({ view, words }: Mover, event: EventCard): string {
  const card = cardFor(view, event);
  return `${words.eventLines[event]}${isCity(card) ? ` (${words.travel.spends(words.cities[card])})` : ''}`;
}

/** "Drive: Chicago", for any move, from the details that its rule declares. */
export function moveText(context: ViewContext, who: Who, move: Move): string {
  const { takes, mayTake = [] } = RULES[move.verb];
  const details = [...takes, ...mayTake].flatMap((slot) => {
    const names = [move[slot] ?? []].flat().map((option) => optionName(context, who, slot, option));
    const phrase = context.words.details[move.verb === 'drive' && slot === 'cards' ? 'pay' : slot];
    return names.length > 0 ? [phrase?.(names.join(', ')) ?? names.join(', ')] : [];
  });
  return details.length > 0
    ? `${context.words.verbs[move.verb]}: ${details.join(', ')}`
    : context.words.verbs[move.verb];
}

/** A move that is repeated is named once, with its count. The pawn of the `active` seat goes without saying. */
export function planText(context: ViewContext, who: Who, moves: readonly Move[], active?: Seat): string {
  const runs: { text: string; count: number }[] = [];
  const plain = moves.map(({ pawn, ...move }) =>
    pawn === undefined || (pawn === active && isTravel(move.verb)) ? move : { ...move, pawn },
  );
  for (const text of plain.map((move) => moveText(context, who, move))) {
    const last = runs.at(-1);
    if (last?.text === text) last.count += 1;
    else runs.push({ text, count: 1 });
  }
  return runs.map(({ text, count }) => (count > 1 ? `${text} ×${count}` : text)).join(' → ');
}

/** An event may be followed at once by another question, or by the next turn, which would hide that it was played. */
export function eventReceipt(context: MatchViewContext, asks: PersonRequest): string | false {
  const [move] = asks.kind === 'play' ? asks.moves : [];
  return !!move && isEvent(move.verb) && `✅ ${moveText(context, whoIn(context), move)}`;
}

export const aimText = ({ words }: ViewContext, who: Who, aim: Aim): string => say(words.aims, aim.kind, aim, who);

/** "spends Lima", for a trip that uses up cards. */
export function fareText({ view, words }: Mover, move: Move): string | null {
  const moved = isTravel(move.verb) ? rehearse(view, [move]).facts.find((fact) => fact.kind === 'moved') : undefined;
  const cards = moved?.spent ? [moved.spent] : (moved?.toll ?? []);
  return cards.length > 0 ? words.travel.spends(words.list(cards.map((card) => cardName(words, card)))) : null;
}
