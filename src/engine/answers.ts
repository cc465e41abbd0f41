import { runStep } from './agenda.js';
import type { City } from './cities.js';
import type { Board } from './game.js';
import { stackOpenly } from './infection-deck.js';
import { playerAt, spend } from './players.js';
import { oneOf, type Rule } from './rule.js';

// The moves that are neither actions nor events: each answers what the game is waiting for.

export const end: Rule = { takes: [], when: ['action'], play: runStep };

export const pass: Rule = { takes: [], when: ['intensify', 'draw', 'infection'], play: runStep };

export const discard: Rule<'card'> = {
  takes: ['card'],
  when: ['discard'],
  ask: (board, seat, move) => (move.card ? null : oneOf('card', playerAt(board, seat).hand)),
  check: (board, seat, { card }) =>
    playerAt(board, seat).hand.includes(card) ? null : { rule: 'not-held', card, seat },
  play(draft, seat, { card }) {
    spend(draft, seat, [card]);
    draft.facts.push({ kind: 'discarded', seat, card });
  },
};

const cardsToOrder = ({ agenda: [step] }: Board): readonly City[] => (step?.kind === 'order' ? step.cards : []);

export const order: Rule<'cards'> = {
  takes: ['cards'],
  when: ['order'],
  ask(board, _seat, move) {
    const options = cardsToOrder(board);
    return move.cards ? null : { pick: 'order', slot: 'cards', options, count: options.length };
  },
  check(board, _seat, move) {
    const cards = cardsToOrder(board);
    const isSame = move.cards.length === cards.length && cards.every((card) => move.cards.includes(card));
    return isSame ? null : { rule: 'wrong-order', cards };
  },
  play(draft, seat, move) {
    const cards = move.cards as readonly City[];
    stackOpenly(draft, cards);
    draft.facts.push({ kind: 'ordered', seat, cards });
    runStep(draft);
  },
};
