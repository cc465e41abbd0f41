import { doNext } from '../agenda.js';
import { revealTop } from '../infection-deck.js';
import type { EventRule } from '../rule.js';

const CARDS_SEEN = 6;

export const forecast: EventRule = {
  takes: [],
  mattersBeforeInfection: true,
  isOpen: (board) => board.known.layers.length > 0,
  check: (board) => (board.known.layers.length > 0 ? null : { rule: 'infection-deck-empty' }),
  play(draft, seat) {
    const cards = revealTop(draft, CARDS_SEEN);
    draft.facts.push({ kind: 'foreseen', cards });
    doNext(draft, { kind: 'order', seat, cards });
  },
};
