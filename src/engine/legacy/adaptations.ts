import type { DiseaseTrait } from '../traits/types.js';
import type { Adaptation } from './ids.js';

export const ADAPTATIONS: Readonly<Record<Adaptation, DiseaseTrait>> = {
  hardy: { resistsTreatment: true },
  seeping: { leavesLeaks: true },
};
