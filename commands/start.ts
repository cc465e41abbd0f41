import { command } from '../src/interactions/index.js';

export const start = command({ name: 'start', options: {}, run: () => ({ asks: { kind: 'start', fill: null } }) });
