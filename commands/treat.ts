import { command, detailOption, runningGame } from '../src/desk/index.js';
import { playTyped, readSlot } from '../src/messages/index.js';

export const treat = command({
  name: 'treat',
  options: { colour: detailOption('colour', 'treat') },
  run(desk, input) {
    const game = runningGame(desk);
    const typed = input.text('colour');
    return playTyped(game, { verb: 'treat', ...(typed && { colour: readSlot(game, 'colour', typed) }) });
  },
});
