import type { EventCard } from '../../../engine/index.js';
import type { Weights } from '../weights.js';

const KEEP: Readonly<Partial<Record<EventCard, keyof Weights>>> = {
  airlift: 'keepAirlift',
  'government-grant': 'keepGrant',
  'one-quiet-night': 'keepQuietNight',
  forecast: 'keepForecast',
  'resilient-population': 'keepResilient',
};

/** The weight that says what it is worth to keep an event for later. */
export const keepWeightOf = (card: EventCard): keyof Weights => KEEP[card] ?? 'keepOther';
