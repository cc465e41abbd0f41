import { begin } from '../effects.js';
import type { EventRule } from '../rule.js';

export const mobileHospital: EventRule = {
  takes: [],
  isBeforeDraw: true,
  mattersBeforeInfection: false,
  play: (draft) => begin(draft, 'mobile-hospital', { until: draft.turn + 1 }),
};
