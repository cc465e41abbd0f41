import { command, runningGame } from '../src/desk/index.js';
import { playTyped } from '../src/messages/index.js';

export const end = command({ name: 'end', options: {}, run: (desk) => playTyped(runningGame(desk), { verb: 'end' }) });
