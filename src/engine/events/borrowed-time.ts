import type { EventRule } from '../moves/rule.js';
import { gainActions } from '../state/players.js';

export const borrowedTime: EventRule = {
  takes: [],
  isBeforeDraw: true,
  mattersBeforeInfection: false,
  play: (draft) => gainActions(draft, 2),
};
