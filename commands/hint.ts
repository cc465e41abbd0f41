import { command, giveHint } from '../src/desk/index.js';

export const hint = command({ name: 'hint', options: {}, run: giveHint });
