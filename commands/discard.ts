import { command, detailOption, playTyped, readSlot, runningGame } from '../src/interactions/index.js';

export const discard = command({
  name: 'discard',
  options: { card: { ...detailOption('card', 'discard'), isRequired: true } },
  run(context, input) {
    const game = runningGame(context);
    const typed = input.text('card');
    return playTyped(game, { verb: 'discard', ...(typed && { card: readSlot(game, 'card', typed) }) });
  },
});
