import { command } from '../src/desk/index.js';

export const tutorial = command({ name: 'tutorial', options: {}, run: () => ({ asks: { kind: 'tutorial' } }) });
