import { FixedOffsetZone, IANAZone } from 'luxon';
import type { QuietHours } from '../table/index.js';
import type { Named } from './names.js';
import { CITY_NAMES } from './vocabulary.js';

const TIME = String.raw`(noon|midnight|mittag|mitternacht|\d{1,2}(?:[:.h]?\d{2})?\s*(?:[ap]\.?m?\.?|uhr|h)?)`;
const RANGE = new RegExp(
  String.raw`^(?:from|between|von|ab|zwischen)?\s*${TIME}\s*(?:[-–—−~]+|to|until|till|and|bis|und)\s*${TIME}$`,
);

function minutesOf(time: string): number | null {
  if (time === 'noon' || time === 'mittag') return 12 * 60;
  if (time === 'midnight' || time === 'mitternacht') return 0;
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
  'Europe/Kyiv': ['Kiev'],
  'Asia/Kolkata': ['Calcutta', 'India', 'Delhi', 'Mumbai'],
  'Asia/Kathmandu': ['Nepal'],
  'Asia/Ho_Chi_Minh': ['Saigon'],
  'Asia/Shanghai': ['China', 'Beijing'],
};

/** Some systems still list these under names that their people have dropped. */
const RENAMED: Readonly<Record<string, string>> = {
  'Europe/Kiev': 'Europe/Kyiv',
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
};

const presentName = (zone: string): string => RENAMED[zone] ?? zone;

export const ZONE_NAMES: readonly Named<string>[] = [
  ...new Set(['UTC', ...Intl.supportedValuesOf('timeZone').map(presentName)]),
].map((zone) => {
  const town = zone.split('/').at(-1) ?? zone;
  const city = CITY_NAMES.find(({ value }) => value === town.toLowerCase().replaceAll('_', '-'));
  return { value: zone, names: [zone, town, ...(ZONE_ALIASES[zone] ?? []), ...(city?.names ?? [])] };
});

/** A zone given by its full name or as its distance from UTC. These are settled before any name is forgiven. */
export function readZone(typed: string): string | null {
  const text = typed.trim();
  const [, sign, hours, minutes = 0] = /^(?:utc|gmt)?\s*([+−-])\s*(\d{1,2})(?::?(00|30|45))?$/i.exec(text) ?? [];
  if (sign) {
    const offset = (sign === '+' ? 1 : -1) * (Number(hours) * 60 + Number(minutes));
    return offset >= -12 * 60 && offset <= 14 * 60 ? FixedOffsetZone.instance(offset).name : null;
  }
  const isValid = text.includes('/') && IANAZone.isValidZone(text);
  return isValid ? presentName(new Intl.DateTimeFormat('en', { timeZone: text }).resolvedOptions().timeZone) : null;
}
