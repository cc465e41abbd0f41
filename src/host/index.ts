export { backOff, type Clock, MovableClock, systemClock } from './clock.js';
export { type Answer, type Channel, Host, NotSaved, randomFresh, type Submission } from './host.js';
export { Jobs, type Workers } from './jobs.js';
export { forget, prefer } from './personal.js';
export { Timers } from './timers.js';
export { Queues, Work } from './work.js';
