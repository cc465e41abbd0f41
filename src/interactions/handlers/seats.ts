import { BOT, deny, isSeated, isUnattended } from '../../table/index.js';
import { abandonQuestion, seatQuestion, zoneOffer } from '../../views/index.js';
import { type InteractionContext, runningGame } from '../context.js';
import type { Intent } from '../intent.js';
import { type Handler, seatIn } from './arguments.js';

export function takeSeats(context: InteractionContext, seats: number | null, isCasual = false): Intent {
  const { preferences, room, me } = context;
  const isFirst = preferences.zone === null && !isSeated(room.current, me) && !context.hasPlayed;
  return {
    asks: { kind: 'join', seats, isCasual },
    after: (seated) =>
      isFirst && isSeated(seated.room.current, seated.me) ? zoneOffer(seated, seated.words.receipts.join) : null,
  };
}

export const offerSeat: Handler = (context, { args: [seat, taker] }) => {
  const game = runningGame(context);
  if (seat !== undefined)
    return { asks: { kind: 'offer-seat', seat: seatIn(game, seat), to: taker === 'bot' ? BOT : null } };
  return seatQuestion(game);
};

/** One tap could end the game, so it asks first. A lobby that holds others needs their word anyway. */
export function askToAbandon(context: InteractionContext): Intent {
  const { current } = context.room;
  if (current?.phase !== 'play' || current.ending) return { asks: { kind: 'abandon', agrees: true, vote: null } };
  if (!context.isManager && !isUnattended(current) && !isSeated(current, context.me)) deny('not-seated');
  if (current.setup.occasion === 'campaign' && !isUnattended(current)) deny('no-conceding');
  return abandonQuestion(context, current);
}
