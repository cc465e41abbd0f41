import type { Seat } from '../../engine/index.js';
import { playerAt } from '../../engine/index.js';
import type { PersonKey } from '../../table/index.js';
import { BOT, holderAt, isSolo } from '../../table/index.js';
import { keyOf, LANGUAGES, seatEmoji, type Who } from '../../text/index.js';
import type { MatchViewContext, ViewContext } from '../context.js';
import { DISEASE_MARK } from './cards.js';
import { clip } from './reply.js';

/** Drops what would break a line or turn the text around. */
const oneLine = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(DISEASE_MARK, '$&\ufe0f')
    .trim();

/** A player's own text, so that it shows as typed: no markdown, link or mention. */
export const asText = (text: string): string =>
  oneLine(text)
    .replace(/[\\*_~`|<>#[\]:-]/g, '\\$&')
    .replace(/^(\d+)\./, '$1\\.')
    .replaceAll('@', '@\u200b');

/** For labels and menus, where Discord reads no markdown. */
export function plainName({ room, words }: ViewContext, person: PersonKey | null): string {
  if (person === BOT) return words.people.bot;
  return person === null ? words.people.nobody : oneLine(room.members[person]?.name ?? '') || words.people.nameless;
}

export const nameOf = (context: ViewContext, person: PersonKey | null): string => asText(plainName(context, person));

export function mention(context: ViewContext, person: PersonKey | null): string {
  const userId = person && !isSolo(context.room.current) && context.room.members[person]?.userId;
  return userId ? `<@${userId}>` : nameOf(context, person);
}

export const roleAt = ({ match, words }: MatchViewContext, seat: Seat): string =>
  words.roles[playerAt(match.view, seat).role];

/** A seat goes by its player's name, unless only its role tells it from the others. */
export function plainWho(context: MatchViewContext): Who {
  const { match, room } = context;
  const nameAt = (seat: Seat): string => plainName(context, holderAt(match, seat));
  // A role can be typed in any language, so a name like one would be read back as that role's seat.
  const rolesAt = (seat: Seat): string[] =>
    Object.values(LANGUAGES).map(({ roles }) => roles[playerAt(match.view, seat).role]);
  const namesOf = (seat: Seat): string[] => [nameAt(seat), ...rolesAt(seat), String(seat + 1)];
  const isTelling = (seat: Seat): boolean =>
    !!room.members[holderAt(match, seat) ?? ''] &&
    match.seats.every(
      (_, other) =>
        other === seat ||
        !namesOf(other)
          .map(keyOf)
          .includes(keyOf(nameAt(seat))),
    );
  return (seat) => {
    if (!match.seats[seat]) return String(seat + 1);
    return isTelling(seat) ? nameAt(seat) : roleAt(context, seat);
  };
}

export const whoIn =
  (context: MatchViewContext): Who =>
  (seat) =>
    asText(plainWho(context)(seat));

/** A seat as the picture shows it too: its sign, then its name. For labels and menus. */
export const signed = (context: MatchViewContext, seat: Seat): string =>
  `${seatEmoji(seat)} ${plainWho(context)(seat)}`;

/** Shown in each reader's own time zone. */
export const when = (time: number): string => `<t:${Math.floor(time / 1000)}:R>`;

export const quote = (typed: string): string => asText(clip(typed, 60));

/** In a code span, from which it is easily copied, unless a player's seed would break out of one. */
export const seedText = (seed: string): string => (/^[\w-]+$/.test(seed) ? `\`${seed}\`` : asText(seed));
