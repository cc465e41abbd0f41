import { DateTime } from 'luxon';
import { PREFERENCES, type Preference, type Preferences, type QuietHours } from '../../table/index.js';
import type { Words } from '../../text/index.js';
import { clockTime } from '../../text/times.js';
import { type ControlWords, controlId, encode } from '../components/control-id.js';
import type { Row } from '../components/controls.js';
import { button, buttonRows, menu } from '../components/controls.js';
import type { Modal } from '../components/modal.js';
import { lines, type Reply } from '../components/reply.js';
import type { ViewContext } from '../context.js';

/** One well-known zone for each part of the world, west to east. Any other can be typed. */
export const COMMON_ZONES = [
  ...[
    'Pacific/Honolulu',
    'America/Anchorage',
    'America/Los_Angeles',
    'America/Denver',
    'America/Mexico_City',
    'America/Chicago',
  ],
  ...[
    'America/Bogota',
    'America/New_York',
    'America/Halifax',
    'America/Sao_Paulo',
    'Europe/London',
    'Africa/Lagos',
    'Europe/Berlin',
  ],
  ...[
    'Africa/Johannesburg',
    'Europe/Athens',
    'Europe/Istanbul',
    'Asia/Dubai',
    'Asia/Karachi',
    'Asia/Kolkata',
    'Asia/Bangkok',
  ],
  ...['Asia/Shanghai', 'Asia/Tokyo', 'Australia/Adelaide', 'Australia/Sydney', 'Pacific/Auckland'],
];

export const PREFERENCE_NAMES = Object.keys(PREFERENCES) as Preference[];

export const zoneLabel = (zone: string, now: number): string =>
  `${DateTime.fromMillis(now, { zone }).toFormat('HH:mm')} · ${zone.replaceAll('_', ' ')}`;

export const preferenceName = (words: Words, name: Preference, value: string): string =>
  (words.me.values[name] as Readonly<Record<string, string>>)[value] ?? value;

export const zoneRow = ({ words, room }: ViewContext, action: ControlWords = ['me', 'zone']): Row =>
  menu(
    controlId(null, action),
    words.me.pickZone,
    COMMON_ZONES.map((zone) => ({ value: zone, label: zoneLabel(zone, room.world.now) })),
  );

const hoursRows = ({ words }: ViewContext): Row[] =>
  buttonRows(button(controlId(null, ['hours']), words.me.hours.open));

const spanOf = ({ from, to }: QuietHours): string => `${clockTime(from)}–${clockTime(to)}`;

/** Discord tells no time zone, so a first join asks. */
export const zoneOffer = (context: ViewContext, opening: string): Reply => ({
  content: lines(opening, context.words.me.offer),
  rows: [zoneRow(context), ...hoursRows(context)],
});

/** `problem` says why what was typed has changed nothing. */
export function preferencesPanel(context: ViewContext, mine: Preferences, problem?: string): Reply {
  const { words, room } = context;
  const { zone, quiet } = mine;
  const text = (name: Preference, value: string): string =>
    `${words.me.names[name]}: ${preferenceName(words, name, value)}`;
  const changes = PREFERENCE_NAMES.flatMap((name) =>
    PREFERENCES[name]
      .filter((value) => value !== mine[name])
      .map((value) => ({ value: encode([name, value]), label: text(name, value) })),
  );
  return {
    content: lines(
      problem && `⚠️ ${problem}`,
      `**${words.me.title}**`,
      words.me.zone(zone && zoneLabel(zone, room.world.now)),
      words.me.quiet(quiet && spanOf(quiet), zone !== null),
      ...PREFERENCE_NAMES.map((name) => text(name, mine[name])),
    ),
    rows: [zoneRow(context), menu(controlId(null, ['me']), words.me.change, changes), ...hoursRows(context)],
  };
}

export function hoursModal({ words }: ViewContext, { zone, quiet }: Preferences): Modal {
  const { hours } = words.me;
  return {
    id: controlId(null, ['hours!']),
    title: hours.title,
    fields: [
      { name: 'zone', ...hours.zone, value: zone ?? '', maxLength: 60 },
      { name: 'quiet', ...hours.quiet, value: quiet ? spanOf(quiet) : '', maxLength: 40 },
    ],
  };
}

export const forgetQuestion = ({ words }: ViewContext): Reply => ({
  content: words.me.forgetQuestion,
  rows: buttonRows(
    button(controlId(null, ['forget']), words.buttons.forget, 'danger'),
    button(controlId(null, ['cancel']), words.buttons.cancel),
  ),
});
