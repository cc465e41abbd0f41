import { command, detailOption, playTyped, readSlot, runningGame } from '../src/interactions/index.js';

export const treat = command({
  name: 'treat',
  options: { colour: detailOption('colour', 'treat') },
  run(context, input) {
    const game = runningGame(context);
    const typed = input.text('colour');
    return playTyped(game, { verb: 'treat', ...(typed && { colour: readSlot(game, 'colour', typed) }) });
  },
});
