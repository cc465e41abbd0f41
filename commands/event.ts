import { eventsInGame, type Move, OWED, RULES, type Slot, type Verb, waitingFor } from '../src/engine/index.js';
import {
  type CommandOption,
  canMake,
  command,
  type GameContext,
  type Input,
  isAskedToPass,
  legalOptions,
  NOTE_MARK,
  passWindow,
  playTyped,
  readDetails,
  readSlot,
  readVerb,
  runningGame,
  suggestDetails,
  suggestionsOf,
  suggestVerbs,
} from '../src/interactions/index.js';

type Typed = Input<'card' | 'city' | 'player' | 'details'>;

/** The game's events, passing, and the choice that an event or an outbreak has left to make. */
function verbsAt({ view }: GameContext): Verb[] {
  const wait = waitingFor(view)?.for;
  return [...eventsInGame(view), 'continue', ...[...OWED, 'resolve' as const].filter((choice) => choice === wait)];
}

const canUse = (game: GameContext, verb: Verb): boolean =>
  verb === 'continue' ? isAskedToPass(game) : canMake(game, verb);

function verbIn(game: GameContext, input: Typed): Verb {
  const verbs = verbsAt(game);
  const { verb } = readVerb(game, input.text('card') ?? '', verbs);
  // While a Forecast waits for its order, its name means that order.
  return RULES[verb].reordersInfection && verbs.includes('order') ? 'order' : verb;
}

/** The event, with the player who gets something from it or whose pawn it moves. */
function eventIn(game: GameContext, input: Typed): Move {
  const verb = verbIn(game, input);
  const slot = RULES[verb].takes.includes('to') || RULES[verb].mayTake?.includes('to') ? 'to' : 'pawn';
  const player = input.text('player');
  return { verb, ...(player && { [slot]: readSlot(game, slot, player) }) };
}

function moveIn(game: GameContext, input: Typed, details: string): Move {
  const { rest } = readVerb(game, input.text('card') ?? '', verbsAt(game));
  const city = input.text('city')?.split(NOTE_MARK)[0] ?? '';
  return readDetails(game, game.view, eventIn(game, input), `${rest}, ${city}, ${details}`);
}

/** An option that offers the legal answers for any of some slots, which are all named as the first is. */
const offering = (
  slots: readonly [Slot, ...Slot[]],
  known: (game: GameContext, input: Typed) => Move,
): CommandOption<'card' | 'city' | 'player' | 'details'> => ({
  type: 'text',
  suggest(context, typed, input) {
    const game = runningGame(context);
    return suggestionsOf(game, slots[0], legalOptions(game, known(game, input), slots), typed);
  },
});

export const event = command({
  name: 'event',
  options: {
    card: {
      type: 'text',
      isRequired: true,
      suggest(context, typed) {
        const game = runningGame(context);
        const usable = verbsAt(game).filter((verb) => canUse(game, verb));
        return suggestVerbs(game, usable, typed);
      },
    },
    city: offering(['city', 'card', 'cities'], eventIn),
    player: offering(['pawn', 'to'], (game, input) => ({ verb: verbIn(game, input) })),
    details: {
      type: 'text',
      suggest(context, typed, input) {
        const game = runningGame(context);
        return suggestDetails(game, (details) => moveIn(game, input, details), typed);
      },
    },
  },
  run(context, input) {
    const game = runningGame(context);
    const move = moveIn(game, input, input.text('details') ?? '');
    return move.verb === 'continue' ? passWindow(game) : playTyped(game, move);
  },
});
