import type { EventRule } from '../moves/rule.js';
import { revealTop } from '../state/infection-deck.js';
import { doNext } from '../turn/agenda.js';

/** An event that shows so many infection cards, for its player to put in order. */
export const lookAhead = (count: number): EventRule => ({
  takes: [],
  reordersInfection: true,
  softensInfection: true,
  mattersBeforeInfection: true,
  isOpen: (board) => board.known.layers.length > 0,
  check: (board) => (board.known.layers.length > 0 ? null : { rule: 'infection-deck-empty' }),
  play(draft, seat) {
    const cards = revealTop(draft, count);
    draft.facts.push({ kind: 'foreseen', cards });
    doNext(draft, { kind: 'order', seat, cards });
  },
});

export const forecast = lookAhead(6);
