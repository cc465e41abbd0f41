import { command } from '../src/interactions/index.js';

export const tutorial = command({ name: 'tutorial', options: {}, run: () => ({ asks: { kind: 'tutorial' } }) });
