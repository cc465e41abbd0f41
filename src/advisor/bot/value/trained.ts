import data from '#assets/bot/value.json' with { type: 'json' };
import { GROUPS } from './features.js';
import { ValueNetwork } from './value-network.js';

/** The network that `scripts/train.ts` wrote. */
export const TRAINED = new ValueNetwork(data, GROUPS);
