import { isColour } from '../../engine/index.js';
import { cardsHeld, deny, isSeated, STAND_INS } from '../../table/index.js';
import {
  draftNoteModal,
  type Modal,
  meetingPlaceMenu,
  nextTurnPanel,
  ownNoteModal,
  type Tap,
  teamNoteModal,
} from '../../views/index.js';
import { type InteractionContext, runningGame } from '../context.js';
import { cityIn, forged, type Handler, oneOf, seatIn } from './arguments.js';
import { moverFor } from './moves.js';

const NOTES = ['team', 'own', 'draft'] as const;

export const claimColour: Handler = (context, { args: [colour = '', seat] }) => ({
  asks: {
    kind: 'claim',
    colour: isColour(colour) ? colour : forged(),
    seat: seat === undefined ? null : seatIn(runningGame(context), seat),
  },
});

export const setMeeting: Handler = (context, { args: [state, kind, first, second, city] }) => {
  const game = runningGame(context);
  const [from, to] = [seatIn(game, first), seatIn(game, second)];
  if (city === undefined) return meetingPlaceMenu(game, from, to);
  const meeting = { from, to, city: cityIn(city), passesCard: oneOf(kind, ['card', 'pawns']) === 'card' };
  return { asks: { kind: 'meeting', meeting, isOn: oneOf(state, ['on', 'off']) === 'on' } };
};

export const prepareTurn: Handler = (context, { args: [what, ...values] }) => {
  const game = runningGame(context);
  if (what === undefined) return nextTurnPanel(game, game.me);
  if (what === 'stand-in') {
    const standIn = values[0] === 'none' ? null : oneOf(values[0], STAND_INS);
    return { asks: { kind: 'prepare', change: { standIn } } };
  }
  const held = cardsHeld(game.match, game.me);
  const discards = values.map((value) => held.find((card) => card === value) ?? deny('stale'));
  return { asks: { kind: 'prepare', change: { discards } } };
};

export function openNote(context: InteractionContext, tap: Tap): Modal {
  const kind = oneOf(tap.args[0], NOTES);
  const game = moverFor(context, tap);
  if (kind === 'draft') return draftNoteModal(game);
  if (!isSeated(game.match, game.me)) deny('not-seated');
  return kind === 'team' ? teamNoteModal(game) : ownNoteModal(game, game.me);
}

export const saveNote: Handler = (context, tap, fields) => {
  const kind = oneOf(tap.args[0], NOTES);
  const note = (fields.note ?? '').trim();
  if (kind === 'team') return { asks: { kind: 'team-note', text: note } };
  if (kind === 'own') return { asks: { kind: 'prepare', change: { note } } };
  const { seat, steps, id } = moverFor(context, tap).draft ?? forged();
  return { asks: { kind: 'draft', seat, steps, replaces: id, note } };
};
