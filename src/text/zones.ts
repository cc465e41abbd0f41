import { FixedOffsetZone, IANAZone } from 'luxon';
import { closeTo, type Found, fold, loosely, type Named, suggestNames } from './names.js';
import { COUNTRY_CODES, clockOf, PLACES, type Place, presentName, WELL_KNOWN, withoutTimeWords } from './zone-names.js';

const MAX_CANDIDATES = 5;
/** A name means one zone if this share of the people who live there have its clock: Spain, but not Portland. */
const CLEAR_SHARE = 0.94;
/** As in "Santa Cruz de Tenerife, Canary Islands, Spain". */
const MAX_WORDS = 8;

const KNOWN: readonly Named<string>[] = WELL_KNOWN.map((key) => ({ value: key, names: [key] }));

const OFFSET = /([+−–—-]) ?(\d{1,2})(?::?(00|30|45)|[.,](5|75|30|45))?(?: ?h)?/;
const ONLY_OFFSET = new RegExp(String.raw`^\(?(?:utc|gmt)? ?${OFFSET.source}\)?\.?$`, 'i');
const NOTED_OFFSET = new RegExp(`(?:utc|gmt) ?${OFFSET.source}`, 'i');
const FRACTIONS: Readonly<Record<string, number>> = { 5: 30, 75: 45, 30: 30, 45: 45 };

/** A zone given by its full name or as its distance from UTC. These are settled before any name is forgiven. */
function exactZone(text: string): string | null {
  const [, sign, hours, minutes, fraction = ''] = ONLY_OFFSET.exec(text) ?? [];
  if (sign) {
    const offset = (sign === '+' ? 1 : -1) * (Number(hours) * 60 + Number(minutes ?? FRACTIONS[fraction] ?? 0));
    return offset >= -12 * 60 && offset <= 14 * 60 ? FixedOffsetZone.instance(offset).name : null;
  }
  const isValid = /^[\w+-]+(\/[\w+-]+)+$/.test(text) && IANAZone.isValidZone(text);
  return isValid ? presentName(new Intl.DateTimeFormat('en', { timeZone: text }).resolvedOptions().timeZone) : null;
}

const placesAt = (key: string): readonly Place[] | undefined => PLACES.find((places) => places.has(key))?.get(key);

/** The lists write "Wurzburg", and a keyboard without umlauts "Wuerzburg". */
const placesNamed = (name: string): readonly Place[] =>
  placesAt(fold(name)) ?? placesAt(fold(name).replace(/([aou])e/g, '$1')) ?? [];

/** Two names that agree, as in "Portland, Maine" and "US Eastern". */
function placesOf(words: readonly string[]): readonly Place[] {
  const whole = placesNamed(words.join(''));
  if (whole.length > 0) return whole;
  for (let cut = words.length - 1; cut > 0; cut -= 1) {
    // With a second name to tell them apart, every meaning of the first counts: London, Ontario.
    const key = fold(words.slice(0, cut).join(''));
    const rest = words.slice(cut);
    const regions = [...placesOf(rest), ...PLACES.flatMap((places) => places.get(fold(rest.join(''))) ?? [])];
    const clocks = regions.map(({ zone }) => clockOf(zone));
    const meanings = PLACES.map((places) => places.get(key)?.filter(({ zone }) => clocks.includes(clockOf(zone))));
    const agreed = meanings.find((places) => places?.length);
    if (agreed) return agreed;
  }
  return [];
}

/** One zone for each clock, the most populous first. */
function byClock(places: readonly Place[]): Place[] {
  const clocks = new Map<string, Place>();
  for (const { zone, people } of places.toSorted((a, b) => b.people - a.people)) {
    const known = clocks.get(clockOf(zone));
    clocks.set(clockOf(zone), { zone: known?.zone ?? zone, people: (known?.people ?? 0) + people });
  }
  return [...clocks.values()].sort((a, b) => b.people - a.people);
}

const zonesOf = (places: readonly Place[]): string[] => byClock(places).map(({ zone }) => zone);

function oneOf(places: readonly Place[]): Found<string> {
  const [first] = byClock(places);
  const everyone = places.reduce((sum, { people }) => sum + people, 0);
  if (first && first.people >= everyone * CLEAR_SHARE) return { value: first.zone };
  return { candidates: zonesOf(places).slice(0, MAX_CANDIDATES), isAmbiguous: true };
}

/** A flag is its country's two letters, in an alphabet of their own. */
function flagIn(text: string): readonly Place[] {
  const letters = [...text.matchAll(/\p{Regional_Indicator}/gu)].map(([sign]) => (sign.codePointAt(0) ?? 0) - 0x1f1e6);
  return COUNTRY_CODES.get(String.fromCharCode(...letters.map((letter) => letter + 97))) ?? [];
}

/** Without the time of day that a suggestion's label begins with. */
const tidy = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(/^ ?\d\d:\d\d · /, '')
    .trim();

/** "I live in Toronto", and the river of "Frankfurt am Main". */
const ASIDES = /^(?:(?:i['’]?m|i am|i live|ich bin|ich wohne|ich lebe) )?in (?=\p{L})| (?:am|an der) \p{L}+$/giu;

const wordsIn = (text: string): string[] =>
  withoutTimeWords(text.replace(NOTED_OFFSET, ' ').replace(ASIDES, '')).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** Finds the zone that a town, a country, a time's name or abbreviation, an IANA name or an offset stands for. */
export function findZone(typed: string): Found<string> {
  const text = tidy(typed);
  const exact = exactZone(text);
  if (exact) return { value: exact };
  const words = wordsIn(text);
  const key = fold(words.join(''));
  // A figure that is left is an offset that cannot be, or one from something other than UTC.
  if (words.length > MAX_WORDS || /\d/.test(key)) return { candidates: [], isAmbiguous: false };
  const places = words.length > 0 ? placesOf(words) : flagIn(text);
  if (places.length > 0) return oneOf(places);
  // An abbreviation that is not known must not pass for the start of a town.
  const isForgiven = key.length > 2 && !/^[a-z]{1,3}t$/.test(key);
  const loose = isForgiven ? loosely(key, KNOWN) : [];
  const begun = loose.filter((name) => name.startsWith(key));
  const near = begun.length > 0 || key.length <= 4 ? begun : loose;
  // Each name that it could be counts as much as any other.
  const meant = near.flatMap((name) =>
    near.length > 1
      ? zonesOf(placesNamed(name))
          .slice(0, 1)
          .map((zone) => ({ zone, people: 1 }))
      : placesNamed(name),
  );
  if (meant.length > 0) return oneOf(meant);
  const close = key.length > 4 ? closeTo(key, KNOWN) : [];
  return {
    candidates: [...new Set(close.flatMap((name) => zonesOf(placesNamed(name)).slice(0, 1)))],
    isAmbiguous: false,
  };
}

/** For autocomplete: what the text means as it stands, then what it could become. */
export function suggestZones(typed: string, most: number): string[] {
  const found = findZone(typed);
  const meant = 'value' in found ? [found.value] : found.isAmbiguous ? found.candidates : [];
  const text = tidy(typed);
  const names = exactZone(text) ? [] : suggestNames(wordsIn(text).join(''), KNOWN).slice(0, most * 2);
  return [...new Set([...meant, ...names.flatMap((name) => zonesOf(placesNamed(name)).slice(0, 1))])].slice(0, most);
}
