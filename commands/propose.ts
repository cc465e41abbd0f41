import type { Seat } from '../src/engine/index.js';
import {
  command,
  type GameContext,
  type Input,
  isAskedToPass,
  isPass,
  passWindow,
  readPlan,
  readSlot,
  runningGame,
  seatOption,
  suggestPlan,
} from '../src/interactions/index.js';
import { boardFor, MAX_NOTE, seatsHeld, turnFor } from '../src/table/index.js';

const LONGEST_PLAN = 500;

/** A plan that plays itself is for the proposer's own next turn. */
function seatIn(game: GameContext, input: Input<'for' | 'auto'>): Seat | null {
  const typed = input.text('for');
  if (typed) return readSlot(game, 'pawn', typed);
  const later = seatsHeld(game.match, game.me)
    .map((seat) => turnFor(game.match, seat))
    .filter(({ turn }) => turn > game.view.turn);
  return input.flag('auto') ? (later.sort((a, b) => a.turn - b.turn)[0]?.seat ?? null) : null;
}

export const propose = command({
  name: 'propose',
  options: {
    plan: {
      type: 'text',
      max: LONGEST_PLAN,
      showsValues: true,
      suggest(context, typed, input) {
        const game = runningGame(context);
        const board = boardFor(game.match, turnFor(game.match, seatIn(game, input)));
        return suggestPlan(game, board, typed).map((value) => ({ value, name: value }));
      },
    },
    note: { type: 'text', max: MAX_NOTE },
    for: seatOption,
    auto: { type: 'flag' },
  },
  run(context, input) {
    const game = runningGame(context);
    const seat = seatIn(game, input);
    const plan = input.text('plan');
    const note = input.text('note') ?? '';
    if (!plan) return { asks: { kind: 'draft', seat, steps: [], replaces: null, note } };
    if (seat === null && isAskedToPass(game) && isPass(game, plan)) return passWindow(game);
    const idea = readPlan(game, boardFor(game.match, turnFor(game.match, seat)), plan);
    return { asks: { kind: 'propose', idea, seat, note, playsItself: input.flag('auto'), draft: null } };
  },
});
