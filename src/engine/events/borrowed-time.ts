import { gainActions } from '../players.js';
import type { EventRule } from '../rule.js';

export const borrowedTime: EventRule = {
  takes: [],
  isBeforeDraw: true,
  mattersBeforeInfection: false,
  play: (draft) => gainActions(draft, 2),
};
