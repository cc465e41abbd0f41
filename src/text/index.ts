export { cardName } from './cards.js';
export * from './languages.js';
export * from './names.js';
export { isListedInfection, percentOf } from './phrasing.js';
export * from './sentences.js';
export { say, type Who } from './shape.js';
export * from './times.js';
export * from './vocabulary.js';
export type { Words } from './words.js';
