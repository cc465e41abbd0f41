export { openPool } from './pool.js';
export { Thread } from './thread.js';
