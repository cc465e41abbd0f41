import type { EventCard } from '../editions/registry.js';
import { oneOf } from '../moves/question.js';
import type { Rule } from '../moves/rule.js';
import { isEvent } from '../state/cards.js';
import { changePlayer, playerAt, takeFromDiscard } from '../state/players.js';

export const store: Rule<'card'> = {
  takes: ['card'],
  storesEvent: true,
  isAbility: true,
  isOpen: (board, seat) => !playerAt(board, seat).stored,
  ask: (board, _seat, move) => (move.card ? null : oneOf('card', board.playerDiscard.filter(isEvent))),
  check(board, seat, { card }) {
    const { stored } = playerAt(board, seat);
    if (stored) return { rule: 'already-stored', card: stored };
    if (!isEvent(card)) return { rule: 'events-only' };
    return board.playerDiscard.includes(card) ? null : { rule: 'not-in-player-discard', card };
  },
  play(draft, seat, move) {
    const card = move.card as EventCard;
    takeFromDiscard(draft, card);
    changePlayer(draft, seat, { stored: card });
    draft.facts.push({ kind: 'stored', seat, card });
  },
};
