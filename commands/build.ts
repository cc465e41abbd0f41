import { command, detailOption, runningGame } from '../src/discord/index.js';
import { playTyped, readSlot } from '../src/messages/index.js';

export const build = command({
  name: 'build',
  options: { from: detailOption('from', 'build') },
  run(desk, input) {
    const game = runningGame(desk);
    const typed = input.text('from');
    return playTyped(game, { verb: 'build', ...(typed && { from: readSlot(game, 'from', typed) }) });
  },
});
