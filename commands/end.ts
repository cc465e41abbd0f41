import { command, playTyped, runningGame } from '../src/discord/index.js';

export const end = command({ name: 'end', options: {}, run: (desk) => playTyped(runningGame(desk), { verb: 'end' }) });
