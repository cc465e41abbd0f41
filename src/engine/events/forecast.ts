import { doNext } from '../agenda.js';
import { stackOpenly } from '../infection-deck.js';
import type { Rule } from '../rule.js';

const CARDS_SEEN = 6;

export const forecast: Rule = {
  takes: [],
  isOpen: (board) => board.known.layers.length > 0,
  check: (board) => (board.known.layers.length > 0 ? null : { rule: 'infection-deck-empty' }),
  play(draft, seat) {
    const cards = draft.hidden.infectionDeck.slice(0, CARDS_SEEN);
    stackOpenly(draft, cards);
    draft.facts.push({ kind: 'foreseen', cards });
    doNext(draft, { kind: 'order', seat, cards });
  },
};
