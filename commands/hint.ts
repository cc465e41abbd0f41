import { command, giveHint } from '../src/interactions/index.js';

export const hint = command({ name: 'hint', options: {}, run: giveHint });
