import {
  CITY_IDS,
  type City,
  type Colour,
  type CubeCounts,
  colourOf,
  cubesIn,
  type InfectionCard,
  isCity,
  isShielded,
  type PublicView,
} from '../../engine/index.js';
import { kindOf, type Pile, pileOf, SHIELDED } from './piles.js';

/**
 * All that decides the rest of a turn up to its first outbreak. Until then a cube lands only on the city that a card
 * names, so the map plays no part.
 */
export interface World {
  /** Top first. */
  readonly layers: readonly Pile[];
  /** Null once no discarded card can come back this turn. */
  readonly discard: Pile | null;
  /** Only the colours that may run out. */
  readonly supply: CubeCounts;
  readonly strain: Colour | null;
  readonly isStrainEradicated: boolean;
  readonly isChronic: boolean;
  readonly hasRateEffect: boolean;
  /** The cities that Uncounted Populations would give a cube. */
  readonly singles: number;
  /** The cities that The Mutation Intensifies would give a cube. */
  readonly pairs: number;
}

const exposed = (view: PublicView, city: City, colour: Colour): number =>
  isShielded(view, city, colour) ? SHIELDED : cubesIn(view, city, colour);

/** How many cities hold exactly so many cubes of a colour, and can take another. */
export const citiesAt = (view: PublicView, colour: Colour, cubes: number): number =>
  CITY_IDS.filter((city) => cubesIn(view, city, colour) === cubes && !isShielded(view, city, colour)).length;

export function worldOf(view: PublicView): World {
  const pileFrom = (cards: readonly InfectionCard[]): Pile => {
    const kinds = cards.filter(isCity).map((city) => {
      const colour = colourOf(city);
      return kindOf(colour, exposed(view, city, colour), view.mutation ? exposed(view, city, 'purple') : 0, 0);
    });
    return pileOf(kinds, cards.length - kinds.length);
  };
  return {
    layers: view.known.layers.map(pileFrom),
    discard: pileFrom(view.infectionDiscard),
    supply: view.supply,
    strain: view.strain,
    isStrainEradicated: view.strain !== null && view.eradicated.includes(view.strain),
    isChronic: view.strainEffects.includes('chronic-effect'),
    hasRateEffect: view.strainEffects.includes('rate-effect'),
    singles: view.strain ? citiesAt(view, view.strain, 1) : 0,
    pairs: view.mutation ? citiesAt(view, 'purple', 2) : 0,
  };
}

export const isGone = (view: PublicView, world: World, colour: Colour): boolean =>
  colour === world.strain ? world.isStrainEradicated : view.eradicated.includes(colour);

/** The same text for worlds with the same future. */
export function worldKey(view: PublicView, world: World): string {
  const flags = (world.isStrainEradicated ? 1 : 0) + (world.isChronic ? 2 : 0) + (world.hasRateEffect ? 4 : 0);
  const codes = [flags, world.strain ? view.colours.indexOf(world.strain) + 1 : 0, world.singles, world.pairs];
  for (const colour of view.colours) codes.push((world.supply[colour] ?? -1) + 1);
  codes.push(world.layers.length);
  for (const pile of world.discard ? [...world.layers, world.discard] : world.layers) {
    codes.push(pile.groups.length, pile.mutations, pile.gaps);
    for (const { kind, count } of pile.groups) codes.push(kind.id, count);
  }
  return String.fromCharCode(...codes);
}
