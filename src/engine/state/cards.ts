import {
  type MUTATION_CARD,
  MUTATION_EVENT_IDS,
  type MutationEvent,
  STRAIN_CARD_IDS,
  STRAIN_EFFECT_IDS,
  type StrainCard,
} from '../challenges/ids.js';
import { ALL_EVENT_IDS, ALL_ROLE_IDS, ALL_UNFUNDED_IDS, EVENT_CARD_IDS, type EventCard } from '../editions/registry.js';
import { CITIES, type City } from './cities.js';

export const COLOURS = ['blue', 'yellow', 'black', 'red', 'purple'] as const;
export type Colour = (typeof COLOURS)[number];

export const BASE_COLOURS: readonly Colour[] = ['blue', 'yellow', 'black', 'red'];

export type EpidemicCard = 'epidemic' | StrainCard;

/** A card that can be held. */
export type HandCard = City | EventCard;
/** A card that can lie in the player discard pile. */
export type DiscardedCard = HandCard | MutationEvent;
export type PlayerCard = DiscardedCard | EpidemicCard;
export type InfectionCard = City | typeof MUTATION_CARD;

function guard<T extends string>(ids: readonly T[]): (id: string) => id is T {
  const known = new Set<string>(ids);
  return (id): id is T => known.has(id);
}

export const isColour = guard(COLOURS);
export const isRole = guard(ALL_ROLE_IDS);
export const isEvent = guard(ALL_EVENT_IDS);
export const isUnfunded = guard(ALL_UNFUNDED_IDS);
export const isMutationEvent = guard(MUTATION_EVENT_IDS);
export const isStrainEffect = guard(STRAIN_EFFECT_IDS);
export const isEpidemic = guard<EpidemicCard>(['epidemic', ...STRAIN_CARD_IDS]);
export const isHandCard = guard<HandCard>([...(Object.keys(CITIES) as City[]), ...EVENT_CARD_IDS]);

export const colourOf = (city: City): Colour => CITIES[city].colour;

/** A pile less one copy of a card: the two Mutation cards are alike. */
export function withoutOne<T>(pile: readonly T[], card: T): readonly T[] {
  const index = pile.indexOf(card);
  return index < 0 ? pile : pile.toSpliced(index, 1);
}
