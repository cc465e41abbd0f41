import { begin } from '../effects.js';
import type { EventRule } from '../rule.js';

export const oneQuietNight: EventRule = {
  takes: [],
  mattersBeforeInfection: true,
  play: (draft) => begin(draft, 'quiet-night'),
};
