import { COLOURS, type Colour } from '../../engine/index.js';

/** The ways in which a city's card can come up, as bits. All but the first are from the bottom. */
export const WAYS = { turned: 1, epidemic: 2, onePurple: 4, threePurple: 8, any: 15 } as const;

export const purpleWay = (cubes: number): number => (cubes === 1 ? WAYS.onePurple : WAYS.threePurple);

/** An infection card without its name: cards of one kind are interchangeable, so they are counted, not listed. */
export interface Kind {
  readonly id: number;
  /** Null where the colour makes no difference. */
  readonly colour: Colour | null;
  /** The city's cubes of its own colour, or `SHIELDED`. */
  readonly cubes: number;
  /** Its purple cubes, or `SHIELDED`. */
  readonly purple: number;
  /** The ways of coming up that are being asked about. */
  readonly watched: number;
}

/** In place of a number of cubes: none can land. */
export const SHIELDED = -1;

const KINDS = new Map<number, Kind>();

/** Equal kinds are the same object. */
export function kindOf(colour: Colour | null, cubes: number, purple: number, watched: number): Kind {
  const id = watched + 16 * (cubes + 1 + 5 * (purple + 1 + 5 * (colour ? COLOURS.indexOf(colour) + 1 : 0)));
  let kind = KINDS.get(id);
  if (!kind) {
    kind = { id, colour, cubes, purple, watched };
    KINDS.set(id, kind);
  }
  return kind;
}

export const withCubes = (kind: Kind, cubes: number): Kind => kindOf(kind.colour, cubes, kind.purple, kind.watched);

export const withPurple = (kind: Kind, purple: number): Kind => kindOf(kind.colour, kind.cubes, purple, kind.watched);

interface Group {
  readonly kind: Kind;
  readonly count: number;
}

/** Infection cards in an unknown order. */
export interface InfectionPile {
  /** The city cards, by rising id. */
  readonly groups: readonly Group[];
  readonly cities: number;
  readonly mutations: number;
  /** City cards pulled out from the bottom. They leave the Mutation cards where they lay, and so thin none out. */
  readonly gaps: number;
}

export const EMPTY: InfectionPile = { groups: [], cities: 0, mutations: 0, gaps: 0 };

function addTo(groups: Group[], kind: Kind, count: number): Group[] {
  let index = 0;
  while (index < groups.length && (groups[index] as Group).kind.id < kind.id) index += 1;
  const same = groups[index]?.kind === kind ? groups[index] : undefined;
  const total = (same?.count ?? 0) + count;
  if (total === 0) groups.splice(index, 1);
  else if (same) groups[index] = { kind, count: total };
  else groups.splice(index, 0, { kind, count });
  return groups;
}

export const pileOf = (kinds: readonly Kind[], mutations: number): InfectionPile => ({
  groups: kinds.reduce<Group[]>((groups, kind) => addTo(groups, kind, 1), []),
  cities: kinds.length,
  mutations,
  gaps: 0,
});

/** A pile with one city card more or fewer. */
export const withCity = (pile: InfectionPile, kind: Kind, change: 1 | -1, gaps = pile.gaps): InfectionPile => ({
  groups: addTo(pile.groups.slice(), kind, change),
  cities: pile.cities + change,
  mutations: pile.mutations,
  gaps: pile.mutations > 0 ? gaps : 0,
});

export const withMutation = (pile: InfectionPile, change: 1 | -1): InfectionPile => ({
  ...pile,
  mutations: pile.mutations + change,
});

export function mapKinds(pile: InfectionPile, change: (kind: Kind) => Kind): InfectionPile {
  const groups: Group[] = [];
  for (const { kind, count } of pile.groups) addTo(groups, change(kind), count);
  return { groups, cities: pile.cities, mutations: pile.mutations, gaps: pile.gaps };
}

export const sizeOf = (pile: InfectionPile): number => pile.cities + pile.mutations;
