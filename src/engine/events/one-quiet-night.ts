import type { EventRule } from '../moves/rule.js';
import { begin } from '../traits/effects.js';

export const oneQuietNight: EventRule = {
  takes: [],
  softensInfection: true,
  mattersBeforeInfection: true,
  play: (draft) => begin(draft, 'quiet-night'),
};
