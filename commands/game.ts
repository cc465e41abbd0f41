import { askToAbandon, command, type Desk, runningGame, seatOption } from '../src/desk/index.js';
import type { Seat } from '../src/engine/index.js';
import { readSlot } from '../src/messages/index.js';
import { BOT } from '../src/table/index.js';

const seatIn = (desk: Desk, typed: string | null): Seat | null =>
  typed ? readSlot(runningGame(desk), 'pawn', typed) : null;

export const game = [
  command({ name: 'game pause', options: {}, run: () => ({ asks: { kind: 'pause' } }) }),
  command({ name: 'game resume', options: {}, run: () => ({ asks: { kind: 'resume' } }) }),
  command({ name: 'game cover', options: {}, run: () => ({ asks: { kind: 'cover' } }) }),
  command({
    name: 'game replace',
    options: { seat: seatOption, player: { type: 'user' } },
    async run(desk, input) {
      const seat = seatIn(runningGame(desk), input.text('seat'));
      const user = input.user('player');
      if (!user || user.isBot) return { asks: { kind: 'offer-seat', seat, to: user && BOT } };
      const { key } = await desk.host.store.people.enrol(user.userId);
      return { asks: { kind: 'offer-seat', seat, to: key }, guest: { ...user, key } };
    },
  }),
  command({
    name: 'game add-bot',
    options: { seat: seatOption },
    run: (desk, input) => ({
      asks:
        desk.room.round?.phase === 'play'
          ? { kind: 'offer-seat', seat: seatIn(desk, input.text('seat')), to: BOT }
          : { kind: 'add-bot' },
    }),
  }),
  command({ name: 'game abandon', options: {}, run: askToAbandon }),
];
