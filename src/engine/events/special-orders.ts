import { oneOf } from '../moves/question.js';
import type { EventRule } from '../moves/rule.js';
import { seatsOf } from '../state/players.js';
import { begin } from '../traits/effects.js';

/** The pawn's owner is asked at each move, as with the Dispatcher, and so not here. */
export const specialOrders: EventRule<'pawn'> = {
  takes: ['pawn'],
  isBeforeDraw: true,
  mattersBeforeInfection: false,
  ask(board, _seat, move) {
    const others = seatsOf(board).filter((seat) => seat !== board.active);
    return move.pawn === undefined ? oneOf('pawn', others) : null;
  },
  check: (board, _seat, { pawn }) => (pawn === board.active ? { rule: 'other-pawn-only', seat: pawn } : null),
  play(draft, _seat, { pawn }) {
    begin(draft, 'special-orders', { until: draft.turn + 1, pawn });
    draft.facts.push({ kind: 'pawn-lent', seat: draft.active, pawn });
  },
};
