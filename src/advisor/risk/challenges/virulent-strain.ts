import type { Colour, EpidemicCard, PublicView } from '../../../engine/index.js';
import { citiesAt, type DeckState, mapCards, type Next, spending } from '../deck-state.js';
import { type Kind, mapKinds, SHIELDED, withCubes } from '../piles.js';

const CUBES_LOST = 4;
const CITIES_A_COLOUR = 12;

/** What an epidemic's own effect means for the odds. */
interface EpidemicModel {
  /** It changes no figure unless the strain's cubes or the infection deck can run out. */
  readonly onlyDrainsSupply?: true;
  /** It sets `DeckState.isChronic`. */
  readonly doublesFirstCube?: true;
  /** It sets `DeckState.hasRateEffect`. */
  readonly extendsInfection?: true;
  /** It reads `DeckState.singles`. */
  readonly hitsSingles?: true;
  /** It does nothing unless the strain is eradicated. */
  readonly resurges?: true;
  /** The most cubes of the strain that it can take from the supply, with so many infection cards to come. */
  mostCubes?(view: PublicView, state: DeckState, strain: Colour, cards: number): number;
  /** Left out where the effect places no cube. */
  resolve?(state: DeckState, strain: Colour, next: Next): number;
}

export const EPIDEMICS: Readonly<Record<EpidemicCard, EpidemicModel>> = {
  epidemic: {},
  'complex-molecular-structure': {},
  'government-interference': {},
  'slippery-slope': {},
  'rate-effect': {
    extendsInfection: true,
    resolve: (state, _strain, next) => next({ ...state, hasRateEffect: true }),
  },
  'chronic-effect': {
    onlyDrainsSupply: true,
    doublesFirstCube: true,
    mostCubes: (_view, _world, _strain, cards) => cards,
    resolve: (state, _strain, next) => next({ ...state, isChronic: true }),
  },
  'unacceptable-loss': {
    onlyDrainsSupply: true,
    mostCubes: () => CUBES_LOST,
    resolve: (state, strain, next) => spending(state, strain, Math.min(CUBES_LOST, state.supply[strain] ?? 0), next),
  },
  'uncounted-populations': {
    onlyDrainsSupply: true,
    hitsSingles: true,
    mostCubes: (view, state, strain) => (state.strain ? state.singles : citiesAt(view, strain, 1)),
    resolve(state, strain, next) {
      const after = mapCards(state, (kind) => (kind.colour === strain && kind.cubes === 1 ? withCubes(kind, 2) : kind));
      return spending({ ...after, singles: 0 }, strain, state.singles, next);
    },
  },
  'hidden-pocket': {
    resurges: true,
    mostCubes: () => 2 * CITIES_A_COLOUR,
    resolve(state, strain, next) {
      const { discard } = state;
      const isHit = (kind: Kind): boolean => kind.colour === strain && kind.cubes !== SHIELDED;
      const singles = discard?.groups.reduce((sum, { kind, count }) => sum + (isHit(kind) ? count : 0), 0) ?? 0;
      if (!discard || !state.isStrainEradicated || singles === 0) return next(state);
      const seeded = mapKinds(discard, (kind) => (isHit(kind) ? withCubes(kind, 1) : kind));
      return spending({ ...state, discard: seeded, isStrainEradicated: false, singles }, strain, singles, next);
    },
  },
};

export function resolveEpidemic(state: DeckState, card: EpidemicCard, next: Next): number {
  const { resolve } = EPIDEMICS[card];
  return state.strain && resolve ? resolve(state, state.strain, next) : next(state);
}

export const anyOf = (cards: readonly EpidemicCard[], property: keyof EpidemicModel): boolean =>
  cards.some((card) => EPIDEMICS[card][property]);

/** The cards whose lasting effect is in force. */
export function inForce(state: DeckState, canExtend: boolean): EpidemicCard[] {
  const cards: EpidemicCard[] = [];
  if (state.isChronic) cards.push('chronic-effect');
  if (state.hasRateEffect && canExtend) cards.push('rate-effect');
  return cards;
}
