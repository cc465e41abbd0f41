import { oneOf } from '../moves/question.js';
import type { EventRule } from '../moves/rule.js';
import { type City, isCity } from '../state/cities.js';
import { retrieveCard, seatsOf } from '../state/players.js';

export const reExaminedResearch: EventRule<'card'> = {
  takes: ['card'],
  mayTake: ['to'],
  returnsDiscard: true,
  mattersBeforeInfection: false,
  ask(board, _seat, move) {
    if (!move.card) return oneOf('card', board.playerDiscard.filter(isCity));
    return move.to === undefined ? oneOf('to', seatsOf(board)) : null;
  },
  check(board, _seat, { card }) {
    if (!isCity(card)) return { rule: 'city-cards-only', verb: 're-examined-research' };
    return board.playerDiscard.includes(card) ? null : { rule: 'not-in-player-discard', card };
  },
  touches: (_board, _seat, { to }) => to ?? null,
  play: (draft, seat, { card, to = seat }) => retrieveCard(draft, seat, to, card as City),
};
