import { isOffered } from '../src/advisor/index.js';
import {
  type CommandOption,
  command,
  type Game,
  type Input,
  legalOptions,
  playTyped,
  runningGame,
  suggestionsOf,
} from '../src/discord/index.js';
import {
  EVENT_IDS,
  holderOf,
  isEvent,
  type Move,
  RULES,
  type Slot,
  type Verb,
  waitingFor,
} from '../src/engine/index.js';
import { eventSeats, readDetails, readSlot, resolve, tokensOf } from '../src/messages/index.js';
import { interruptsOf, momentOf } from '../src/table/index.js';
import { suggestNames, VERB_NAMES } from '../src/text/index.js';

/** Beside the events: passing a window, and the choices that a Forecast or two Mutation events leave to make. */
const ANSWERS: readonly Verb[] = ['continue', 'order', 'resolve'];
const NAMES = VERB_NAMES.filter(({ value }) => [...EVENT_IDS, ...ANSWERS].includes(value));

function moveIn(game: Game, input: Input<'card' | 'player'>, skipsPlayer = false): Move {
  const named = resolve(game, input.text('card') ?? '', NAMES, (each) => game.words.verbs[each]);
  // While a Forecast waits for its order, its name means that order.
  const verb =
    isEvent(named) && holderOf(game.view, named) === null && waitingFor(game.view)?.for === 'order' ? 'order' : named;
  const slot = [...RULES[verb].takes, ...(RULES[verb].mayTake ?? [])].includes('to') ? 'to' : 'pawn';
  const player = skipsPlayer ? null : input.text('player');
  return { verb, ...(player && { [slot]: readSlot(game, slot, player) }) };
}

const detail = (like: Slot, slots: readonly Slot[]): CommandOption<'card' | 'player'> => ({
  type: 'text',
  suggest(desk, typed, input) {
    const game = runningGame(desk);
    return suggestionsOf(game, like, legalOptions(game, moveIn(game, input, like === 'pawn'), slots), typed);
  },
});

export const event = command({
  name: 'event',
  options: {
    card: {
      type: 'text',
      isRequired: true,
      suggest(desk, typed) {
        const game = runningGame(desk);
        const playable = [
          ...eventSeats(game).flatMap((seat) => interruptsOf(game.match, seat)),
          ...ANSWERS.filter((verb) => isOffered(game.view, verb)),
        ];
        return suggestNames(
          typed,
          NAMES.filter(({ value }) => playable.includes(value)),
        ).map((value) => ({ value, name: game.words.verbs[value] }));
      },
    },
    city: detail('card', ['city', 'card', 'cities']),
    player: detail('pawn', ['pawn', 'to']),
    details: { type: 'text' },
  },
  run(desk, input) {
    const game = runningGame(desk);
    const move = moveIn(game, input);
    if (move.verb === 'continue')
      return { asks: { kind: 'pass' }, stamp: { round: game.match.id, moment: momentOf(game.match) } };
    const typed = [input.text('city'), input.text('details')].flatMap((text) => tokensOf(text ?? ''));
    return playTyped(game, readDetails(game, game.view, move, typed));
  },
});
