import { MAX_QUIET_HOURS, type QuietHours, quietMinutes } from '../table/index.js';
import { type ClockWord, entriesOf } from './keywords.js';
import { fold, spellingsOf } from './names.js';
import { KEYWORDS } from './vocabulary.js';

const HALF_DAY = 12 * 60;
const DAY = 24 * 60;

/** Each word as one sign, so that one pattern reads every language. */
const SIGNS: Readonly<Record<ClockWord, string>> = {
  until: '-',
  am: 'a',
  pm: 'p',
  night: 'n',
  half: 'h',
  noon: ' 12 p',
  midnight: ' 12 a',
  filler: '',
  off: '!',
};

const WORDS = new Map(
  Object.values(KEYWORDS)
    .flatMap(({ clock, hours }) => [
      ...(Object.keys(clock) as ClockWord[]).map((word) => [clock[word], SIGNS[word]] as const),
      ...hours.map((word, at) => [word, ` ${at + 1} `] as const),
    ])
    .flatMap(([list, sign]) => entriesOf(list).flatMap((word) => spellingsOf(word).map((key) => [key, sign] as const))),
);

/** The text as numbers and signs, with `?` for a word that has no part in a time of day. */
const signsOf = (typed: string): string =>
  typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\b([ap])\. ?m\b/g, '$1m')
    .replace(/(\d)[:.,h](\d\d)(?::00)?(?!\d)/g, '$1:$2')
    .replace(/(\d+(?::\d\d)?)|(\p{L}+(?:['’]\p{L}+)?)|([-‐–—−~>→➡/]+)|./gsu, (_all, number, word, dash) => {
      if (word) return WORDS.get(fold(word)) ?? '?';
      return number ? ` ${number} ` : dash ? '-' : '';
    })
    .replace(/ +/g, ' ')
    // "12 noon" says twelve twice.
    .replace(/ 12 12 /g, ' 12 ')
    .trim();

const TIME = /^ ?([apn]?) ?(h?) ?(\d{1,2}?)(?::?(\d\d))? ?([apn]*) ?$/;

/** The minutes of the day that a time can mean: two for an hour up to 12 that does not say which half of the day. */
function minutesOf(time: string): number[] {
  const [, before = '', isHalfTo, hours, minutes, after = ''] = TIME.exec(time) ?? [];
  const [hour, minute] = [Number(hours), Number(minutes ?? 0)];
  // "3 am at night" says its half of the day twice, and "am pm" not at all.
  const halves = new Set(before + after);
  if (hours === undefined || minute > 59 || hour * 60 + minute > DAY) return [];
  if ((isHalfTo && minutes) || (halves.has('a') && halves.has('p'))) return [];
  const clock = (at: number): number => (at * 60 + minute - (isHalfTo ? 30 : 0) + DAY) % DAY;
  const isPm = halves.has('p') || (!halves.has('a') && hour >= 6 && hour !== 12);
  if (hour === 0) return halves.has('p') ? [] : [clock(0)];
  if (hour > 12) return halves.has('a') ? [] : [clock(hour)];
  if (halves.size > 0) return [clock((hour % 12) + (isPm ? 12 : 0))];
  return hours.startsWith('0') ? [clock(hour)] : [clock(hour), (clock(hour) + HALF_DAY) % DAY];
}

/** The two times of a span. With no word between them, each has to start with its number. */
function timesOf(signs: string): string[] {
  const parts = signs.split(/-[- ]*/);
  return parts.length === 1 ? signs.split(/(?<=\d\D*) (?=\d)/) : parts;
}

export const isPossibleSpan = (hours: QuietHours): boolean => quietMinutes(hours) <= MAX_QUIET_HOURS * 60;

/**
 * Reads `22-7`, `8-11pm` or `von halb elf abends bis 7 Uhr`. Gives each span that it can mean: none if it is no span,
 * and two where it does not say enough.
 */
export function readQuietHours(typed: string): QuietHours[] {
  const signs = signsOf(typed);
  const [starts = [], ends = [], third] = timesOf(signs).map(minutesOf);
  const spans = starts.flatMap((from) => ends.flatMap((to) => (from === to ? [] : [{ from, to }])));
  const [shortest] = spans.toSorted((a, b) => quietMinutes(a) - quietMinutes(b));
  const asWritten = spans.find(({ from, to }) => from === starts[0] && to === ends[0]);
  if (third || !shortest) return [];
  const hasHalves = /[apn]/.test(signs);
  // In "8-11pm" the end says which half of the day the start is in.
  if (hasHalves && ends.length === 1) return [shortest];
  if (hasHalves && !(asWritten && isPossibleSpan(asWritten))) return [shortest];
  if (!asWritten) return [];
  // "22-7" and "1-9" are on the 24-hour clock. "10pm-11" and "10-2" may not be.
  const isPlain = !hasHalves && (starts.length === 1 || ends.length === 1 || asWritten.from < asWritten.to);
  const likeliest = hasHalves ? shortest : spans.find(({ from, to }) => from === starts[1] && to === ends[0]);
  return isPlain || !likeliest || likeliest === asWritten || !isPossibleSpan(asWritten)
    ? [asWritten]
    : [asWritten, likeliest];
}

/** Whether the text asks for no quiet hours at all. */
export const isOff = (typed: string): boolean => /^!+$/.test(signsOf(typed));

export const clockTime = (minutes: number): string =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
