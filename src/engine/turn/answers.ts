import type { MutationEvent } from '../challenges/ids.js';
import { oneOf } from '../moves/question.js';
import type { Rule } from '../moves/rule.js';
import { type InfectionCard, withoutOne } from '../state/cards.js';
import type { Board } from '../state/game.js';
import { stackOpenly } from '../state/infection-deck.js';
import { playerAt, spend } from '../state/players.js';
import { inTurn, runStep } from './agenda.js';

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

const cardsToOrder = ({ agenda: [step] }: Board): readonly InfectionCard[] =>
  step?.kind === 'order' ? step.cards : [];

export const order: Rule<'cards'> = {
  takes: ['cards'],
  when: ['order'],
  ask(board, _seat, move) {
    const options = cardsToOrder(board);
    return move.cards ? null : { pick: 'order', slot: 'cards', options, count: options.length };
  },
  check(board, _seat, move) {
    const cards = cardsToOrder(board);
    const isSame = move.cards.toSorted().join() === cards.toSorted().join();
    return isSame ? null : { rule: 'wrong-order', cards };
  },
  play(draft, seat, move) {
    const cards = move.cards as readonly InfectionCard[];
    stackOpenly(draft, cards);
    draft.facts.push({ kind: 'ordered', seat, cards });
    runStep(draft);
  },
};

const cardsToResolve = ({ agenda: [step] }: Board): readonly MutationEvent[] =>
  step?.kind === 'resolve' ? step.cards : [];

export const resolve: Rule<'first'> = {
  takes: ['first'],
  when: ['resolve'],
  ask: (board, _seat, move) => (move.first ? null : oneOf('first', cardsToResolve(board))),
  check(board, _seat, { first }) {
    const cards = cardsToResolve(board);
    return cards.includes(first) ? null : { rule: 'not-drawn', cards };
  },
  play(draft, _seat, { first }) {
    draft.agenda = [...inTurn([first, ...withoutOne(cardsToResolve(draft), first)]), ...draft.agenda.slice(1)];
  },
};
