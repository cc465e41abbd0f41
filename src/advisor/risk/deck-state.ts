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
  type InfectionPile,
  type Kind,
  kindOf,
  mapKinds,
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
export interface DeckState {
  /** Top first. */
  readonly layers: readonly InfectionPile[];
  /** Null once no discarded card can come back this turn. */
  readonly discard: InfectionPile | null;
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

export function deckStateOf(view: PublicView): DeckState {
  const pileFrom = (cards: readonly InfectionCard[]): InfectionPile => {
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
export interface StrainCandidate extends Pick<DeckState, 'isStrainEradicated' | 'singles'> {
  readonly strain: Colour;
  readonly onMap: number;
}

export const strainCandidatesOf = (view: PublicView): StrainCandidate[] =>
  BASE_COLOURS.map((strain) => ({
    strain,
    onMap: cubesOnMap(view.cubes, strain),
    isStrainEradicated: isEradicated(view, strain),
    singles: citiesAt(view, strain, 1),
  }));

export const hasCard = ({ layers, discard }: DeckState, test: (kind: Kind) => boolean): boolean =>
  [...layers, discard].some((pile) => pile?.groups.some(({ kind }) => test(kind)));

export const isGone = (view: PublicView, state: DeckState, colour: Colour): boolean =>
  colour === state.strain ? state.isStrainEradicated : view.eradicated.includes(colour);

export const withLayer = (state: DeckState, index: number, layer: InfectionPile): DeckState => ({
  ...state,
  layers: sizeOf(layer) > 0 ? state.layers.with(index, layer) : state.layers.toSpliced(index, 1),
});

export const discarding = (state: DeckState, kind: Kind): DeckState =>
  state.discard ? { ...state, discard: withCity(state.discard, kind, 1) } : state;

export const restacked = (state: DeckState): DeckState =>
  state.discard && sizeOf(state.discard) > 0
    ? { ...state, layers: [state.discard, ...state.layers], discard: EMPTY }
    : state;

export const mapCards = (state: DeckState, change: (kind: Kind) => Kind): DeckState => ({
  ...state,
  layers: state.layers.map((layer) => mapKinds(layer, change)),
  discard: state.discard && mapKinds(state.discard, change),
});

export const discardingMutation = (state: DeckState): DeckState =>
  state.discard ? { ...state, discard: withMutation(state.discard, 1) } : state;

/** The same text for worlds with the same future. */
export function stateKey(view: PublicView, state: DeckState): string {
  const flags = (state.isStrainEradicated ? 1 : 0) + (state.isChronic ? 2 : 0) + (state.hasRateEffect ? 4 : 0);
  const codes = [flags, state.strain ? view.colours.indexOf(state.strain) + 1 : 0, state.singles, state.pairs];
  for (const colour of view.colours) codes.push((state.supply[colour] ?? -1) + 1);
  codes.push(state.layers.length);
  for (const pile of state.discard ? [...state.layers, state.discard] : state.layers) {
    codes.push(pile.groups.length, pile.mutations, pile.gaps);
    for (const { kind, count } of pile.groups) codes.push(kind.id, count);
  }
  return String.fromCharCode(...codes);
}

/** The chance of what is asked from a state on. */
export type Next = (state: DeckState) => number;

/** Takes cubes from the supply. If it has too few, the game is lost, and nothing more happens. */
export function spending(state: DeckState, colour: Colour | null, cubes: number, next: Next): number {
  const left = colour ? state.supply[colour] : undefined;
  if (!colour || left === undefined) return next(state);
  return left < cubes ? 0 : next({ ...state, supply: { ...state.supply, [colour]: left - cubes } });
}
