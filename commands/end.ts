import { command, playTyped, runningGame } from '../src/interactions/index.js';
import { isHeldUp } from '../src/table/index.js';
import { stampFor } from '../src/views/index.js';

export const end = command({
  name: 'end',
  options: {},
  run(context) {
    const game = runningGame(context);
    return isHeldUp(game.match)
      ? { asks: { kind: 'end-ahead' }, stamp: stampFor(game) }
      : playTyped(game, { verb: 'end' });
  },
});
