import type { DiseaseTrait } from '../traits/types.js';

/** In the order in which a disease gets them. */
export const POSITIVE_MUTATIONS: readonly DiseaseTrait[] = [
  { isCuredAnywhere: true },
  { isCuredAnyTime: true },
  { extraCureCards: -1 },
  { cubesTreated: 2 },
];

export const MAX_POSITIVE_MUTATIONS = POSITIVE_MUTATIONS.length;
