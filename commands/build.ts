import { command, detailOption, playTyped, runningGame } from '../src/discord/index.js';
import { readSlot } from '../src/messages/index.js';

export const build = command({
  name: 'build',
  options: { from: detailOption('from', 'build') },
  run(desk, input) {
    const game = runningGame(desk);
    const typed = input.text('from');
    return playTyped(game, { verb: 'build', ...(typed && { from: readSlot(game, 'from', typed) }) });
  },
});
