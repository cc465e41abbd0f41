import {
  BASE_COLOURS,
  CITY_IDS,
  type City,
  type Colour,
  type CubeCounts,
  colourOf,
  cubesIn,
  cubesOnMap,
  type InfectionCard,
  isCity,
  isEradicated,
  isShielded,
  type PublicView,
  STRAIN_EFFECTS,
} from '../../engine/index.js';
import {
  EMPTY,
  type Kind,
  kindOf,
  mapKinds,
  type Pile,
  pileOf,
  SHIELDED,
  sizeOf,
  withCity,
  withMutation,
} from './piles.js';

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
    isChronic: view.strainEffects.some((effect) => STRAIN_EFFECTS[effect].cubesFromCard),
    hasRateEffect: view.strainEffects.some((effect) => STRAIN_EFFECTS[effect].extendsInfection),
    singles: view.strain ? citiesAt(view, view.strain, 1) : 0,
    pairs: view.mutation ? citiesAt(view, 'purple', 2) : 0,
  };
}

/** A colour that the first Virulent Strain epidemic could name. */
export interface Rival extends Pick<World, 'isStrainEradicated' | 'singles'> {
  readonly strain: Colour;
  readonly onMap: number;
}

export const rivalsOf = (view: PublicView): Rival[] =>
  BASE_COLOURS.map((strain) => ({
    strain,
    onMap: cubesOnMap(view.cubes, strain),
    isStrainEradicated: isEradicated(view, strain),
    singles: citiesAt(view, strain, 1),
  }));

export const hasCard = ({ layers, discard }: World, test: (kind: Kind) => boolean): boolean =>
  [...layers, discard].some((pile) => pile?.groups.some(({ kind }) => test(kind)));

export const isGone = (view: PublicView, world: World, colour: Colour): boolean =>
  colour === world.strain ? world.isStrainEradicated : view.eradicated.includes(colour);

export const withLayer = (world: World, index: number, layer: Pile): World => ({
  ...world,
  layers: sizeOf(layer) > 0 ? world.layers.with(index, layer) : world.layers.toSpliced(index, 1),
});

export const discarding = (world: World, kind: Kind): World =>
  world.discard ? { ...world, discard: withCity(world.discard, kind, 1) } : world;

export const restacked = (world: World): World =>
  world.discard && sizeOf(world.discard) > 0
    ? { ...world, layers: [world.discard, ...world.layers], discard: EMPTY }
    : world;

export const mapCards = (world: World, change: (kind: Kind) => Kind): World => ({
  ...world,
  layers: world.layers.map((layer) => mapKinds(layer, change)),
  discard: world.discard && mapKinds(world.discard, change),
});

export const discardingMutation = (world: World): World =>
  world.discard ? { ...world, discard: withMutation(world.discard, 1) } : world;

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

/** The chance of what is asked from a world on. */
export type Next = (world: World) => number;

/** Takes cubes from the supply. If it has too few, the game is lost, and nothing more happens. */
export function spending(world: World, colour: Colour | null, cubes: number, next: Next): number {
  const left = colour ? world.supply[colour] : undefined;
  if (!colour || left === undefined) return next(world);
  return left < cubes ? 0 : next({ ...world, supply: { ...world.supply, [colour]: left - cubes } });
}
