import {
  BASE_COLOURS,
  type Colour,
  cubesOnMap,
  type EpidemicCard,
  isEradicated,
  MAX_CUBES_IN_CITY,
  type PublicView,
} from '../../engine/index.js';
import { type Course, type Stage, stagesKey } from './courses.js';
import {
  EMPTY,
  type Kind,
  kindOf,
  mapKinds,
  type Pile,
  SHIELDED,
  sizeOf,
  WAYS,
  withCity,
  withMutation,
} from './piles.js';
import { CUBES_LOST, simplify } from './simplify.js';
import { citiesAt, isGone, type World, worldKey } from './world.js';

/** What is asked: whether there is an outbreak, or whether a watched card comes up. */
export type Goal = 'outbreak' | 'watched';

/** The chance of the goal from a world on. */
type Next = (world: World) => number;

const withLayer = (world: World, index: number, layer: Pile): World => ({
  ...world,
  layers: sizeOf(layer) > 0 ? world.layers.with(index, layer) : world.layers.toSpliced(index, 1),
});

const discarding = (world: World, kind: Kind): World =>
  world.discard ? { ...world, discard: withCity(world.discard, kind, 1) } : world;

const restacked = (world: World): World =>
  world.discard && sizeOf(world.discard) > 0
    ? { ...world, layers: [world.discard, ...world.layers], discard: EMPTY }
    : world;

const mapCards = (world: World, change: (kind: Kind) => Kind): World => ({
  ...world,
  layers: world.layers.map((layer) => mapKinds(layer, change)),
  discard: world.discard && mapKinds(world.discard, change),
});

const withCubes = (kind: Kind, cubes: number): Kind => kindOf(kind.colour, cubes, kind.purple, kind.watched);

const withPurple = (kind: Kind, purple: number): Kind => kindOf(kind.colour, kind.cubes, purple, kind.watched);

/** Takes cubes from the supply. If it has too few, the game is lost, and nothing more happens. */
function spending(world: World, colour: Colour | null, cubes: number, next: Next): number {
  const left = colour ? world.supply[colour] : undefined;
  if (!colour || left === undefined) return next(world);
  return left < cubes ? 0 : next({ ...world, supply: { ...world.supply, [colour]: left - cubes } });
}

/** Works out a chance exactly, by following each kind of card that can come up, stage by stage. */
export class Odds {
  private readonly known = new Map<string, number>();

  constructor(
    private readonly view: PublicView,
    private readonly goal: Goal,
  ) {}

  of(world: World, courses: readonly Course[]): number {
    const sum = courses.reduce((total, { chance, stages }) => total + chance * this.from(world, stages), 0);
    // Rounded, so that a certainty is exactly 1 and equal chances are equal.
    return Number(sum.toPrecision(12));
  }

  /** Whether the chance is above zero, without working out more courses than it takes to tell. */
  isPossible(world: World, courses: readonly Course[]): boolean {
    return courses.toReversed().some(({ stages }) => this.from(world, stages) > 0);
  }

  private from(world: World, stages: readonly Stage[]): number {
    return stages.length === 0 ? 0 : this.remembered(...simplify(this.view, world, stages));
  }

  private remembered(world: World, stages: readonly Stage[]): number {
    const key = stagesKey(stages) + worldKey(this.view, world);
    let chance = this.known.get(key);
    if (chance === undefined) {
      chance = this.play(world, stages[0] as Stage, stages.slice(1));
      this.known.set(key, chance);
    }
    return chance;
  }

  private play(world: World, stage: Stage, rest: readonly Stage[]): number {
    const next: Next = (after) => this.from(after, rest);
    switch (stage.kind) {
      case 'epidemic':
        return this.epidemic(world, rest);
      case 'intensify':
        return this.strike(world, stage.card, (after) => next(restacked(after)));
      case 'purple':
        return this.purpleFromBottom(world, stage.cubes, next);
      case 'purple-intensifies': {
        const after = mapCards(world, (kind) => (kind.purple === 2 ? withPurple(kind, MAX_CUBES_IN_CITY) : kind));
        return spending({ ...after, pairs: 0 }, 'purple', world.pairs, next);
      }
      case 'infection':
        return this.turnCard(world, stage);
    }
  }

  private fromBottom(start: World, way: number, none: Next, next: (world: World, kind: Kind) => number): number {
    const world = start.layers.some((layer) => layer.cities > 0) || !start.discard?.cities ? start : restacked(start);
    const index = world.layers.findLastIndex((layer) => layer.cities > 0);
    const layer = world.layers[index];
    if (!layer) return none(world);
    let sum = 0;
    for (const { kind, count } of layer.groups) {
      const isWatched = (kind.watched & way) !== 0;
      sum += count * (isWatched ? 1 : next(withLayer(world, index, withCity(layer, kind, -1, layer.gaps + 1)), kind));
    }
    return sum / layer.cities;
  }

  /** Puts cubes of its own colour in a card's city. */
  private infect(world: World, kind: Kind, cubes: number, next: (world: World, kind: Kind) => number): number {
    if (kind.cubes === SHIELDED || (kind.colour && isGone(this.view, world, kind.colour))) return next(world, kind);
    if (kind.cubes + cubes > MAX_CUBES_IN_CITY && this.goal === 'outbreak') return 1;
    const after = withCubes(kind, Math.min(kind.cubes + cubes, MAX_CUBES_IN_CITY));
    return spending(world, kind.colour, cubes, (paid) => next(paid, after));
  }

  private infectPurple(world: World, kind: Kind, cubes: number, next: (world: World, kind: Kind) => number): number {
    if (kind.purple === SHIELDED) return next(world, kind);
    const purple = kind.purple + cubes;
    if (purple > MAX_CUBES_IN_CITY) return 1;
    const pairs = world.pairs + (purple === 2 ? 1 : 0) - (kind.purple === 2 ? 1 : 0);
    return spending({ ...world, pairs: Math.max(pairs, 0) }, 'purple', cubes, (paid) =>
      next(paid, withPurple(kind, purple)),
    );
  }

  private purpleFromBottom(world: World, cubes: number, next: Next): number {
    return this.fromBottom(world, cubes === 1 ? WAYS.onePurple : WAYS.threePurple, next, (drawn, kind) =>
      this.infectPurple(drawn, kind, cubes, (after, infected) => next(discarding(after, infected))),
    );
  }

  private epidemic(world: World, rest: readonly Stage[]): number {
    const needsStrain = !world.strain && rest.some((stage) => stage.kind === 'intensify' && stage.card !== 'epidemic');
    const next = (after: World, colour: Colour | null, added: number): number =>
      needsStrain ? this.nameStrain(after, colour, added, rest) : this.from(after, rest);
    return this.fromBottom(
      world,
      WAYS.epidemic,
      (after) => next(after, null, 0),
      (drawn, kind) =>
        this.infect(drawn, kind, MAX_CUBES_IN_CITY, (after, infected) =>
          next(discarding(after, infected), kind.colour, infected.cubes - kind.cubes),
        ),
    );
  }

  private nameStrain(world: World, infected: Colour | null, added: number, rest: readonly Stage[]): number {
    const { view } = this;
    const totals = BASE_COLOURS.map((colour) => cubesOnMap(view.cubes, colour) + (colour === infected ? added : 0));
    const tied = BASE_COLOURS.filter((_, index) => totals[index] === Math.max(...totals));
    const chances = tied.map((strain) =>
      this.from(
        { ...world, strain, isStrainEradicated: isEradicated(view, strain), singles: citiesAt(view, strain, 1) },
        rest,
      ),
    );
    return chances.reduce((sum, chance) => sum + chance) / tied.length;
  }

  private strike(world: World, card: EpidemicCard, next: Next): number {
    const { strain, discard } = world;
    if (!strain) return next(world);
    switch (card) {
      case 'rate-effect':
        return next({ ...world, hasRateEffect: true });
      case 'chronic-effect':
        return next({ ...world, isChronic: true });
      case 'unacceptable-loss':
        return spending(world, strain, Math.min(CUBES_LOST, world.supply[strain] ?? 0), next);
      case 'uncounted-populations': {
        const after = mapCards(world, (kind) =>
          kind.colour === strain && kind.cubes === 1 ? withCubes(kind, 2) : kind,
        );
        return spending({ ...after, singles: 0 }, strain, world.singles, next);
      }
      case 'hidden-pocket': {
        const isHit = (kind: Kind): boolean => kind.colour === strain && kind.cubes !== SHIELDED;
        const singles = discard?.groups.reduce((sum, { kind, count }) => sum + (isHit(kind) ? count : 0), 0) ?? 0;
        if (!discard || !world.isStrainEradicated || singles === 0) return next(world);
        const seeded = mapKinds(discard, (kind) => (isHit(kind) ? withCubes(kind, 1) : kind));
        return spending({ ...world, discard: seeded, isStrainEradicated: false, singles }, strain, singles, next);
      }
      default:
        return next(world);
    }
  }

  private turnCard(start: World, { left, wasExtended }: Stage & { kind: 'infection' }): number {
    const world = start.layers.length > 0 ? start : restacked(start);
    const layer = world.layers[0];
    if (!layer) return 0;
    const goOn = (after: World, isExtended: boolean): number => {
      const more = isExtended ? left : left - 1;
      if (more === 0) return 0;
      return this.remembered(after, [{ kind: 'infection', left: more, wasExtended: wasExtended || isExtended }]);
    };

    let sum = 0;
    for (const { kind, count } of layer.groups) {
      const isExtended =
        !wasExtended && world.hasRateEffect && kind.colour === world.strain && !world.isStrainEradicated;
      const drawn = withLayer(world, 0, withCity(layer, kind, -1));
      sum += count * (kind.watched & WAYS.turned ? 1 : this.turnCity(drawn, kind, (after) => goOn(after, isExtended)));
    }
    if (layer.mutations === 0) return sum / layer.cities;

    const mutation = this.turnMutation(withLayer(world, 0, withMutation(layer, -1)), (after) => goOn(after, false));
    if (layer.cities === 0) return mutation;
    const share = layer.mutations / (sizeOf(layer) + layer.gaps);
    return share * mutation + ((1 - share) * sum) / layer.cities;
  }

  private turnCity(world: World, kind: Kind, next: Next): number {
    const cubes = world.isChronic && kind.colour === world.strain && kind.cubes === 0 ? 2 : 1;
    const ownColour = (before: World, card: Kind): number =>
      this.infect(before, card, cubes, (after, infected) => next(discarding(after, infected)));
    return kind.purple > 0 ? this.infectPurple(world, kind, 1, ownColour) : ownColour(world, kind);
  }

  private turnMutation(world: World, next: Next): number {
    const discarded: Next = (after) => next({ ...after, discard: after.discard && withMutation(after.discard, 1) });
    return isEradicated(this.view, 'purple') ? discarded(world) : this.purpleFromBottom(world, 1, discarded);
  }
}
