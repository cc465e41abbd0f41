import {
  BASE_COLOURS,
  type Colour,
  type EpidemicCard,
  MAX_CUBES_IN_CITY,
  MUTATION_CARDS,
  type PublicView,
} from '../../engine/index.js';
import type { Stage } from './courses.js';
import { type Kind, kindOf, mapKinds, type Pile, SHIELDED, sizeOf } from './piles.js';
import { citiesAt, isGone, type World } from './world.js';

// Forgets every difference between cards that the stages to come cannot bring out. That changes no figure: it only
// leaves fewer kinds of card to count, and so turns millions of deals into a few dozen cases.

export const CUBES_LOST = 4;
const CITIES_A_COLOUR = 12;
const BLANK = kindOf(null, 0, 0, 0);
const PLAIN: Stage = { kind: 'intensify', card: 'epidemic' };
const ONLY_DRAINS_SUPPLY: readonly EpidemicCard[] = ['chronic-effect', 'unacceptable-loss', 'uncounted-populations'];

/** The most that the stages can do. */
interface Reach {
  readonly epidemics: number;
  readonly epidemicCards: readonly EpidemicCard[];
  readonly fromTop: number;
  readonly fromBottom: number;
  readonly purpleCubes: number;
  readonly hasMutationEvent: boolean;
}

function reachOf(view: PublicView, world: World, stages: readonly Stage[]): Reach {
  const epidemicCards: EpidemicCard[] = [];
  let [epidemics, fromTop, fromBottom, purpleCubes, hasMutationEvent] = [0, 0, 0, 0, false];
  for (const stage of stages) {
    if (stage.kind === 'intensify') {
      epidemicCards.push(stage.card);
    } else if (stage.kind === 'epidemic') {
      epidemics += 1;
    } else if (stage.kind === 'infection') {
      const canExtend = !stage.wasExtended && (world.hasRateEffect || epidemicCards.includes('rate-effect'));
      fromTop = stage.left + (canExtend ? 1 : 0);
    } else {
      hasMutationEvent = true;
      if (stage.kind === 'purple') fromBottom += 1;
      purpleCubes += stage.kind === 'purple' ? stage.cubes : world.pairs + fromBottom;
    }
  }
  fromBottom += epidemics + (view.mutation ? Math.min(fromTop, MUTATION_CARDS.length) : 0);
  return { epidemics, epidemicCards, fromTop, fromBottom, purpleCubes: purpleCubes + fromTop, hasMutationEvent };
}

/** The most cubes of a colour that can leave the supply before an outbreak. */
function cubesAtMost(view: PublicView, world: World, reach: Reach, colour: Colour): number {
  if (colour === 'purple') return reach.purpleCubes;
  let cubes = reach.epidemics * MAX_CUBES_IN_CITY + reach.fromTop;
  if (world.strain !== null && world.strain !== colour) return cubes;
  if (world.isChronic) cubes += reach.fromTop;
  for (const card of reach.epidemicCards) {
    if (card === 'chronic-effect') cubes += reach.fromTop;
    else if (card === 'unacceptable-loss') cubes += CUBES_LOST;
    else if (card === 'uncounted-populations') cubes += world.strain ? world.singles : citiesAt(view, colour, 1);
    else if (card === 'hidden-pocket') cubes += 2 * CITIES_A_COLOUR;
  }
  return cubes;
}

/** How many layers it takes to find so many cards. */
function depthOf(layers: readonly Pile[], cards: number, size: (pile: Pile) => number): number {
  let depth = 0;
  for (let found = 0; found < cards && depth < layers.length; depth += 1) found += size(layers[depth] as Pile);
  return depth;
}

export function simplify(view: PublicView, world: World, stages: readonly Stage[]): [World, readonly Stage[]] {
  const reach = reachOf(view, world, stages);
  const supply: Partial<Record<Colour, number>> = {};
  for (const colour of view.colours) {
    const left = world.supply[colour];
    if (left !== undefined && left < cubesAtMost(view, world, reach, colour)) supply[colour] = left;
  }
  const isShort = (colour: Colour): boolean => supply[colour] !== undefined;

  const isStrainShort = world.strain ? isShort(world.strain) : BASE_COLOURS.some(isShort);
  const canRunOut =
    world.discard !== null &&
    world.layers.reduce((sum, layer) => sum + layer.cities, 0) < reach.fromTop + reach.fromBottom;
  const isIdle = (card: EpidemicCard): boolean =>
    card === 'epidemic' || (!isStrainShort && !canRunOut && ONLY_DRAINS_SUPPLY.includes(card));
  const strikes = reach.epidemicCards.filter((card) => !isIdle(card));
  const isChronic = world.isChronic && !isIdle('chronic-effect');
  const doesStrainMatter = strikes.length > 0 || isChronic || world.hasRateEffect;
  const canResurge = strikes.includes('hidden-pocket');
  const canBeChronic = isChronic || strikes.includes('chronic-effect');
  const willReshuffle = reach.epidemicCards.length > 0;

  function blur(kind: Kind, isTop: boolean, isBottom: boolean): Kind {
    let { colour, cubes, purple } = kind;
    const isStrain = colour !== null && doesStrainMatter && (world.strain ?? colour) === colour;
    const canBeEpidemic = isBottom && reach.epidemics > 0;
    const isCounted = colour !== null && (isShort(colour) || (isStrain && canResurge));
    if (colour && !isStrain && isGone(view, world, colour)) cubes = SHIELDED;
    if (!isStrain && (!isCounted || cubes === SHIELDED)) colour = null;
    if (canRunOut) return kindOf(colour, cubes, purple, kind.watched);

    // With cards enough, only an epidemic or a Mutation event lets a city be hit twice, and it fills the city first.
    if (cubes === 2) cubes = 1;
    if (!canBeEpidemic && cubes === 1 && !(isCounted && isStrain && canBeChronic)) cubes = 0;
    if (!canBeEpidemic && cubes === SHIELDED && !(colour && isCounted)) cubes = 0;
    if (!reach.hasMutationEvent && purple < MAX_CUBES_IN_CITY) purple = isShort('purple') ? Math.min(purple, 1) : 0;
    return isTop || canBeEpidemic ? kindOf(colour, cubes, purple, kind.watched) : kindOf(null, 0, purple, kind.watched);
  }

  const tops = depthOf(world.layers, reach.fromTop, sizeOf);
  const firstBottom = world.layers.length - depthOf(world.layers.toReversed(), reach.fromBottom, (pile) => pile.cities);
  const layers = world.layers.map((layer, index) => {
    const isBottom = index >= firstBottom;
    const isTop = index < tops || (isBottom && willReshuffle) || canRunOut;
    return mapKinds(layer, (kind) => (isTop || isBottom ? blur(kind, isTop, isBottom) : BLANK));
  });
  const discard = willReshuffle || canRunOut ? world.discard : null;
  return [
    {
      layers,
      discard: discard && mapKinds(discard, (kind) => blur(kind, true, false)),
      supply,
      strain: world.strain,
      isStrainEradicated: world.isStrainEradicated,
      isChronic,
      hasRateEffect: world.hasRateEffect,
      singles: strikes.includes('uncounted-populations') ? world.singles : 0,
      pairs: reach.hasMutationEvent ? world.pairs : 0,
    },
    stages.map((stage) => (stage.kind === 'intensify' && isIdle(stage.card) ? PLAIN : stage)),
  ];
}
