import {
  type Colour,
  colourOf,
  type InfectionCard,
  isCity,
  isEvent,
  type PlayerCard,
  playerAt,
  type Seat,
} from '../engine/index.js';
import { BOT, holderAt, isSolo, type OpenMatch, type PersonKey, type Room, seatsHeld } from '../table/index.js';
import { cardName, LANGUAGES, type Language, languageOf, type Who, type Words } from '../text/index.js';

/** A table, and the language to speak of it in. */
export interface Voice {
  readonly room: Room;
  readonly language: Language;
  readonly words: Words;
}

/** A voice for a table that has a game. It also serves as that game's `Sitting`. */
export interface MatchVoice extends Voice {
  readonly match: OpenMatch;
  readonly settings: Room['settings'];
}

/** The channel gets the table's language, and a private reply the reader's own, if there is one for their locale. */
export function voiceOf(room: Room, locale?: string): Voice {
  const language = languageOf(locale) ?? languageOf(room.settings.language) ?? 'en';
  return { room, language, words: LANGUAGES[language] };
}

export const withMatch = <V extends Voice>(voice: V, match: OpenMatch): V & MatchVoice => ({
  ...voice,
  match,
  settings: voice.room.settings,
});

/** Drops what would break a line or turn the text around. */
const oneLine = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .trim();

/** A player's own text, so that it shows as typed: no markdown, link or mention. */
export const asText = (text: string): string =>
  oneLine(text)
    .replace(/[\\*_~`|<>#[\]:-]/g, '\\$&')
    .replace(/^(\d+)\./, '$1\\.')
    .replaceAll('@', '@\u200b');

/** For labels and menus, where Discord reads no markdown. */
export function plainName({ room, words }: Voice, person: PersonKey | null): string {
  if (person === BOT) return words.people.bot;
  return person === null ? words.people.nobody : oneLine(room.members[person]?.name ?? '') || words.people.nameless;
}

export const nameOf = (voice: Voice, person: PersonKey | null): string => asText(plainName(voice, person));

export function mention(voice: Voice, person: PersonKey | null): string {
  const userId = person && !isSolo(voice.room.round) && voice.room.members[person]?.userId;
  return userId ? `<@${userId}>` : nameOf(voice, person);
}

export const roleAt = ({ match, words }: MatchVoice, seat: Seat): string =>
  words.roles[playerAt(match.view, seat).role];

/** A seat goes by its player's name, unless only its role tells it from the others. */
export function plainWho(voice: MatchVoice): Who {
  const { match, room } = voice;
  return (seat) => {
    if (!match.chairs[seat]) return String(seat + 1);
    const holder = holderAt(match, seat);
    return holder && room.members[holder] && seatsHeld(match, holder).length === 1
      ? plainName(voice, holder)
      : roleAt(voice, seat);
  };
}

export const whoIn =
  (voice: MatchVoice): Who =>
  (seat) =>
    asText(plainWho(voice)(seat));

/** Shown in each reader's own time zone. */
export const when = (time: number): string => `<t:${Math.floor(time / 1000)}:R>`;

export const MARKS: Readonly<Record<Colour, string>> = {
  blue: '🟦',
  yellow: '🟨',
  black: '⬛',
  red: '🟥',
  purple: '🟪',
};
export const EVENT_MARK = '⭐';

const EPIDEMIC_MARK = '☣️';

function markOf(card: PlayerCard | InfectionCard): string {
  if (isCity(card)) return MARKS[colourOf(card)];
  if (isEvent(card)) return EVENT_MARK;
  return card.startsWith('mutation') ? MARKS.purple : EPIDEMIC_MARK;
}

export const markedCard = ({ words }: Voice, card: PlayerCard | InfectionCard): string =>
  `${markOf(card)} ${cardName(words, card)}`;

/** Cards by colour, then the others. A mark never ends a line alone. */
export function cardList(voice: Voice, cards: readonly (PlayerCard | InfectionCard)[]): string {
  const groups = new Map<string, string[]>(
    [...Object.values(MARKS), EVENT_MARK, EPIDEMIC_MARK].map((mark) => [mark, []]),
  );
  for (const card of cards) groups.get(markOf(card))?.push(cardName(voice.words, card));
  return [...groups]
    .filter(([, names]) => names.length > 0)
    .map(([mark, names]) => `${mark}\u00a0${names.sort((a, b) => a.localeCompare(b, voice.language)).join(', ')}`)
    .join('  ');
}
