import type { Colour, HandCard } from '../cards.js';
import { eradicateIfGone, isCured } from '../cubes.js';
import { cardsOfColour, playerAt, spend } from '../players.js';
import { oneOf, type Rule } from '../rule.js';
import { hasStation } from '../stations.js';
import { cardsToCure, traitsOf } from '../traits.js';

export const cure: Rule<'colour' | 'cards'> = {
  takes: ['colour', 'cards'],
  isOpen: (board, seat) => hasStation(board, playerAt(board, seat).city),
  ask(board, seat, move) {
    const player = playerAt(board, seat);
    const count = cardsToCure(player);
    const isReady = (colour: Colour): boolean =>
      !isCured(board, colour) && cardsOfColour(player, colour).length >= count;
    if (!move.colour) return oneOf('colour', board.colours.filter(isReady));
    return move.cards ? null : { pick: 'some', slot: 'cards', options: cardsOfColour(player, move.colour), count };
  },
  check(board, seat, { colour, cards }) {
    const player = playerAt(board, seat);
    if (!board.colours.includes(colour)) return { rule: 'not-in-game', colour };
    if (isCured(board, colour)) return { rule: 'already-cured', colour };
    if (!hasStation(board, player.city)) return { rule: 'needs-station', verb: 'cure', city: player.city };
    const missing = cards.find((card) => !player.hand.includes(card));
    if (missing) return { rule: 'not-held', card: missing, seat };
    const held: HandCard[] = cardsOfColour(player, colour);
    const needed = cardsToCure(player);
    const isExact = cards.length === needed && held.filter((card) => cards.includes(card)).length === needed;
    return isExact ? null : { rule: 'cure-cards', colour, needed, held: held.length };
  },
  play(draft, seat, { colour, cards }) {
    spend(draft, seat, cards);
    draft.cured = [...draft.cured, colour];
    draft.facts.push({ kind: 'cured', seat, colour });
    draft.players.forEach((player, other) => {
      for (const trait of traitsOf(player)) trait.onCure?.(draft, other);
    });
    eradicateIfGone(draft, colour);
  },
};
