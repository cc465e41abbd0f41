import { command, playTyped, runningGame } from '../src/interactions/index.js';

export const end = command({
  name: 'end',
  options: {},
  run: (context) => playTyped(runningGame(context), { verb: 'end' }),
});
