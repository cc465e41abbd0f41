import {
  CITY_IDS,
  type City,
  type Colour,
  colourOf,
  coloursIn,
  cubesIn,
  type Draft,
  isShielded,
  MAX_CUBES_IN_CITY,
  type PublicView,
  supplyOf,
} from '../../engine/index.js';
import { gameOf, toDraft } from '../../engine/state/copies.js';
import { infect } from '../../engine/turn/infection.js';
import { WAYS } from './piles.js';

export interface Chain {
  readonly city: City;
  readonly colour: Colour;
  /** The cities that outbreak, the first included. */
  readonly outbreaks: number;
}

/** A chain that a city's card sets off, if it comes up in one of the `ways`. */
export interface Threat extends Chain {
  readonly ways: number;
  /** What it takes from the supply. */
  readonly cubes: number;
}

/** More cubes, and more room on the outbreak track, than any chain can use. */
const PLENTY = 1000;

function waysToOutbreak(view: PublicView, city: City, colour: Colour): number {
  if (isShielded(view, city, colour)) return 0;
  const isFull = cubesIn(view, city, colour) === MAX_CUBES_IN_CITY;
  if (colour === 'purple') return WAYS.threePurple | (isFull ? WAYS.turned | WAYS.onePurple : 0);
  return colour === colourOf(city) ? WAYS.epidemic | (isFull ? WAYS.turned : 0) : 0;
}

function playedOut(view: PublicView, city: City, colour: Colour): Draft {
  const draft = toDraft(gameOf(view, { playerDeck: [], infectionDeck: [], random: [] }));
  draft.supply = { [colour]: PLENTY };
  draft.outbreaks = -PLENTY;
  infect(draft, city, colour, MAX_CUBES_IN_CITY, 'epidemic');
  return draft;
}

/** The cities that a chain runs through, in order. */
export const chainFrom = (view: PublicView, { city, colour }: Chain): City[] =>
  playedOut(view, city, colour).facts.flatMap((fact) => (fact.kind === 'outbreak' ? [fact.city] : []));

export function threatOf(view: PublicView, city: City, colour: Colour, ways: number): Threat {
  const draft = playedOut(view, city, colour);
  const outbreaks = draft.facts.filter(({ kind }) => kind === 'outbreak').length;
  return { city, colour, outbreaks, ways, cubes: PLENTY - supplyOf(draft, colour) };
}

/** Every chain that one card could set off on today's board, each followed to its end. */
export const threatsOf = (view: PublicView): Threat[] =>
  CITY_IDS.flatMap((city) =>
    coloursIn(view, city).flatMap((colour) => {
      const ways = waysToOutbreak(view, city, colour);
      return ways ? [threatOf(view, city, colour, ways)] : [];
    }),
  );
