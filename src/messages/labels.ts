import { type Aim, rehearse, setBroken } from '../advisor/index.js';
import {
  type Board,
  type City,
  type Colour,
  type Cube,
  colourOf,
  DONE,
  hasStation,
  isCity,
  isColour,
  isRole,
  isTravel,
  type Move,
  type Option,
  type PlayerCard,
  playerAt,
  RULES,
  type Slot,
  seatsOf,
  splitCube,
} from '../engine/index.js';
import { cardName, say, type Who } from '../text/index.js';
import type { Mover } from './mover.js';
import { cubesAt } from './status.js';
import { MARKS, type MatchVoice, markedCard, plainWho, roleAt, type Voice } from './voice.js';

const isCube = (option: string): option is Cube => option.includes(':');

/** An answer to any of the engine's questions, in words. */
export function optionName({ words }: Voice, who: Who, slot: Slot, option: Option): string {
  if (typeof option === 'number') return slot === 'samples' ? words.steps.samples(option) : who(option);
  if (option === DONE) return words.steps.done;
  if (isCube(option)) return `${words.cities[splitCube(option)[0]]} (${words.colours[splitCube(option)[1]]})`;
  if (isColour(option)) return words.colours[option];
  return isRole(option) ? words.roles[option] : cardName(words, option);
}

/** The colour that a long list files an option under. */
export function shelfOf(option: Option): Colour | null {
  if (typeof option === 'number') return null;
  const city = isCube(option) ? splitCube(option)[0] : option;
  return isCity(city) ? colourOf(city) : null;
}

export function optionLabel(voice: MatchVoice, slot: Slot, option: Option): string {
  const name = optionName(voice, plainWho(voice), slot, option);
  if (typeof option === 'number' || option === DONE || isRole(option)) return name;
  if (isColour(option)) return `${MARKS[option]} ${name}`;
  return isCube(option) ? `${MARKS[splitCube(option)[1]]} ${name}` : markedCard(voice, option as PlayerCard);
}

/** What stands in a city, beside its cubes. */
export function company(voice: MatchVoice, board: Board, city: City): string[] {
  const pawns = seatsOf(board).filter((seat) => playerAt(board, seat).city === city);
  return [...(hasStation(board, city) ? [voice.words.status.station] : []), ...pawns.map(plainWho(voice))];
}

export function optionNote(mover: Mover, slot: Slot, option: Option): string | undefined {
  const { view, words } = mover;
  if (typeof option === 'number') {
    return slot === 'samples'
      ? undefined
      : words.status.roleIn(roleAt(mover, option), words.cities[playerAt(view, option).city]);
  }
  if (isRole(option)) return words.roleLines[option];
  const city = isCube(option) ? splitCube(option)[0] : option;
  return isCity(city)
    ? [cubesAt(mover, view, city), ...company(mover, view, city)].filter(Boolean).join(' · ')
    : undefined;
}

/** "Drive: Chicago", for any move, from the details that its rule declares. */
export function moveText(voice: Voice, who: Who, move: Move): string {
  const { takes, mayTake = [] } = RULES[move.verb];
  const details = [...takes, ...mayTake].flatMap((slot) => {
    const names = [move[slot] ?? []].flat().map((option) => optionName(voice, who, slot, option));
    const phrase = voice.words.details[slot];
    return names.length > 0 ? [phrase?.(names.join(', ')) ?? names.join(', ')] : [];
  });
  return details.length > 0 ? `${voice.words.verbs[move.verb]}: ${details.join(', ')}` : voice.words.verbs[move.verb];
}

export const planText = (voice: Voice, who: Who, moves: readonly Move[]): string =>
  moves.map((move) => moveText(voice, who, move)).join(' → ');

export const aimText = ({ words }: Voice, who: Who, aim: Aim): string => say(words.aims, aim.kind, aim, who);

/** The colour whose full set of cards the moves would break up. */
export const breaksSet = ({ view }: Mover, moves: readonly Move[]): Colour | undefined =>
  setBroken(view, rehearse(view, moves).view)?.colour;

/** "spends Lima", for a flight that uses up a card. */
export function fareText({ view, words }: Mover, move: Move): string | null {
  const moved = isTravel(move.verb) ? rehearse(view, [move]).facts.find((fact) => fact.kind === 'moved') : undefined;
  return moved?.spent ? words.travel.spends(cardName(words, moved.spent)) : null;
}
