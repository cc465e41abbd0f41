import { IANAZone } from 'luxon';
import type { QuietHours } from '../table/index.js';
import type { Named } from './names.js';
import { CITY_NAMES } from './vocabulary.js';

const TIME = String.raw`(noon|midnight|\d{1,2}(?:[:.h]?\d{2})?\s*(?:[ap]\.?m?\.?|uhr|h)?)`;
const RANGE = new RegExp(String.raw`^(?:from|von|ab)?\s*${TIME}\s*(?:[-–—−~]+|to|until|till|bis)\s*${TIME}$`);

function minutesOf(time: string): number | null {
  if (time === 'noon' || time === 'midnight') return time === 'noon' ? 12 * 60 : 0;
  const [, hours, minutes = '0', half] = /^(\d{1,2}?)(?:[:.h]?(\d{2}))?\s*(?:([ap])\.?m?\.?|uhr|h)?$/.exec(time) ?? [];
  const [hour, minute] = [Number(hours), Number(minutes)];
  if (hours === undefined || minute > 59 || (half ? hour < 1 || hour > 12 : hour * 60 + minute > 24 * 60)) return null;
  return ((half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour) % 24) * 60 + minute;
}

/** Reads `22-7`, `10pm to 7am` or `22:30–07:00`. */
export function readQuietHours(typed: string): QuietHours | null {
  const [, first, second] = RANGE.exec(typed.normalize('NFKC').trim().toLowerCase()) ?? [];
  const [from, to] = [first, second].map((time) => (time ? minutesOf(time.trim()) : null));
  return typeof from === 'number' && typeof to === 'number' && from !== to ? { from, to } : null;
}

export const clockTime = (minutes: number): string =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');

/** What people call a zone, where the system's list has only its principal city, or an older name of it. */
const ZONE_ALIASES: Readonly<Record<string, readonly string[]>> = {
  UTC: ['GMT'],
  'America/Los_Angeles': ['Pacific Time', 'PST', 'PDT', 'San Francisco', 'Seattle'],
  'America/Denver': ['Mountain Time', 'MST', 'MDT'],
  'America/Chicago': ['Central Time', 'CDT'],
  'America/New_York': ['Eastern Time', 'EST', 'EDT'],
  'Europe/London': ['UK', 'BST'],
  'Europe/Berlin': ['CET', 'CEST', 'MEZ', 'MESZ', 'Germany', 'Deutschland'],
  'Europe/Vienna': ['Wien'],
  'Europe/Kiev': ['Europe/Kyiv', 'Kyiv'],
  'Asia/Calcutta': ['Asia/Kolkata', 'India', 'Delhi', 'Mumbai'],
  'Asia/Katmandu': ['Asia/Kathmandu', 'Kathmandu'],
  'Asia/Saigon': ['Asia/Ho_Chi_Minh'],
  'Asia/Shanghai': ['China', 'Beijing'],
};

export const ZONE_NAMES: readonly Named<string>[] = [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone')])].map(
  (zone) => {
    const town = zone.split('/').at(-1) ?? zone;
    const city = CITY_NAMES.find(({ value }) => value === town.toLowerCase().replaceAll('_', '-'));
    return { value: zone, names: [zone, town, ...(ZONE_ALIASES[zone] ?? []), ...(city?.names ?? [])] };
  },
);

/** A zone given by its full name or as whole hours from UTC. These are settled before any name is forgiven. */
export function readZone(typed: string): string | null {
  const text = typed.trim();
  const [, sign, hours] = /^(?:utc|gmt)?\s*([+−-])\s*(\d{1,2})(?::?00)?$/i.exec(text) ?? [];
  // The Etc zones count the other way round.
  const zone = hours ? `Etc/GMT${sign === '+' ? '-' : '+'}${Number(hours)}` : text;
  const isValid = zone.includes('/') && IANAZone.isValidZone(zone);
  return isValid ? new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions().timeZone : null;
}
