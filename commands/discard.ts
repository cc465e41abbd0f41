import { command, detailOption, runningGame } from '../src/desk/index.js';
import { playTyped, readSlot } from '../src/messages/index.js';

export const discard = command({
  name: 'discard',
  options: { card: { ...detailOption('card', 'discard'), isRequired: true } },
  run(desk, input) {
    const game = runningGame(desk);
    const typed = input.text('card');
    return playTyped(game, { verb: 'discard', ...(typed && { card: readSlot(game, 'card', typed) }) });
  },
});
