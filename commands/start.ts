import { command } from '../src/desk/index.js';

export const start = command({ name: 'start', options: {}, run: () => ({ asks: { kind: 'start', fill: null } }) });
