import {
  BASE_COLOURS,
  type Board,
  CITY_IDS,
  type City,
  COLOURS,
  type Colour,
  colourOf,
  mapKey,
  neighbours,
} from '../../../engine/index.js';

// The model numbers the cities colour by colour, so that the cards of one colour in a hand are twelve bits.

export const SUITS = 4;
export const SUIT_SIZE = 12;
export const CITY_COUNT = 48;
/** Longer than any way across the map. */
export const FAR = 12;

const CITIES_BY_SUIT = BASE_COLOURS.flatMap((colour) => CITY_IDS.filter((city) => colourOf(city) === colour));
const NUMBERS = new Map<string, number>(CITIES_BY_SUIT.map((city, index) => [city, index]));

export const cityAt = (city: number): City => CITIES_BY_SUIT[city] as City;

export const colourAt = (colour: number): Colour => COLOURS[colour] as Colour;

/** -1 for a card that shows no city. */
export const numberOf = (card: string): number => NUMBERS.get(card) ?? -1;

export const suitOf = (city: number): number => (city / SUIT_SIZE) | 0;

export const bitOf = (city: number): number => 1 << (city % SUIT_SIZE);

/** The first city among some cards of a suit. */
export const firstOf = (suit: number, cards: number): number => suit * SUIT_SIZE + 31 - Math.clz32(cards & -cards);

const SIZES = Uint8Array.from({ length: 1 << SUIT_SIZE }, (_, bits) => bits.toString(2).replaceAll('0', '').length);

export const sizeOf = (cards: number): number => SIZES[cards] ?? 0;

export const filled = (length: number, value: number): number[] => new Array<number>(length).fill(value);

/** Scatters a number over 30 bits, to build keys from. */
export function scatter(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 15) ^ 0x5bd1e995, 0x2c1b3c6d);
  return Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39) >>> 2;
}

const HUB_LINKS = 5;

export interface Atlas {
  readonly links: readonly (readonly number[])[];
  /** The drives between two cities, at `from * CITY_COUNT + to`. */
  readonly drives: Uint8Array;
  /** The cities with the most links. */
  readonly hubs: readonly number[];
}

function survey(board: Board): Atlas {
  const links = CITIES_BY_SUIT.map((city) => neighbours(board, city).map(numberOf));
  const drives = new Uint8Array(CITY_COUNT * CITY_COUNT).fill(FAR);
  for (let from = 0; from < CITY_COUNT; from += 1) {
    const row = drives.subarray(from * CITY_COUNT);
    const queue = [from];
    row[from] = 0;
    for (const city of queue) {
      for (const next of links[city] ?? []) {
        if (row[next] !== FAR) continue;
        row[next] = (row[city] ?? 0) + 1;
        queue.push(next);
      }
    }
  }
  return { links, drives, hubs: links.flatMap(({ length }, city) => (length >= HUB_LINKS ? [city] : [])) };
}

const atlases = new Map<string, Atlas>();

export function atlasOf(board: Board): Atlas {
  const key = mapKey(board);
  const atlas = atlases.get(key) ?? survey(board);
  atlases.set(key, atlas);
  return atlas;
}
