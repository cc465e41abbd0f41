import { oneOf } from '../moves/question.js';
import type { EventRule } from '../moves/rule.js';
import { anywhereBut, checkLeaving, movePawn } from '../state/pawns.js';
import { playerAt, seatsOf } from '../state/players.js';

export const airlift: EventRule<'city'> = {
  takes: ['city'],
  mayTake: ['pawn'],
  fliesAnywhere: true,
  mattersBeforeInfection: true,
  ask(board, _seat, move) {
    if (move.pawn === undefined) {
      const free = seatsOf(board).filter(
        (pawn) => !checkLeaving(board, pawn) && playerAt(board, pawn).city !== move.city,
      );
      return oneOf('pawn', free);
    }
    return move.city ? null : oneOf('city', anywhereBut(playerAt(board, move.pawn).city));
  },
  check: (board, seat, { city, pawn = seat }) =>
    playerAt(board, pawn).city === city ? { rule: 'already-there', city } : checkLeaving(board, pawn),
  touches: (_board, _seat, { pawn }) => pawn ?? null,
  play: (draft, seat, { city, pawn = seat }) => movePawn(draft, seat, { pawn, to: city, by: 'airlift', spent: null }),
};
