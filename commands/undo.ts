import { command } from '../src/desk/index.js';

export const undo = command({ name: 'undo', options: {}, run: () => ({ asks: { kind: 'undo' } }) });
