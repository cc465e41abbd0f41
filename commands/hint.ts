import { command, giveHint } from '../src/discord/index.js';

export const hint = command({ name: 'hint', options: {}, run: giveHint });
