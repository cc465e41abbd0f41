import { command, detailOption, playTyped, runningGame } from '../src/discord/index.js';
import { colourOf, isCity, type Move } from '../src/engine/index.js';
import { readDetails, readSlot, tokensOf } from '../src/messages/index.js';

export const cure = command({
  name: 'cure',
  options: { colour: detailOption('colour', 'cure'), cards: { type: 'text' } },
  run(desk, input) {
    const game = runningGame(desk);
    const typed = input.text('colour');
    const start: Move = { verb: 'cure', ...(typed && { colour: readSlot(game, 'colour', typed) }) };
    const move = readDetails(game, game.view, start, tokensOf(input.text('cards') ?? ''));
    const colours = new Set(move.cards?.filter(isCity).map(colourOf));
    const [colour] = colours.size === 1 ? colours : [];
    return playTyped(game, { ...(colour && { colour }), ...move });
  },
});
