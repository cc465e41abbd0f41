import { CITY_IDS, type City } from './cities.js';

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

export const neighbours = (board: { readonly map: MapId }, city: City): readonly City[] => MAPS[board.map][city];

function drivesFrom(links: Links, from: City): ReadonlyMap<City, number> {
  const drives = new Map([[from, 0]]);
  for (const [city, count] of drives)
    for (const next of links[city]) if (!drives.has(next)) drives.set(next, count + 1);
  return drives;
}

const DRIVES = new Map(
  Object.entries(MAPS).map(([id, links]) => [id, new Map(CITY_IDS.map((city) => [city, drivesFrom(links, city)]))]),
);

/** The fewest links between two cities. */
export const drivesBetween = (board: { readonly map: MapId }, from: City, to: City): number =>
  DRIVES.get(board.map)?.get(from)?.get(to) ?? Infinity;
