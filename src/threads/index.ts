export { openPool } from './pool.js';
export { lowerThreadPriority } from './priority.js';
export { Thread } from './thread.js';
