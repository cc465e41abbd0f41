import { anywhereBut, movePawn } from '../pawns.js';
import { playerAt, seatsOf } from '../players.js';
import { oneOf, type Rule } from '../rule.js';

export const airlift: Rule<'city'> = {
  takes: ['city'],
  mayTake: ['pawn'],
  ask(board, _seat, move) {
    if (move.pawn === undefined) return oneOf('pawn', seatsOf(board));
    return move.city ? null : oneOf('city', anywhereBut(playerAt(board, move.pawn).city));
  },
  check: (board, seat, { city, pawn = seat }) =>
    playerAt(board, pawn).city === city ? { rule: 'already-there', city } : null,
  touches: (_board, _seat, { pawn }) => pawn ?? null,
  play: (draft, seat, { city, pawn = seat }) => movePawn(draft, seat, { pawn, to: city, by: 'airlift', spent: null }),
};
