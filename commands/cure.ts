import { colourOf, isCity, type Move, type Verb, verbsThat } from '../src/engine/index.js';
import {
  canMake,
  command,
  detailOption,
  explainingCards,
  type GameContext,
  type Input,
  playTyped,
  readDetails,
  readSlot,
  runningGame,
  suggestDetails,
} from '../src/interactions/index.js';

const CURES = verbsThat('cures');

/** Off turn, or with no action left, a positive mutation may still allow a cure. */
const verbFor = (game: GameContext): Verb => CURES.find((verb) => canMake(game, verb)) ?? 'cure';

/** Cards that are all of one colour say which cure is meant. */
function cureIn(game: GameContext, input: Input<'colour'>, cards: string): Move {
  const typed = input.text('colour');
  const start: Move = { verb: verbFor(game), ...(typed && { colour: readSlot(game, 'colour', typed) }) };
  const move = readDetails(game, game.view, start, cards);
  const [colour, other] = new Set(move.cards?.filter(isCity).map(colourOf));
  return { ...(colour && !other && { colour }), ...move };
}

export const cure = command({
  name: 'cure',
  options: {
    colour: detailOption('colour', ...CURES),
    cards: {
      type: 'text',
      suggest(context, typed, input) {
        const game = runningGame(context);
        return suggestDetails(game, (cards) => cureIn(game, input, cards), typed);
      },
    },
  },
  run(context, input) {
    const game = runningGame(context);
    const move = cureIn(game, input, input.text('cards') ?? '');
    return explainingCards(game, game.view, move, () => playTyped(game, move));
  },
});
