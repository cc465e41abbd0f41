import {
  type Colour,
  type CubeCounts,
  type EpidemicCard,
  isEradicated,
  MAX_CUBES_IN_CITY,
  MUTATION_CARDS,
  type PublicView,
} from '../../engine/index.js';
import { anyOf, EPIDEMICS, inForce } from './challenges/virulent-strain.js';
import { type DeckState, isGone } from './deck-state.js';
import { type InfectionPile, type Kind, kindOf, mapKinds, purpleWay, SHIELDED, sizeOf, WAYS } from './piles.js';
import type { Stage } from './stage.js';

// Forgets every difference between cards that the stages to come cannot bring out. That changes no figure: it only
// leaves fewer kinds of card to count, and so turns millions of deals into a few dozen cases.

const BLANK = kindOf(null, 0, 0, 0);
const PLAIN: Stage = { kind: 'intensify', card: 'epidemic' };

/** The most that the stages can do. */
interface Reach {
  readonly epidemics: number;
  readonly epidemicCards: readonly EpidemicCard[];
  readonly canExtend: boolean;
  readonly fromTop: number;
  readonly fromBottom: number;
  readonly bottomWays: number;
  readonly purpleCubes: number;
  readonly hasMutationEvent: boolean;
}

function reachOf(view: PublicView, state: DeckState, stages: readonly Stage[]): Reach {
  const epidemicCards: EpidemicCard[] = [];
  const reach = {
    epidemics: 0,
    epidemicCards,
    canExtend: false,
    fromTop: 0,
    fromBottom: 0,
    bottomWays: 0,
    purpleCubes: 0,
    hasMutationEvent: false,
  };
  for (const stage of stages) {
    if (stage.kind === 'intensify') {
      epidemicCards.push(stage.card);
    } else if (stage.kind === 'epidemic') {
      reach.epidemics += 1;
      reach.fromBottom += 1;
      reach.bottomWays |= WAYS.epidemic;
    } else if (stage.kind === 'infection') {
      reach.canExtend = !stage.wasExtended && (state.hasRateEffect || anyOf(epidemicCards, 'extendsInfection'));
      reach.fromTop = stage.left + (reach.canExtend ? 1 : 0);
      reach.purpleCubes += reach.fromTop;
      if (!view.mutation) continue;
      reach.fromBottom += Math.min(reach.fromTop, MUTATION_CARDS.length);
      reach.bottomWays |= WAYS.onePurple;
    } else if (stage.kind === 'purple') {
      reach.hasMutationEvent = true;
      reach.fromBottom += 1;
      reach.bottomWays |= purpleWay(stage.cubes);
      reach.purpleCubes += stage.cubes;
    } else {
      reach.hasMutationEvent = true;
      reach.purpleCubes += state.pairs + reach.fromBottom;
    }
  }
  return reach;
}

/** The most cubes of a colour that can leave the supply before an outbreak. */
function cubesAtMost(view: PublicView, state: DeckState, reach: Reach, colour: Colour): number {
  if (colour === 'purple') return reach.purpleCubes;
  // Nothing comes after the last card, so its cube is never missed.
  const cards = Math.max(reach.fromTop - 1, 0);
  let cubes = reach.epidemics * MAX_CUBES_IN_CITY + cards;
  if (state.strain !== null && state.strain !== colour) return cubes;
  if (state.isChronic) cubes += cards;
  for (const card of reach.epidemicCards) cubes += EPIDEMICS[card].mostCubes?.(view, state, colour, cards) ?? 0;
  return cubes;
}

/** How many layers it takes to find so many cards. */
function depthOf(layers: readonly InfectionPile[], cards: number, size: (pile: InfectionPile) => number): number {
  let depth = 0;
  for (let found = 0; found < cards && depth < layers.length; depth += 1) found += size(layers[depth] as InfectionPile);
  return depth;
}

/** The differences that the stages to come can bring out. */
interface Focus {
  readonly view: PublicView;
  readonly state: DeckState;
  readonly reach: Reach;
  /** The colours that can run out. */
  readonly supply: CubeCounts;
  /** Whether the infection deck can, so that any card may come twice. */
  readonly canRunOut: boolean;
  /** The strain effects, in force or to come, that can change a figure. */
  readonly effects: readonly EpidemicCard[];
}

function focusOf(view: PublicView, state: DeckState, stages: readonly Stage[]): Focus {
  const reach = reachOf(view, state, stages);
  const supply: Partial<Record<Colour, number>> = {};
  let isStrainShort = false;
  for (const colour of view.colours) {
    const left = state.supply[colour];
    if (left === undefined || left >= cubesAtMost(view, state, reach, colour)) continue;
    supply[colour] = left;
    isStrainShort ||= colour !== 'purple' && colour === (state.strain ?? colour);
  }
  const cities = state.layers.reduce((sum, layer) => sum + layer.cities, 0);
  const canRunOut = state.discard !== null && cities < reach.fromTop + reach.fromBottom;

  const effects = [...reach.epidemicCards, ...inForce(state, reach.canExtend)].filter(
    (card) => card !== 'epidemic' && (isStrainShort || canRunOut || !EPIDEMICS[card].onlyDrainsSupply),
  );
  return { view, state, reach, supply, canRunOut, effects };
}

/** A card's kind less what cannot matter, given the ends of the deck that it can come from. */
function blur(
  { view, state, reach, supply, canRunOut, effects }: Focus,
  kind: Kind,
  isTop: boolean,
  isBottom: boolean,
): Kind {
  let { colour, cubes, purple } = kind;
  const isStrain = colour !== null && effects.length > 0 && colour === (state.strain ?? colour);
  if (colour && !isStrain && isGone(view, state, colour)) cubes = SHIELDED;
  const areCubesCounted = colour !== null && (supply[colour] !== undefined || (isStrain && anyOf(effects, 'resurges')));
  if (!isStrain && (!areCubesCounted || cubes === SHIELDED)) colour = null;
  if (canRunOut) return kindOf(colour, cubes, purple, kind.watched);

  // With cards enough, one more cube is all that a city can get from the top, so only a full one differs from a clean one.
  const canBeEpidemic = isBottom && reach.epidemics > 0;
  if (cubes === 2) cubes = 1;
  if (!canBeEpidemic && cubes === 1 && !(isStrain && anyOf(effects, 'doublesFirstCube'))) cubes = 0;
  if (!canBeEpidemic && cubes === SHIELDED && !(colour && areCubesCounted)) cubes = 0;
  if (!reach.hasMutationEvent && purple < MAX_CUBES_IN_CITY)
    purple = supply.purple === undefined ? 0 : Math.min(purple, 1);
  const watched = kind.watched & ((isTop ? WAYS.turned : 0) | (isBottom ? reach.bottomWays : 0));
  if (isTop || canBeEpidemic) return kindOf(colour, cubes, purple, watched);
  return kindOf(null, 0, purple === 1 && !reach.hasMutationEvent ? 0 : purple, watched);
}

function blurLayers(focus: Focus): InfectionPile[] {
  const { state, reach, canRunOut } = focus;
  const tops = depthOf(state.layers, reach.fromTop, sizeOf);
  const bottoms = depthOf(state.layers.toReversed(), reach.fromBottom, (pile) => pile.cities);
  return state.layers.map((layer, index) => {
    const isBottom = index >= state.layers.length - bottoms;
    const isTop = index < tops || (isBottom && reach.epidemicCards.length > 0) || canRunOut;
    return mapKinds(layer, (kind) => (isTop || isBottom ? blur(focus, kind, isTop, isBottom) : BLANK));
  });
}

export function simplify(view: PublicView, state: DeckState, stages: readonly Stage[]): [DeckState, readonly Stage[]] {
  const focus = focusOf(view, state, stages);
  const { reach, supply, canRunOut, effects } = focus;
  const discard = reach.epidemicCards.length > 0 || canRunOut ? state.discard : null;
  // A strain that has come back is remembered, since the view still has it as eradicated.
  const strain = effects.length > 0 || (state.strain && isEradicated(view, state.strain)) ? state.strain : null;
  return [
    {
      layers: blurLayers(focus),
      discard: discard && mapKinds(discard, (kind) => blur(focus, kind, true, false)),
      supply,
      strain,
      isStrainEradicated: state.isStrainEradicated,
      isChronic: state.isChronic && anyOf(effects, 'doublesFirstCube'),
      hasRateEffect: state.hasRateEffect && reach.canExtend,
      singles: anyOf(effects, 'hitsSingles') ? state.singles : 0,
      pairs: reach.hasMutationEvent ? state.pairs : 0,
    },
    stages.map((stage) => (stage.kind === 'intensify' && !effects.includes(stage.card) ? PLAIN : stage)),
  ];
}
