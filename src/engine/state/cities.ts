/** The 48 City cards. Populations are the figures on the cards; they only decide who starts. */
export const CITIES = {
  'san-francisco': { colour: 'blue', population: 5_864_000 },
  chicago: { colour: 'blue', population: 9_121_000 },
  atlanta: { colour: 'blue', population: 4_715_000 },
  montreal: { colour: 'blue', population: 3_429_000 },
  'new-york': { colour: 'blue', population: 20_464_000 },
  washington: { colour: 'blue', population: 4_679_000 },
  london: { colour: 'blue', population: 8_586_000 },
  madrid: { colour: 'blue', population: 5_427_000 },
  paris: { colour: 'blue', population: 10_755_000 },
  essen: { colour: 'blue', population: 575_000 },
  milan: { colour: 'blue', population: 5_232_000 },
  'st-petersburg': { colour: 'blue', population: 4_879_000 },
  'los-angeles': { colour: 'yellow', population: 14_900_000 },
  'mexico-city': { colour: 'yellow', population: 19_463_000 },
  miami: { colour: 'yellow', population: 5_582_000 },
  bogota: { colour: 'yellow', population: 8_702_000 },
  lima: { colour: 'yellow', population: 9_121_000 },
  santiago: { colour: 'yellow', population: 6_015_000 },
  'buenos-aires': { colour: 'yellow', population: 13_639_000 },
  'sao-paulo': { colour: 'yellow', population: 20_186_000 },
  lagos: { colour: 'yellow', population: 11_547_000 },
  kinshasa: { colour: 'yellow', population: 9_046_000 },
  johannesburg: { colour: 'yellow', population: 3_888_000 },
  khartoum: { colour: 'yellow', population: 4_887_000 },
  algiers: { colour: 'black', population: 2_946_000 },
  cairo: { colour: 'black', population: 14_718_000 },
  istanbul: { colour: 'black', population: 13_576_000 },
  moscow: { colour: 'black', population: 15_512_000 },
  baghdad: { colour: 'black', population: 6_204_000 },
  riyadh: { colour: 'black', population: 5_037_000 },
  tehran: { colour: 'black', population: 7_419_000 },
  karachi: { colour: 'black', population: 20_711_000 },
  mumbai: { colour: 'black', population: 16_910_000 },
  delhi: { colour: 'black', population: 22_242_000 },
  chennai: { colour: 'black', population: 8_865_000 },
  kolkata: { colour: 'black', population: 14_374_000 },
  beijing: { colour: 'red', population: 17_311_000 },
  seoul: { colour: 'red', population: 22_547_000 },
  tokyo: { colour: 'red', population: 13_189_000 },
  osaka: { colour: 'red', population: 2_871_000 },
  shanghai: { colour: 'red', population: 13_482_000 },
  taipei: { colour: 'red', population: 8_338_000 },
  'hong-kong': { colour: 'red', population: 7_106_000 },
  bangkok: { colour: 'red', population: 7_151_000 },
  'ho-chi-minh-city': { colour: 'red', population: 8_314_000 },
  manila: { colour: 'red', population: 20_767_000 },
  jakarta: { colour: 'red', population: 26_063_000 },
  sydney: { colour: 'red', population: 3_785_000 },
} as const;

export type City = keyof typeof CITIES;

// Sorted, because a seed shuffles this list: another order would deal every exported game differently.
export const CITY_IDS: readonly City[] = (Object.keys(CITIES) as City[]).sort();

export const HOME: City = 'atlanta';

export const isCity = (id: string): id is City => Object.hasOwn(CITIES, id);
