import type { InfectionCard } from '../state/cards.js';
import { citiesWith, cubesIn, isEradicated } from '../state/cubes.js';
import { type Draft, MAX_CUBES_IN_CITY } from '../state/game.js';
import { turnBottomCity } from '../state/infection-deck.js';
import { infect } from '../turn/infection.js';
import type { MutationEvent } from './ids.js';
import { MUTATION_CARD } from './ids.js';

/** They start in the infection discard pile. */
export const MUTATION_CARDS: readonly InfectionCard[] = [MUTATION_CARD, MUTATION_CARD];

function infectFromBottom(draft: Draft, card: 'mutation' | MutationEvent, cities: number, cubes: number): void {
  const isIdle = isEradicated(draft, 'purple');
  draft.facts.push({ kind: 'mutated', card, isIdle });
  if (isIdle) return;
  for (let done = 0; done < cities && draft.status === 'playing'; done += 1) {
    const city = turnBottomCity(draft);
    if (city) infect(draft, city, 'purple', cubes, card);
  }
}

const EVENTS: Readonly<Record<MutationEvent, (draft: Draft) => void>> = {
  'mutation-threatens': (draft) => infectFromBottom(draft, 'mutation-threatens', 1, MAX_CUBES_IN_CITY),
  'mutation-spreads': (draft) => infectFromBottom(draft, 'mutation-spreads', 3, 1),
  'mutation-intensifies'(draft) {
    const cities = citiesWith(draft, 'purple').filter((city) => cubesIn(draft, city, 'purple') === 2);
    draft.facts.push({ kind: 'mutated', card: 'mutation-intensifies', isIdle: cities.length === 0 });
    for (const city of cities) infect(draft, city, 'purple', 1, 'mutation-intensifies');
  },
};

export const turnMutationCard = (draft: Draft): void => infectFromBottom(draft, 'mutation', 1, 1);

export function resolveMutationEvent(draft: Draft, card: MutationEvent): void {
  draft.playerDiscard = [...draft.playerDiscard, card];
  EVENTS[card](draft);
}
