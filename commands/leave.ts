import { command } from '../src/desk/index.js';

export const leave = command({ name: 'leave', options: {}, run: () => ({ asks: { kind: 'leave' } }) });
