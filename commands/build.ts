import { isInGame, isStructure } from '../src/engine/index.js';
import { command, detailOption, playTyped, readSlot, runningGame } from '../src/interactions/index.js';
import { findName, STATION_NAMES, STRUCTURE_NAMES } from '../src/text/index.js';

const isStation = (typed: string): boolean => {
  const found = findName<string>(typed, [...STATION_NAMES, ...STRUCTURE_NAMES]);
  return 'value' in found && !isStructure(found.value);
};

export const build = command({
  name: 'build',
  options: { from: detailOption('from', 'build', 'erect'), structure: detailOption('structure', 'erect') },
  run(context, input) {
    const game = runningGame(context);
    const typed = input.text('from');
    const from = typed && { from: readSlot(game, 'from', typed) };
    const structure = input.text('structure');
    if (!structure || isStation(structure)) return playTyped(game, { verb: 'build', ...from });
    if (!isInGame(game.view, 'erect')) return { content: game.words.legacy.onlyStations };
    return playTyped(game, { verb: 'erect', structure: readSlot(game, 'structure', structure), ...from });
  },
});
