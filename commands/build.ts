import { isInGame } from '../src/engine/index.js';
import { command, detailOption, playTyped, readSlot, runningGame } from '../src/interactions/index.js';

export const build = command({
  name: 'build',
  options: { from: detailOption('from', 'build', 'erect'), structure: detailOption('structure', 'erect') },
  run(context, input) {
    const game = runningGame(context);
    const typed = input.text('from');
    const from = typed && { from: readSlot(game, 'from', typed) };
    const structure = input.text('structure');
    if (!structure) return playTyped(game, { verb: 'build', ...from });
    if (!isInGame(game.view, 'erect')) return { content: game.words.legacy.onlyStations };
    return playTyped(game, { verb: 'erect', structure: readSlot(game, 'structure', structure), ...from });
  },
});
