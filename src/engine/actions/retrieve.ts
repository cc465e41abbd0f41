import type { Rule } from '../moves/rule.js';
import { playerAt, retrieveCard } from '../state/players.js';

export const retrieve: Rule = {
  takes: [],
  returnsDiscard: true,
  isAbility: true,
  isOnceATurn: true,
  isOpen: (board, seat) => board.playerDiscard.includes(playerAt(board, seat).city),
  check(board, seat) {
    const card = playerAt(board, seat).city;
    return board.playerDiscard.includes(card) ? null : { rule: 'not-in-player-discard', card };
  },
  play: (draft, seat) => retrieveCard(draft, seat, seat, playerAt(draft, seat).city),
};
