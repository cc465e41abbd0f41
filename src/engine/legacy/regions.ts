import type { City } from '../state/cities.js';

export const REGION_IDS = ['north-america', 'south-america', 'europe', 'africa', 'asia', 'pacific-rim'] as const;
export type Region = (typeof REGION_IDS)[number];

/** They cut across the colours. */
export const REGIONS: Readonly<Record<Region, readonly City[]>> = {
  'north-america': [
    'san-francisco',
    'chicago',
    'atlanta',
    'montreal',
    'new-york',
    'washington',
    'los-angeles',
    'mexico-city',
    'miami',
  ],
  'south-america': ['bogota', 'lima', 'santiago', 'buenos-aires', 'sao-paulo'],
  europe: ['london', 'madrid', 'paris', 'essen', 'milan', 'st-petersburg', 'moscow', 'istanbul'],
  africa: ['algiers', 'cairo', 'lagos', 'khartoum', 'kinshasa', 'johannesburg'],
  asia: [
    'baghdad',
    'riyadh',
    'tehran',
    'karachi',
    'mumbai',
    'delhi',
    'chennai',
    'kolkata',
    'bangkok',
    'hong-kong',
    'shanghai',
    'beijing',
    'seoul',
  ],
  'pacific-rim': ['tokyo', 'osaka', 'taipei', 'manila', 'ho-chi-minh-city', 'jakarta', 'sydney'],
};

export const regionOf = (city: City): Region => REGION_IDS.find((region) => REGIONS[region].includes(city)) as Region;
