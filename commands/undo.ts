import { command } from '../src/interactions/index.js';

export const undo = command({ name: 'undo', options: {}, run: () => ({ asks: { kind: 'undo' } }) });
