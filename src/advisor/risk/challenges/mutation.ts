import { MAX_CUBES_IN_CITY, type MutationEvent } from '../../../engine/index.js';
import type { Stage } from '../stage.js';

const ONE_PURPLE: Stage = { kind: 'purple', cubes: 1 };

export const MUTATION_STAGES: Readonly<Record<MutationEvent, readonly Stage[]>> = {
  'mutation-threatens': [{ kind: 'purple', cubes: MAX_CUBES_IN_CITY }],
  'mutation-spreads': [ONE_PURPLE, ONE_PURPLE, ONE_PURPLE],
  'mutation-intensifies': [{ kind: 'purple-intensifies' }],
};
