export type { Advice, Reason, Situation } from './advice.js';
export { advise, DEFAULT_BUDGET, hints } from './advise.js';
export { playOn } from './self-play.js';
export { costOf, discardShortfalls, shortfallOf } from './shortfall.js';
export { createThinker, type Thinker } from './thinker.js';
