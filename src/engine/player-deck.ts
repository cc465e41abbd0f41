import type { PlayerCard } from './cards.js';
import { type Board, CARDS_DRAWN, type Draft, type Pile } from './game.js';

export const playerCardsLeft = (board: Board): number => board.known.piles.reduce((sum, pile) => sum + pile.cards, 0);

/** The turns still to be played, this one included. The last of them is the one that cannot draw. */
export function turnsLeft(board: Board): number {
  const hasDrawn = !board.agenda.some((step) => step.kind === 'actions');
  return Math.floor(playerCardsLeft(board) / CARDS_DRAWN) + (hasDrawn && board.status === 'playing' ? 2 : 1);
}

function afterDrawing([top, ...below]: readonly Pile[], card: PlayerCard): readonly Pile[] {
  if (!top || top.cards === 1) return below;
  return [{ cards: top.cards - 1, epidemics: top.epidemics - (card === 'epidemic' ? 1 : 0) }, ...below];
}

export function drawPlayerCards(draft: Draft): PlayerCard[] {
  const cards = draft.hidden.playerDeck.slice(0, CARDS_DRAWN);
  draft.hidden = { ...draft.hidden, playerDeck: draft.hidden.playerDeck.slice(CARDS_DRAWN) };
  draft.known = {
    ...draft.known,
    piles: cards.reduce(afterDrawing, draft.known.piles),
    unseen: draft.known.unseen.filter((card) => !cards.includes(card)),
  };
  return cards;
}
