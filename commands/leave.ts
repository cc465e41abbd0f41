import { command } from '../src/interactions/index.js';

export const leave = command({ name: 'leave', options: {}, run: () => ({ asks: { kind: 'leave' } }) });
