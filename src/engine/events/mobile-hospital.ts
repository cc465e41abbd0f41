import type { EventRule } from '../moves/rule.js';
import { begin } from '../traits/effects.js';

export const mobileHospital: EventRule = {
  takes: [],
  isBeforeDraw: true,
  mattersBeforeInfection: false,
  play: (draft) => begin(draft, 'mobile-hospital', { until: draft.turn + 1 }),
};
