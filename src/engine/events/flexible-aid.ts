import { nextOf } from '../moves/question.js';
import type { EventRule } from '../moves/rule.js';
import { cityCards, gainActions, playerAt, spend } from '../state/players.js';

const MOST_CARDS = 3;

export const flexibleAid: EventRule<'cities'> = {
  takes: ['cities'],
  isBeforeDraw: true,
  mattersBeforeInfection: false,
  ask: (board, seat, move) =>
    nextOf('cities', move, MOST_CARDS, (chosen) =>
      cityCards(playerAt(board, seat)).filter((card) => !chosen.includes(card)),
    ),
  check(board, seat, { cities }) {
    if (cities.length > MOST_CARDS) return { rule: 'too-many-cards', verb: 'flexible-aid', most: MOST_CARDS };
    const { hand } = playerAt(board, seat);
    const card = cities.find((city, index) => !hand.includes(city) || cities.indexOf(city) < index);
    return card ? { rule: 'not-held', card, seat } : null;
  },
  play(draft, seat, { cities }) {
    spend(draft, seat, cities);
    for (const card of cities) draft.facts.push({ kind: 'discarded', seat, card });
    gainActions(draft, cities.length);
  },
};
