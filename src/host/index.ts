export { NotSaved } from '../store/index.js';
export { backOff, type Clock, MovableClock, systemClock } from './clock.js';
export { Departures } from './departures.js';
export { type Answer, type Channel, Host, randomFresh, type Submission } from './host.js';
export { Jobs, type Workers } from './jobs.js';
export { forget, prefer } from './personal.js';
export { Timers } from './timers.js';
export { Watch } from './watch.js';
export { Queues, Work } from './work.js';
