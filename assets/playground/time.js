export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/**
 * The letters of `<t:…>`, and `stamp` for the page's own times.
 * @type {Record<string, Intl.DateTimeFormatOptions>}
 */
const FORMATS = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
  stamp: { weekday: 'short', hour: '2-digit', minute: '2-digit', hourCycle: 'h23' },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ['year', 365 * DAY],
  ['month', 30 * DAY],
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
];

/**
 * @param {number} at
 * @param {string} format
 * @param {number} now By the playground's clock.
 * @param {string} [locale]
 * @returns {string}
 */
export function formatTime(at, format, now, locale) {
  if (format !== 'R') return new Date(at).toLocaleString(locale, FORMATS[format]);
  // A little short of a unit counts as one, so that an hour from a moment ago is not "in 60 minutes".
  const [unit, size] = UNITS.find(([, size]) => Math.abs(at - now) >= size * 0.98) ?? ['second', 1000];
  return new Intl.RelativeTimeFormat(locale).format(Math.round((at - now) / size), unit);
}
