import type { Seat } from '../src/engine/index.js';
import {
  askToAbandon,
  command,
  type InteractionContext,
  readSlot,
  runningGame,
  seatOption,
} from '../src/interactions/index.js';
import { BOT } from '../src/table/index.js';

const seatIn = (context: InteractionContext, typed: string | null): Seat | null =>
  typed ? readSlot(runningGame(context), 'pawn', typed) : null;

export const game = [
  command({ name: 'game pause', options: {}, run: () => ({ asks: { kind: 'pause' } }) }),
  command({ name: 'game resume', options: {}, run: () => ({ asks: { kind: 'resume' } }) }),
  command({ name: 'game cover', options: {}, run: () => ({ asks: { kind: 'cover', handsOn: true } }) }),
  command({
    name: 'game replace',
    options: { seat: seatOption, player: { type: 'user' } },
    run(context, input) {
      const seat = seatIn(runningGame(context), input.text('seat'));
      const user = input.user('player');
      if (!user || user.isBot) return { asks: { kind: 'offer-seat', seat, to: user && BOT } };
      return { asks: { kind: 'offer-seat', seat, to: null }, guests: [{ userId: user.userId, name: user.name }] };
    },
  }),
  command({
    name: 'game add-bot',
    options: { seat: seatOption },
    run: (context, input) => ({
      asks:
        context.room.current?.phase === 'play'
          ? { kind: 'offer-seat', seat: seatIn(context, input.text('seat')), to: BOT }
          : { kind: 'add-bot' },
    }),
  }),
  command({ name: 'game abandon', options: {}, run: askToAbandon }),
];
