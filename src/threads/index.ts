export { openPool } from './pool.js';
export { lowerThreadPriority } from './priority.js';
export { type Share, Thread } from './thread.js';
