import { command } from '../src/discord/index.js';

export const tutorial = command({ name: 'tutorial', options: {}, run: () => ({ asks: { kind: 'tutorial' } }) });
