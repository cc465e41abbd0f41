import { command } from '../src/discord/index.js';

export const leave = command({ name: 'leave', options: {}, run: () => ({ asks: { kind: 'leave' } }) });
