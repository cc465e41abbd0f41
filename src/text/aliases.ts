import type { City, Colour } from '../engine/index.js';

/** The emoji that stand for a colour. */
export const COLOUR_SIGNS: Readonly<Record<Colour, readonly string[]>> = {
  blue: ['🟦', '🔵', '🔷'],
  yellow: ['🟨', '🟡'],
  black: ['⬛', '⚫'],
  red: ['🟥', '🔴'],
  purple: ['🟪', '🟣'],
};

/** Other names that people type for a city, beside those of each language. */
export const CITY_ALIASES: Readonly<Partial<Record<City, readonly string[]>>> = {
  'san-francisco': ['SF', 'San Fran', 'Frisco'],
  atlanta: ['ATL'],
  chicago: ['CHI'],
  montreal: ['MTL'],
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
