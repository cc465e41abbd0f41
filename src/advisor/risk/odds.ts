import { type Colour, isEradicated, MAX_CUBES_IN_CITY, type PublicView } from '../../engine/index.js';
import { resolveEpidemic } from './challenges/virulent-strain.js';
import { type Course, stagesKey } from './courses.js';
import {
  type DeckState,
  discarding,
  discardingMutation,
  hasCard,
  isGone,
  mapCards,
  type Next,
  restacked,
  type StrainCandidate,
  spending,
  stateKey,
  strainCandidatesOf,
  withLayer,
} from './deck-state.js';
import { tidy } from './draws.js';
import {
  type InfectionPile,
  type Kind,
  purpleWay,
  SHIELDED,
  sizeOf,
  WAYS,
  withCity,
  withCubes,
  withMutation,
  withPurple,
} from './piles.js';
import { simplify } from './simplify.js';
import type { Stage } from './stage.js';

/** What is asked: whether there is an outbreak, or whether a watched card comes up. */
export type Asked = 'outbreak' | 'watched';

type Infection = Stage & { kind: 'infection' };

/** Works out a chance exactly, by following each kind of card that can come up, stage by stage. */
export class Odds {
  private readonly known = new Map<string, number>();
  private candidates: readonly StrainCandidate[] | undefined;

  constructor(
    private readonly view: PublicView,
    private readonly goal: Asked,
  ) {}

  of(state: DeckState, courses: readonly Course[]): number {
    const sum = courses.reduce((total, { chance, stages }) => total + chance * this.from(state, stages), 0);
    return tidy(sum);
  }

  /** Whether the chance is above zero, without working out more courses than it takes to tell. */
  isPossible(state: DeckState, courses: readonly Course[]): boolean {
    return courses
      .toSorted((a, b) => a.stages.length - b.stages.length)
      .some(({ stages }) => this.from(state, stages) > 0);
  }

  private from(state: DeckState, stages: readonly Stage[]): number {
    if (stages.length === 0) return 0;
    const [simple, ahead] = simplify(this.view, state, stages);
    return this.isOutOfReach(simple, ahead) ? 0 : this.remembered(simple, ahead);
  }

  private isOutOfReach(state: DeckState, stages: readonly Stage[]): boolean {
    if (this.goal === 'watched') return !hasCard(state, (kind) => kind.watched !== 0);
    const isOneHitEach = stages[0]?.kind === 'infection' && state.discard === null;
    return isOneHitEach && !hasCard(state, (kind) => Math.max(kind.cubes, kind.purple) === MAX_CUBES_IN_CITY);
  }

  private remembered(state: DeckState, stages: readonly Stage[]): number {
    const key = stagesKey(stages) + stateKey(this.view, state);
    let chance = this.known.get(key);
    if (chance === undefined) {
      chance = this.play(state, stages);
      this.known.set(key, chance);
    }
    return chance;
  }

  private play(state: DeckState, stages: readonly Stage[]): number {
    const [stage, rest] = [stages[0] as Stage, stages.slice(1)];
    const next: Next = (after) => this.from(after, rest);
    switch (stage.kind) {
      case 'epidemic':
        return this.epidemic(state, rest);
      case 'intensify':
        return resolveEpidemic(state, stage.card, (after) => next(restacked(after)));
      case 'purple':
        // Between the cards of The Mutation Spreads there is nothing new to forget.
        return this.purpleFromBottom(
          state,
          stage.cubes,
          rest[0] === stage ? (after) => this.remembered(after, rest) : next,
        );
      case 'purple-intensifies': {
        const after = mapCards(state, (kind) => (kind.purple === 2 ? withPurple(kind, MAX_CUBES_IN_CITY) : kind));
        return spending({ ...after, pairs: 0 }, 'purple', state.pairs, next);
      }
      case 'infection':
        return this.turnCard(state, stage);
    }
  }

  private fromBottom(
    start: DeckState,
    way: number,
    none: Next,
    next: (state: DeckState, kind: Kind) => number,
  ): number {
    const state = start.layers.some((layer) => layer.cities > 0) || !start.discard?.cities ? start : restacked(start);
    const index = state.layers.findLastIndex((layer) => layer.cities > 0);
    const layer = state.layers[index];
    if (!layer) return none(state);
    let sum = 0;
    for (const { kind, count } of layer.groups) {
      const isWatched = (kind.watched & way) !== 0;
      sum += count * (isWatched ? 1 : next(withLayer(state, index, withCity(layer, kind, -1, layer.gaps + 1)), kind));
    }
    return sum / layer.cities;
  }

  /** Puts cubes of its own colour in a card's city. */
  private infect(state: DeckState, kind: Kind, cubes: number, next: (state: DeckState, kind: Kind) => number): number {
    if (kind.cubes === SHIELDED || (kind.colour && isGone(this.view, state, kind.colour))) return next(state, kind);
    if (kind.cubes + cubes > MAX_CUBES_IN_CITY && this.goal === 'outbreak') return 1;
    const after = withCubes(kind, Math.min(kind.cubes + cubes, MAX_CUBES_IN_CITY));
    return spending(state, kind.colour, cubes, (paid) => next(paid, after));
  }

  private infectPurple(
    state: DeckState,
    kind: Kind,
    cubes: number,
    next: (state: DeckState, kind: Kind) => number,
  ): number {
    if (kind.purple === SHIELDED || cubes === 0) return next(state, kind);
    const purple = kind.purple + cubes;
    if (purple > MAX_CUBES_IN_CITY) return 1;
    const pairs = state.pairs + (purple === 2 ? 1 : 0) - (kind.purple === 2 ? 1 : 0);
    return spending({ ...state, pairs: Math.max(pairs, 0) }, 'purple', cubes, (paid) =>
      next(paid, withPurple(kind, purple)),
    );
  }

  private purpleFromBottom(state: DeckState, cubes: number, next: Next): number {
    return this.fromBottom(state, purpleWay(cubes), next, (drawn, kind) =>
      this.infectPurple(drawn, kind, cubes, (after, infected) => next(discarding(after, infected))),
    );
  }

  private epidemic(state: DeckState, rest: readonly Stage[]): number {
    const needsStrain = !state.strain && rest.some((stage) => stage.kind === 'intensify' && stage.card !== 'epidemic');
    const next = (after: DeckState, colour: Colour | null, added: number): number =>
      needsStrain ? this.nameStrain(after, colour, added, rest) : this.play(after, rest);
    return this.fromBottom(
      state,
      WAYS.epidemic,
      (after) => next(after, null, 0),
      (drawn, kind) =>
        this.infect(drawn, kind, MAX_CUBES_IN_CITY, (after, infected) =>
          next(discarding(after, infected), kind.colour, infected.cubes - kind.cubes),
        ),
    );
  }

  private nameStrain(state: DeckState, infected: Colour | null, added: number, rest: readonly Stage[]): number {
    this.candidates ??= strainCandidatesOf(this.view);
    const totals = this.candidates.map(({ strain, onMap }) => onMap + (strain === infected ? added : 0));
    const tied = this.candidates.filter((_, index) => totals[index] === Math.max(...totals));
    const chances = tied.map(({ strain, isStrainEradicated, singles }) =>
      this.play({ ...state, strain, isStrainEradicated, singles }, rest),
    );
    return chances.reduce((sum, chance) => sum + chance) / tied.length;
  }

  private turnCard(start: DeckState, stage: Infection): number {
    const state = start.layers.length > 0 ? start : restacked(start);
    const layer = state.layers[0];
    if (!layer) return 0;
    let sum = 0;
    for (const { kind, count } of layer.groups) sum += count * this.turnCity(state, layer, kind, stage);
    if (layer.mutations === 0) return sum / layer.cities;

    const mutation = this.turnMutation(withLayer(state, 0, withMutation(layer, -1)), stage);
    if (layer.cities === 0) return mutation;
    const share = layer.mutations / (sizeOf(layer) + layer.gaps);
    return share * mutation + ((1 - share) * sum) / layer.cities;
  }

  private turnCity(state: DeckState, layer: InfectionPile, kind: Kind, stage: Infection): number {
    if (kind.watched & WAYS.turned) return 1;
    const isStrain = kind.colour === state.strain && !state.isStrainEradicated;
    const isExtended = isStrain && state.hasRateEffect && !stage.wasExtended;
    const isFull = Math.max(kind.cubes, kind.purple) === MAX_CUBES_IN_CITY;
    if (stage.left === 1 && !isExtended && !isFull) return 0;

    const cubes = isStrain && state.isChronic && kind.cubes === 0 ? 2 : 1;
    return this.infectPurple(
      withLayer(state, 0, withCity(layer, kind, -1)),
      kind,
      kind.purple > 0 ? 1 : 0,
      (drawn, card) =>
        this.infect(drawn, card, cubes, (after, infected) =>
          this.nextCard(discarding(after, infected), stage, isExtended),
        ),
    );
  }

  private turnMutation(state: DeckState, stage: Infection): number {
    if (isEradicated(this.view, 'purple')) return this.nextCard(discardingMutation(state), stage, false);
    return this.purpleFromBottom(state, 1, (after) => this.nextCard(discardingMutation(after), stage, false));
  }

  private nextCard(state: DeckState, { left, wasExtended }: Infection, isExtended: boolean): number {
    const more = isExtended ? left : left - 1;
    if (more === 0) return 0;
    const stage: Infection = { kind: 'infection', left: more, wasExtended: wasExtended || isExtended };
    if (more === 1) return this.turnCard(state, stage);
    // Only a scarce colour or the one extra card leaves something to forget from one card to the next.
    const canForget = isExtended || Object.keys(state.supply).length > 0;
    return canForget ? this.from(state, [stage]) : this.remembered(state, [stage]);
  }
}
