import type { Colour, EpidemicCard, PublicView } from '../../../engine/index.js';
import { type Kind, mapKinds, SHIELDED, withCubes } from '../piles.js';
import { citiesAt, mapCards, type Next, spending, type World } from '../world.js';

const CUBES_LOST = 4;
const CITIES_A_COLOUR = 12;

/** What an epidemic's own effect means for the odds. */
interface EpidemicModel {
  /** It changes no figure unless the strain's cubes or the infection deck can run out. */
  readonly onlyDrainsSupply?: true;
  /** It sets `World.isChronic`. */
  readonly doublesFirstCube?: true;
  /** It sets `World.hasRateEffect`. */
  readonly extendsInfection?: true;
  /** It reads `World.singles`. */
  readonly hitsSingles?: true;
  /** It does nothing unless the strain is eradicated. */
  readonly resurges?: true;
  /** The most cubes of the strain that it can take from the supply, with so many infection cards to come. */
  mostCubes?(view: PublicView, world: World, strain: Colour, cards: number): number;
  /** Left out where the effect places no cube. */
  resolve?(world: World, strain: Colour, next: Next): number;
}

export const EPIDEMICS: Readonly<Record<EpidemicCard, EpidemicModel>> = {
  epidemic: {},
  'complex-molecular-structure': {},
  'government-interference': {},
  'slippery-slope': {},
  'rate-effect': {
    extendsInfection: true,
    resolve: (world, _strain, next) => next({ ...world, hasRateEffect: true }),
  },
  'chronic-effect': {
    onlyDrainsSupply: true,
    doublesFirstCube: true,
    mostCubes: (_view, _world, _strain, cards) => cards,
    resolve: (world, _strain, next) => next({ ...world, isChronic: true }),
  },
  'unacceptable-loss': {
    onlyDrainsSupply: true,
    mostCubes: () => CUBES_LOST,
    resolve: (world, strain, next) => spending(world, strain, Math.min(CUBES_LOST, world.supply[strain] ?? 0), next),
  },
  'uncounted-populations': {
    onlyDrainsSupply: true,
    hitsSingles: true,
    mostCubes: (view, world, strain) => (world.strain ? world.singles : citiesAt(view, strain, 1)),
    resolve(world, strain, next) {
      const after = mapCards(world, (kind) => (kind.colour === strain && kind.cubes === 1 ? withCubes(kind, 2) : kind));
      return spending({ ...after, singles: 0 }, strain, world.singles, next);
    },
  },
  'hidden-pocket': {
    resurges: true,
    mostCubes: () => 2 * CITIES_A_COLOUR,
    resolve(world, strain, next) {
      const { discard } = world;
      const isHit = (kind: Kind): boolean => kind.colour === strain && kind.cubes !== SHIELDED;
      const singles = discard?.groups.reduce((sum, { kind, count }) => sum + (isHit(kind) ? count : 0), 0) ?? 0;
      if (!discard || !world.isStrainEradicated || singles === 0) return next(world);
      const seeded = mapKinds(discard, (kind) => (isHit(kind) ? withCubes(kind, 1) : kind));
      return spending({ ...world, discard: seeded, isStrainEradicated: false, singles }, strain, singles, next);
    },
  },
};

export function resolveEpidemic(world: World, card: EpidemicCard, next: Next): number {
  const { resolve } = EPIDEMICS[card];
  return world.strain && resolve ? resolve(world, world.strain, next) : next(world);
}

export const anyOf = (cards: readonly EpidemicCard[], property: keyof EpidemicModel): boolean =>
  cards.some((card) => EPIDEMICS[card][property]);

/** The cards whose lasting effect is in force. */
export function inForce(world: World, canExtend: boolean): EpidemicCard[] {
  const cards: EpidemicCard[] = [];
  if (world.isChronic) cards.push('chronic-effect');
  if (world.hasRateEffect && canExtend) cards.push('rate-effect');
  return cards;
}
