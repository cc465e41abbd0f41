import type { EpidemicCard } from '../../engine/index.js';

/** One thing that the turn does to the infection deck or the cubes. */
export type Stage =
  | { readonly kind: 'epidemic' | 'purple-intensifies' }
  /** `card` is a plain epidemic wherever its own effect cannot change a figure. */
  | { readonly kind: 'intensify'; readonly card: EpidemicCard }
  /** The bottom card's city gets purple cubes. */
  | { readonly kind: 'purple'; readonly cubes: number }
  | { readonly kind: 'infection'; readonly left: number; readonly wasExtended: boolean };
