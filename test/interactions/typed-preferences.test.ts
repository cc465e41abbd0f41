import { expect, test } from 'vitest';
import { quietHoursIn, Unclear, zoneIn } from '../../src/interactions/index.js';
import { CITY_NAMES, LANGUAGES } from '../../src/text/index.js';
import { clockTime } from '../../src/text/times.js';
import { clockOf, presentName } from '../../src/text/zone-names.js';
import { zoneLabel } from '../../src/views/index.js';

const context = { words: LANGUAGES.en };

function outcome(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unclear) return `refused: ${error.message}`;
    throw error;
  }
}

const zone = (typed) => outcome(() => zoneIn(context, typed));
const hours = (typed) =>
  outcome(
    () =>
      Object.values(quietHoursIn(context, typed) ?? {})
        .map(clockTime)
        .join('–') || 'off',
  );

/** A reading, then the ways in which it is typed. A pattern stands for a refusal. */
const cases = (...rows: [string | RegExp, ...string[]][]) =>
  rows.flatMap(([meant, ...texts]) => texts.map((typed) => [typed, meant]));
const holds = (read) => (typed, meant) =>
  typeof meant === 'string'
    ? expect(read(typed)).toBe(meant)
    : expect(read(typed)).toMatch(new RegExp(`^refused: .*${meant.source}`));

test.each(
  cases(
    ['America/Los_Angeles', 'Seattle, WA', 'Vancouver, WA'],
    ['Europe/Berlin', 'Frankfurt am Main', 'ich wohne in Hamburg', 'NRW'],
    ['America/Toronto', 'I’m in Toronto', 'London, CA'],
    [
      'America/New_York',
      'ET',
      'EST',
      'E.S.T.',
      'Eastern Standard Time',
      'eastern',
      'US/Eastern',
      'US Eastern',
      'Boston',
      'Atlanta',
      'NYC',
      'new york time',
      'Washington, D.C.',
      'Boston, MA',
      'Portland Maine',
      'Massachusetts',
      'America/New York',
      'new yrok',
      'East Coast',
    ],
    [
      'America/Los_Angeles',
      'PT',
      'pst',
      'Pacific Time',
      'Seattle',
      'San Francisco',
      'California',
      'Portland, OR',
      'L.A.',
    ],
    ['America/Chicago', 'Central Time', 'CDT', 'Dallas', 'Austin TX', 'CST USA'],
    ['America/Phoenix', 'Arizona', 'Phoenix'],
    ['America/Toronto', 'Toronto', 'Ottawa', 'London, Ontario'],
    [
      'Europe/Berlin',
      'europe/berlin',
      'Europe / Berlin',
      'Central European Time',
      'CEST',
      'MEZ',
      'München',
      'Muenchen',
      'Munich',
      'Köln',
      'Koeln',
      'Würzburg',
      'Wuerzburg',
      'Frankfurt',
      'Deutschland',
      'deutsche Zeit',
      'Mitteleuropäische Sommerzeit',
      'Bayern',
      '🇩🇪',
      'Berlin 🇩🇪',
      '„Berlin“',
      'BERLIN\u00a0',
      'Berlin (UTC+1)',
      '(GMT+01:00) Berlin',
      'Hamburg, Germany',
      'DE',
      'Essen',
      'Europa/Berlin',
    ],
    ['Europe/Vienna', 'Wien', 'Österreich', 'Oesterreich', 'Graz'],
    ['Europe/Zurich', 'Zürich', 'Zuerich', 'Schweiz', 'Bern'],
    ['Europe/Paris', 'France', 'Frankreich', 'Lyon', 'Paris, France'],
    ['Europe/Madrid', 'Spain', 'Barcelona, Spain'],
    ['Europe/London', 'UK', 'BST', 'British Summer Time', 'England', 'London', 'Edinburgh', 'Birmingham UK', '🇬🇧'],
    ['Europe/Kyiv', 'Kiev', 'Europe/Kiev', 'Kiew'],
    ['Asia/Tokyo', 'JST', 'Japan', 'Japan Standard Time', 'Tokio', 'Osaka'],
    ['Asia/Kolkata', 'India', 'India Standard Time', 'Asia/Calcutta', 'IST India', 'Bangalore', 'kolk', 'Mumbai'],
    ['Asia/Shanghai', 'China', 'Peking'],
    ['Australia/Sydney', 'AEST', 'AEDT', 'Sidney'],
    ['Australia/Brisbane', 'Queensland'],
    ['Pacific/Auckland', 'NZ', 'NZST', 'Neuseeland'],
    ['Africa/Maputo', 'Mozambique'],
    ['UTC', 'utc', 'GMT', 'UTC+0', 'Greenwich Mean Time'],
    ['UTC+2', 'UTC+2', '+2', 'GMT +02:00', 'ＵＴＣ＋２'],
    ['UTC-5', 'gmt -5', 'UTC−5', 'UTC–5', '-0500'],
    ['UTC+5:30', '+05:30', 'UTC+5.5', 'UTC+5,5', 'UTC+5:30'],
    [/could be .*Kolkata/, 'IST', 'ist'],
    [/could be .*Jerusalem/, 'IST'],
    [/could be .*Dublin/, 'IST'],
    [/could be .*Halifax/, 'AST'],
    [/could be .*Chicago/, 'CST', 'USA', '🇺🇸'],
    [/could be .*Shanghai/, 'CST'],
    [/could be/, 'Australia', 'Birmingham', 'Georgia', 'Portland', 'San Jose', 'san'],
    [/Did you mean Europe\/Amsterdam\?/, 'Amstredamm'],
    [
      /Try the nearest large city/,
      'Mars/Olympus',
      'UTC+15',
      'CET+1',
      'xyzzy',
      'XST',
      'home',
      'Paris, Texas',
      '14:00',
      '🙂',
      'time',
      'Buxtehude',
    ],
  ),
)('the zone %j', holds(zone));

test('CAT is Central Africa’s time', () => expect(clockOf(zone('CAT'))).toBe(clockOf('Africa/Maputo')));

test('every zone reads back from its name and from its label', () => {
  const zones = Intl.supportedValuesOf('timeZone').map(presentName);
  expect(zones.length).toBeGreaterThan(400);
  expect(zones.filter((each) => zone(each) !== each || zone(zoneLabel(each, 0)) !== each)).toEqual([]);
});

test('every city of the board has a zone, under each of its names', () => {
  const unread = CITY_NAMES.flatMap(({ names }) => names).filter((name) => zone(name).startsWith('refused'));
  expect(unread).toEqual([]);
});

test.each(
  cases(
    [
      '22:00–07:00',
      '22-7',
      '10pm to 7am',
      '10pm-7',
      '10-7am',
      '22 7',
      '22h-7h',
      '10 PM – 7 AM',
      '10 p.m. till 7 a.m.',
      '10p-7a',
      '22:00:00-07:00:00',
      '22 -> 7',
      '22—7',
      '22\u00a0Uhr bis 7\u00a0Uhr',
      '😴 22–07',
      '“22-7”',
      'ten pm to seven am',
      '10 at night to 7 in the morning',
      'von 10 Uhr abends bis 7 Uhr morgens',
      'abends 10 bis morgens 7',
      '10pm 7am',
      '22-7.',
      '２２－７',
    ],
    ['22:30–07:00', '22:30–07:00', '2230-700', '22.30 - 7.00', '22h30-7h', 'halb elf abends bis 7', '10:30pm-7'],
    ['22:15–07:00', 'von 22.15 bis 7 Uhr'],
    ['23:00–07:30', '23 Uhr bis halb acht'],
    ['22:30–00:00', '10:30 P.M. - 12 a.m.', '10:30 to midnight'],
    ['20:00–23:00', '8-11pm', '8 to 11 PM'],
    ['23:00–07:00', '11-7am', '11 Uhr nachts bis 7'],
    ['00:00–08:00', '12-8am', '24 - 8', '0-8', 'zwischen Mitternacht und 8', 'midnight til 8', '12am-8'],
    ['00:00–12:00', 'between midnight and noon', '12 midnight - 12 noon'],
    ['01:00–09:00', '1-9', '1-9am', '1 Uhr nachts bis 9'],
    ['09:00–17:00', '9-5pm', '9am-5', '9-17'],
    ['08:00–23:00', '08:00-11pm', '8am-11pm'],
    ['off', 'off', 'OFF.', 'none', 'no quiet hours', 'keine', 'Aus'],
    [/could be 22:00–11:00 or 22:00–23:00/, '10pm-11'],
    [/could be 10:00–02:00 or 22:00–02:00/, '10-2'],
    [/more than the 16 quiet hours/, '10-7', '7am-6am'],
    [
      /not a span of hours/,
      '22',
      '7-7',
      '25-7',
      '22:60-7',
      '13am-7am',
      'at night',
      '22-7-9',
      '10pm-7am EST',
      'half ten to 7',
      'not 22-7',
      '22-7 weekends',
      '-',
    ],
  ),
)('the quiet hours %j', holds(hours));
