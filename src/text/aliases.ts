import type { City } from '../engine/index.js';

/** Other names that people type for a city, beside those of each language. */
export const CITY_ALIASES: Readonly<Partial<Record<City, readonly string[]>>> = {
  'san-francisco': ['SF', 'San Fran', 'Frisco'],
  'new-york': ['NY', 'NYC', 'New York City'],
  washington: ['DC', 'Washington DC'],
  'mexico-city': ['CDMX'],
  milan: ['Milano'],
  'st-petersburg': ['Saint Petersburg', 'Petersburg', 'St Pete'],
  'los-angeles': ['LA'],
  johannesburg: ['Joburg'],
  mumbai: ['Bombay'],
  delhi: ['New Delhi'],
  chennai: ['Madras'],
  kolkata: ['Calcutta'],
  'hong-kong': ['HK'],
  'ho-chi-minh-city': ['HCMC', 'Saigon'],
};
