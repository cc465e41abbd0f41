export { type Review, review } from './review.js';
export { createReviewer, type Reviewer } from './reviewer.js';
export type { TurningPoint } from './turning-point.js';
export type { Reviewed } from './worker.js';
