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

/** The events that the value network tells apart, in the order of its inputs. Any other just counts as an event. */
export const KNOWN_EVENTS: readonly EventCard[] = [
  'airlift',
  'forecast',
  'government-grant',
  'one-quiet-night',
  'resilient-population',
  'borrowed-time',
  'commercial-travel-ban',
  'mobile-hospital',
  'new-assignment',
  'rapid-vaccine-deployment',
  're-examined-research',
  'remote-treatment',
  'special-orders',
];
