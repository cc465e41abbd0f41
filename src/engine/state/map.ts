import type { City } from './cities.js';

export type Links = Readonly<Record<City, readonly City[]>>;

const base: Links = {
  'san-francisco': ['chicago', 'los-angeles', 'manila', 'tokyo'],
  chicago: ['atlanta', 'los-angeles', 'mexico-city', 'montreal', 'san-francisco'],
  atlanta: ['chicago', 'miami', 'washington'],
  montreal: ['chicago', 'new-york', 'washington'],
  'new-york': ['london', 'madrid', 'montreal', 'washington'],
  washington: ['atlanta', 'miami', 'montreal', 'new-york'],
  london: ['essen', 'madrid', 'new-york', 'paris'],
  madrid: ['algiers', 'london', 'new-york', 'paris', 'sao-paulo'],
  paris: ['algiers', 'essen', 'london', 'madrid', 'milan'],
  essen: ['london', 'milan', 'paris', 'st-petersburg'],
  milan: ['essen', 'istanbul', 'paris'],
  'st-petersburg': ['essen', 'istanbul', 'moscow'],
  'los-angeles': ['chicago', 'mexico-city', 'san-francisco', 'sydney'],
  'mexico-city': ['bogota', 'chicago', 'lima', 'los-angeles', 'miami'],
  miami: ['atlanta', 'bogota', 'mexico-city', 'washington'],
  bogota: ['buenos-aires', 'lima', 'mexico-city', 'miami', 'sao-paulo'],
  lima: ['bogota', 'mexico-city', 'santiago'],
  santiago: ['lima'],
  'buenos-aires': ['bogota', 'sao-paulo'],
  'sao-paulo': ['bogota', 'buenos-aires', 'lagos', 'madrid'],
  lagos: ['khartoum', 'kinshasa', 'sao-paulo'],
  kinshasa: ['johannesburg', 'khartoum', 'lagos'],
  johannesburg: ['khartoum', 'kinshasa'],
  khartoum: ['cairo', 'johannesburg', 'kinshasa', 'lagos'],
  algiers: ['cairo', 'istanbul', 'madrid', 'paris'],
  cairo: ['algiers', 'baghdad', 'istanbul', 'khartoum', 'riyadh'],
  istanbul: ['algiers', 'baghdad', 'cairo', 'milan', 'moscow', 'st-petersburg'],
  moscow: ['istanbul', 'st-petersburg', 'tehran'],
  baghdad: ['cairo', 'istanbul', 'karachi', 'riyadh', 'tehran'],
  riyadh: ['baghdad', 'cairo', 'karachi'],
  tehran: ['baghdad', 'delhi', 'karachi', 'moscow'],
  karachi: ['baghdad', 'delhi', 'mumbai', 'riyadh', 'tehran'],
  mumbai: ['chennai', 'delhi', 'karachi'],
  delhi: ['chennai', 'karachi', 'kolkata', 'mumbai', 'tehran'],
  chennai: ['bangkok', 'delhi', 'jakarta', 'kolkata', 'mumbai'],
  kolkata: ['bangkok', 'chennai', 'delhi', 'hong-kong'],
  beijing: ['seoul', 'shanghai'],
  seoul: ['beijing', 'shanghai', 'tokyo'],
  tokyo: ['osaka', 'san-francisco', 'seoul', 'shanghai'],
  osaka: ['taipei', 'tokyo'],
  shanghai: ['beijing', 'hong-kong', 'seoul', 'taipei', 'tokyo'],
  taipei: ['hong-kong', 'manila', 'osaka', 'shanghai'],
  'hong-kong': ['bangkok', 'ho-chi-minh-city', 'kolkata', 'manila', 'shanghai', 'taipei'],
  bangkok: ['chennai', 'ho-chi-minh-city', 'hong-kong', 'jakarta', 'kolkata'],
  'ho-chi-minh-city': ['bangkok', 'hong-kong', 'jakarta', 'manila'],
  manila: ['ho-chi-minh-city', 'hong-kong', 'san-francisco', 'sydney', 'taipei'],
  jakarta: ['bangkok', 'chennai', 'ho-chi-minh-city', 'sydney'],
  sydney: ['jakarta', 'los-angeles', 'manila'],
};

const legacy: Links = {
  ...base,
  'los-angeles': ['chicago', 'lima', 'mexico-city', 'san-francisco', 'sydney'],
  lima: ['bogota', 'los-angeles', 'mexico-city', 'santiago'],
  santiago: ['buenos-aires', 'lima'],
  'buenos-aires': ['bogota', 'johannesburg', 'santiago', 'sao-paulo'],
  johannesburg: ['buenos-aires', 'khartoum', 'kinshasa'],
  baghdad: ['cairo', 'istanbul', 'riyadh', 'tehran'],
  karachi: ['delhi', 'mumbai', 'riyadh', 'tehran'],
  chennai: ['delhi', 'jakarta', 'kolkata', 'mumbai'],
  bangkok: ['ho-chi-minh-city', 'hong-kong', 'jakarta', 'kolkata'],
};

export const MAPS = { base, legacy } as const;

export type MapId = keyof typeof MAPS;

/** A link that a campaign has added to its map, or taken off it. */
export interface LinkChange {
  readonly between: readonly [City, City];
  readonly isOpen: boolean;
}

export interface Mapped {
  readonly map: MapId;
  /** Of two for one link, the later holds. */
  readonly linkChanges?: readonly LinkChange[];
}

function withChange(links: Links, { between: [a, b], isOpen }: LinkChange): Links {
  const from = (city: City, other: City): City[] =>
    [...links[city].filter((next) => next !== other), ...(isOpen ? [other] : [])].sort();
  return { ...links, [a]: from(a, b), [b]: from(b, a) };
}

const changedMaps = new WeakMap<readonly LinkChange[], Links>();

function linksOf({ map, linkChanges }: Mapped): Links {
  if (!linkChanges?.length) return MAPS[map];
  const links = changedMaps.get(linkChanges) ?? linkChanges.reduce(withChange, MAPS[map]);
  changedMaps.set(linkChanges, links);
  return links;
}

export const neighbours = (board: Mapped, city: City): readonly City[] => linksOf(board)[city];

/** For caches: boards with the same key have the same links. */
export const mapKey = ({ map, linkChanges }: Mapped): string =>
  linkChanges?.length ? JSON.stringify([map, linkChanges]) : map;

function drivesFrom(links: Links, from: City): ReadonlyMap<City, number> {
  const drives = new Map([[from, 0]]);
  for (const [city, count] of drives)
    for (const next of links[city]) if (!drives.has(next)) drives.set(next, count + 1);
  return drives;
}

const drivesByLinks = new WeakMap<Links, Map<City, ReadonlyMap<City, number>>>();

/** The fewest links between two cities. */
export function drivesBetween(board: Mapped, from: City, to: City): number {
  const links = linksOf(board);
  const known = drivesByLinks.get(links) ?? new Map<City, ReadonlyMap<City, number>>();
  const drives = known.get(from) ?? drivesFrom(links, from);
  drivesByLinks.set(links, known.set(from, drives));
  return drives.get(to) ?? Infinity;
}
