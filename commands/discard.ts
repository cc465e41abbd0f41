import {
  cardsListed,
  command,
  detailOption,
  discardAll,
  playTyped,
  readSlot,
  runningGame,
} from '../src/interactions/index.js';

export const discard = command({
  name: 'discard',
  options: { card: { ...detailOption('card', 'discard'), isRequired: true } },
  run(context, input) {
    const game = runningGame(context);
    const typed = input.text('card');
    const cards = typed ? cardsListed(game, typed) : [];
    if (cards.length > 1) return discardAll(game, cards);
    return playTyped(game, { verb: 'discard', ...(typed && { card: readSlot(game, 'card', typed) }) });
  },
});
