import { command } from '../src/discord/index.js';

export const undo = command({ name: 'undo', options: {}, run: () => ({ asks: { kind: 'undo' } }) });
