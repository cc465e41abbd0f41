import { seatsOf } from '../engine/index.js';
import {
  button,
  buttonRows,
  cancelButton,
  controlId,
  menu,
  optionLabel,
  optionNote,
  zoneOffer,
} from '../messages/index.js';
import { BOT, deny, isDerelict, isSeated } from '../table/index.js';
import { type Handler, seatIn } from './arguments.js';
import { type Desk, type Response, runningGame } from './desk.js';

export function takeSeats(desk: Desk, seats: number | null, isCasual = false): Response {
  const { preferences, room, me } = desk;
  const isFirst = preferences.zone === null && !isSeated(room.round, me) && !desk.hasPlayed;
  return {
    asks: { kind: 'join', seats, isCasual },
    after: (seated) => (isFirst ? zoneOffer(seated, seated.words.receipts.join) : null),
  };
}

export const offerSeat: Handler = (desk, { args: [seat, taker] }) => {
  const game = runningGame(desk);
  if (seat !== undefined)
    return { asks: { kind: 'offer-seat', seat: seatIn(game, seat), to: taker === 'bot' ? BOT : null } };
  const entries = seatsOf(game.view).map((each) => ({
    value: String(each),
    label: optionLabel(game, 'pawn', each),
    note: optionNote(game, 'pawn', each),
  }));
  return {
    content: game.words.offer.whichSeat,
    rows: [menu(controlId({ round: game.match.id }, ['offer']), game.words.steps.ask.to, entries)],
  };
};

/** One tap could end the game, so it asks first. A lobby holds nothing to lose. */
export function askToAbandon(desk: Desk): Response {
  const { round } = desk.room;
  if (round?.phase !== 'play' || round.ending) return { asks: { kind: 'abandon', agrees: true, vote: null } };
  if (!desk.isManager && !isDerelict(round) && !isSeated(round, desk.me)) deny('not-seated');
  if (round.occasion === 'campaign' && !isDerelict(round)) deny('no-conceding');
  const yes = button(controlId({ round: round.id }, ['abandon', 'yes']), desk.words.buttons.abandon, 'danger');
  return { content: desk.words.abandon.question, rows: buttonRows(yes, cancelButton(desk)) };
}
