import type { Rule } from '../rule.js';

export const oneQuietNight: Rule = {
  takes: [],
  play(draft) {
    if (!draft.effects.includes('quiet-night')) draft.effects = [...draft.effects, 'quiet-night'];
  },
};
