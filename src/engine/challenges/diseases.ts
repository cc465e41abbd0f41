import { cubeOf } from '../moves/move.js';
import type { Colour } from '../state/cards.js';
import type { DiseaseTrait } from '../traits/types.js';
import type { StrainEffect } from './ids.js';

export const DISEASES: Readonly<Partial<Record<Colour, readonly DiseaseTrait[]>>> = {
  purple: [{ isCuredWhereFound: true, isBeatenWhenCleared: true, keepsFoothold: true }],
};

/** What each continuing Virulent Strain epidemic makes of the strain. */
export const STRAIN_EFFECTS: Readonly<Record<StrainEffect, DiseaseTrait>> = {
  'chronic-effect': { cubesFromCard: (present) => (present === 0 ? 2 : 1) },
  'complex-molecular-structure': { extraCureCards: 1 },
  'government-interference': { holdsPawns: (board, city, colour) => !board.treated.includes(cubeOf(city, colour)) },
  'rate-effect': { extendsInfection: true },
  'slippery-slope': { extraOutbreakSteps: 1 },
};
