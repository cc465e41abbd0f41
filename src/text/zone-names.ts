import { abbreviations, rawTimeZones } from '@vvo/tzdb';
import { cityMapping } from 'city-timezones';
import type { City } from '../engine/index.js';
import { LANGUAGES } from './languages.js';
import { fold } from './names.js';
import { CITY_NAMES } from './vocabulary.js';

// The names under which a time zone can be typed. They are indexed once, as the module loads, so no command waits for it.

/** A zone that a name can mean, and about how many people would mean it. */
export interface Place {
  readonly zone: string;
  readonly people: number;
}

export type Places = ReadonlyMap<string, readonly Place[]>;

/** What the libraries lack, and the one meaning of a name that they give several. */
const ALIASES: Readonly<Record<string, string>> = {
  UTC: 'UTC, GMT, Greenwich Mean, Coordinated Universal, Zulu',
  'America/Los_Angeles': 'Pacific, PST, PDT, PT, West Coast, Bay Area',
  'America/Denver': 'Mountain, MST, MDT, MT',
  'America/Chicago': 'Central, CDT, CT',
  'America/New_York': 'Eastern, EST, EDT, ET, East Coast',
  'America/Halifax': 'Atlantic',
  'Europe/London': 'UK, BST, British, Britain, Great Britain, England, Scotland, Wales, Großbritannien, Schottland',
  'Europe/Dublin': 'Irish',
  'Europe/Lisbon': 'Western European, Lissabon',
  'Europe/Berlin':
    'Central European, Central Europe, MEZ, MESZ, Mitteleuropa, mitteleuropäische, German, deutsche, München, NRW',
  'Europe/Vienna': 'Wien',
  'Europe/Zurich': 'Swiss, Schweizer, Genf',
  'Europe/Amsterdam': 'Holland',
  'Europe/Brussels': 'Brüssel',
  'Europe/Copenhagen': 'Kopenhagen',
  'Europe/Prague': 'Prag',
  'Europe/Rome': 'Rom',
  'Europe/Warsaw': 'Warschau',
  'Europe/Athens': 'Eastern European, OEZ, OESZ, Athen',
  'Europe/Istanbul': 'Turkey',
  'Europe/Kyiv': 'Kiew',
  'Africa/Johannesburg': 'Kapstadt',
  'Asia/Dubai': 'UAE',
  'Asia/Kolkata': 'Indian, Bangalore',
  'Asia/Seoul': 'Korea',
  'Australia/Adelaide': 'Australian Central',
  'Australia/Sydney': 'Australian Eastern',
};

/** The libraries' towns share names with the board's cities, which are what a player means. */
const BOARD_ZONES: Readonly<Partial<Record<City, string>>> = {
  'san-francisco': 'America/Los_Angeles',
  washington: 'America/New_York',
  'st-petersburg': 'Europe/Moscow',
  santiago: 'America/Santiago',
  lagos: 'Africa/Lagos',
};

/** Countries whose people name their state in place of a town. */
const WITH_STATES = ['US', 'CA', 'AU', 'DE'];
/** What a zone's own town counts for, where the list of towns has none of that name or a smaller one. */
const PEOPLE_OF_A_ZONES_TOWN = 200_000;

const LISTED = new Map(rawTimeZones.flatMap((listed) => listed.group.map((zone) => [zone, listed] as const)));

/** The same for zones whose clocks agree all year. */
export function clockOf(zone: string): string {
  const listed = LISTED.get(zone);
  return listed ? `${listed.rawOffsetInMinutes} ${listed.abbreviation} ${listed.dstAbbreviation}` : zone;
}

const OWN_ZONES = new Set(Intl.supportedValuesOf('timeZone'));

/** Some systems still list a zone under a name that its people have dropped, as with Kiev and Calcutta. */
const RENAMED = new Map(
  rawTimeZones
    .filter(({ name }) => !OWN_ZONES.has(name))
    .flatMap(({ name }) => {
      const old = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
      return old === name ? [] : [[old, name] as const];
    }),
);

export const presentName = (zone: string): string => RENAMED.get(zone) ?? zone;

/** "Eastern Standard Time", "Berlin time" and "deutsche Zeit" are known by their other words. */
export const withoutTimeWords = (text: string): string =>
  text.replace(
    /\b(standard|daylight|savings?|summer|time ?zone|time|(sommer|winter|normal|orts)?zeit(zone)?)\b/gi,
    ' ',
  );

function indexOf(entries: Iterable<readonly [string, Place]>): Map<string, Place[]> {
  const places = new Map<string, Place[]>();
  for (const [name, place] of entries) {
    const key = fold(name);
    if (!places.get(key)?.push(place)) places.set(key, [place]);
  }
  places.delete('');
  return places;
}

/** A smaller town's name is more often a slip for another: Sidney in Montana. */
const SMALLEST_TOWN = 40_000;

const TOWNS = cityMapping.filter(({ timezone, pop }) => pop >= SMALLEST_TOWN && LISTED.has(timezone));

/** The people in each zone, for each of some regions. */
function peopleBy(regionOf: (town: (typeof TOWNS)[number]) => string | false | undefined): [string, Place][] {
  const sums = new Map<string, [string, Place]>();
  for (const town of TOWNS) {
    const region = regionOf(town);
    const zone = LISTED.get(town.timezone)?.name;
    if (!region || !zone) continue;
    const key = `${region} ${zone}`;
    sums.set(key, [region, { zone, people: (sums.get(key)?.[1].people ?? 0) + town.pop }]);
  }
  return [...sums.values()];
}

const PEOPLE = new Map(peopleBy(() => 'world').map(([, { zone, people }]) => [zone, people]));
const whole = (zone: string): Place => ({ zone, people: PEOPLE.get(zone) ?? 1 });

const aliased = indexOf(
  Object.entries(ALIASES).flatMap(([zone, names]) => names.split(', ').map((name) => [name, whole(zone)] as const)),
);

/** A time such as "Central Africa" stands for its most populous zone. */
const times = new Map(
  [...indexOf(rawTimeZones.map(({ name, alternativeName }) => [withoutTimeWords(alternativeName), whole(name)]))].map(
    ([key, places]) => [key, aliased.get(key) ?? places.sort((a, b) => b.people - a.people).slice(0, 1)],
  ),
);

const timeNamed = (name: string): Place[] => {
  const key = fold(withoutTimeWords(name));
  // However few they are, those who mean another time by the same letters must be asked.
  return (aliased.get(key) ?? times.get(key) ?? []).map(({ zone }) => ({ zone, people: 1 }));
};

const abbreviated = (pairs: readonly (readonly [string, string | undefined])[]): Places =>
  indexOf(
    pairs.flatMap(([name, short = '']) =>
      /^\p{L}+$/u.test(short) ? timeNamed(name).map((place) => [short, place] as const) : [],
    ),
  );

const zoneTowns = [...new Set([...OWN_ZONES, ...RENAMED.values()])].flatMap((name) =>
  [name, name.split('/').at(-1) ?? name].map(
    (typed) => [typed, { zone: presentName(name), people: PEOPLE_OF_A_ZONES_TOWN }] as const,
  ),
);

const towns = [
  ...TOWNS.map(({ city, timezone, pop }) => [city, { zone: presentName(timezone), people: pop }] as const),
  ...rawTimeZones.flatMap(({ name, mainCities }) =>
    mainCities.map((city) => [city, { zone: name, people: 1 }] as const),
  ),
];

const REGION_NAMES = Object.keys(LANGUAGES).map((language) => new Intl.DisplayNames(language, { type: 'region' }));

const countries = rawTimeZones.flatMap(({ name, countryName, countryCode }) => {
  const names = [countryName, ...REGION_NAMES.map((names) => names.of(countryCode) ?? '')];
  return [...new Set([...names, ...(countryCode === 'US' ? ['USA', 'America', 'Amerika'] : [])])].map(
    (each) => [each, whole(name)] as const,
  );
});

const states = peopleBy(({ iso2, province }) => WITH_STATES.includes(iso2) && province);
const placed = indexOf([...zoneTowns, ...towns, ...countries, ...states]);

const board = indexOf(
  CITY_NAMES.flatMap(({ value, names }) => {
    const [largest] = names.flatMap((name) => placed.get(fold(name)) ?? []).sort((a, b) => b.people - a.people);
    const zone = BOARD_ZONES[value] ?? largest?.zone;
    return zone ? names.map((name) => [name, whole(zone)] as const) : [];
  }),
);

export const COUNTRY_CODES: Places = indexOf(rawTimeZones.map(({ name, countryCode }) => [countryCode, whole(name)]));

/** The first of these that has a name says what it means. */
export const PLACES: readonly Places[] = [
  aliased,
  board,
  abbreviated(Object.entries(abbreviations)),
  abbreviated(
    rawTimeZones.flatMap((zone) =>
      [zone.abbreviation, zone.dstAbbreviation].map((short) => [zone.alternativeName, short] as const),
    ),
  ),
  placed,
  times,
  indexOf([
    ...rawTimeZones.map(({ name, countryCode }) => [countryCode, whole(name)] as const),
    ...peopleBy(({ state_ansi }) => state_ansi),
  ]),
];

/** A town that the lists lack is too often one slip from a small one elsewhere, so only these names are forgiven. */
export const WELL_KNOWN: readonly string[] = [
  ...new Set([
    ...[...aliased.keys(), ...board.keys()].filter((key) => key.length > 4),
    ...indexOf([...zoneTowns, ...countries, ...states, ...towns.filter(([, { people }]) => people > 1_000_000)]).keys(),
  ]),
];
