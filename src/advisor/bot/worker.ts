export { advise, hints } from './advise.js';
