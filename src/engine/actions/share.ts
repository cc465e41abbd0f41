import { cityAllows } from '../legacy/structures.js';
import type { Seat } from '../moves/move.js';
import { oneOf } from '../moves/question.js';
import type { Refusal } from '../moves/refusal.js';
import type { Rule } from '../moves/rule.js';
import type { HandCard } from '../state/cards.js';
import { type City, isCity } from '../state/cities.js';
import type { Board, Draft, Player } from '../state/game.js';
import { addToHand, cityCards, holderOf, playerAt, seatsOf, takeFromHand } from '../state/players.js';
import { can, checkScars } from '../traits/combined.js';

const company = (board: Board, seat: Seat): Seat[] =>
  seatsOf(board).filter((other) => other !== seat && playerAt(board, other).city === playerAt(board, seat).city);

const hasCompany = (board: Board, seat: Seat): boolean => company(board, seat).length > 0;

const sharesAnyCard = (board: Board, giver: Player): boolean =>
  can(giver, 'sharesAnyCard') || cityAllows(board, giver.city, 'sharesAnyCard');

/** The cards that Share Knowledge can take out of a seat's hand where it stands. */
function shareable(board: Board, seat: Seat): City[] {
  const giver = playerAt(board, seat);
  if (checkScars(board, seat, 'give')) return [];
  return sharesAnyCard(board, giver) ? cityCards(giver) : cityCards(giver).filter((card) => card === giver.city);
}

function checkShare(
  board: Board,
  verb: 'give' | 'take' | 'consult',
  from: Seat,
  to: Seat,
  card: HandCard,
): Refusal | null {
  const giver = playerAt(board, from);
  const { city } = playerAt(board, board.active);
  if (!isCity(card)) return { rule: 'city-cards-only', verb };
  if (from === to || giver.city !== playerAt(board, to).city) return { rule: 'not-together', city };
  if (!giver.hand.includes(card)) return { rule: 'not-held', card, seat: from };
  const isFree = verb === 'consult' || sharesAnyCard(board, giver);
  return card === city || isFree ? checkScars(board, from, 'give') : { rule: 'not-this-city', card, city };
}

function pass(draft: Draft, from: Seat, to: Seat, card: HandCard): void {
  takeFromHand(draft, from, [card]);
  addToHand(draft, to, [card]);
  draft.facts.push({ kind: 'shared', seat: draft.active, from, to, card });
}

export const give: Rule<'card' | 'to'> = {
  takes: ['card', 'to'],
  sharesCard: true,
  isOpen: hasCompany,
  ask(board, seat, move) {
    if (!move.card) return oneOf('card', shareable(board, seat));
    return move.to === undefined ? oneOf('to', company(board, seat)) : null;
  },
  check: (board, seat, { card, to }) => checkShare(board, 'give', seat, to, card),
  touches: (_board, _seat, { to }) => to,
  play: (draft, seat, { card, to }) => pass(draft, seat, to, card),
};

const taking = (verb: 'take' | 'consult', offered: (board: Board, giver: Seat) => City[]): Rule<'card'> => ({
  takes: ['card'],
  sharesCard: true,
  isOpen: hasCompany,
  ask(board, seat, move) {
    if (move.card) return null;
    const cards = company(board, seat).flatMap((other) => offered(board, other));
    return oneOf('card', cards);
  },
  check(board, seat, { card }) {
    const holder = holderOf(board, card);
    return holder === null ? { rule: 'not-held', card, seat: null } : checkShare(board, verb, holder, seat, card);
  },
  touches: (board, _seat, { card }) => holderOf(board, card),
  play: (draft, seat, { card }) => pass(draft, holderOf(draft, card) ?? seat, seat, card),
});

export const take = taking('take', shareable);

export const consult: Rule<'card'> = {
  ...taking('consult', (board, giver) => cityCards(playerAt(board, giver))),
  isAbility: true,
  isOnceATurn: true,
};
