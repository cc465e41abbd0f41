// The painter's thread loads this too, so `times.ts` and `zones.ts`, which bring much with them, are imported directly.
export { COLOUR_SIGNS } from './aliases.js';
export { cardName } from './cards.js';
export * from './keywords.js';
export * from './languages.js';
export * from './names.js';
export { capital, isListedInfection, percentOf } from './phrasing.js';
export * from './seats.js';
export * from './sentences.js';
export { say, type Who } from './shape.js';
export * from './vocabulary.js';
export type { Words } from './words.js';
