import { type DiscardedCard, isEpidemic, isEvent, type PlayerCard, withoutOne } from './cards.js';
import { type Board, CARDS_DRAWN, type Draft, isActionPhase, type Knowledge, type Pile } from './game.js';

export const playerCardsLeft = (board: Board): number => board.known.piles.reduce((sum, pile) => sum + pile.cards, 0);

/** The turns still to be played, this one included. The last of them is the one that cannot draw. */
export function turnsLeft(board: Board): number {
  const hasDrawn = !isActionPhase(board) && board.status === 'playing';
  return Math.floor(playerCardsLeft(board) / CARDS_DRAWN) + (hasDrawn ? 2 : 1);
}

/** How many events the player deck holds, which counting tells even where their names are not known. */
export const eventsLeft = ({ piles, unseen }: Knowledge): number =>
  piles.reduce((sum, pile) => sum + pile.cards - pile.epidemics, 0) - unseen.filter((card) => !isEvent(card)).length;

/** Drops the cards that the piles have no more room for. */
export const narrowed = (known: Knowledge): Knowledge => ({
  ...known,
  unseen: eventsLeft(known) > 0 ? known.unseen : known.unseen.filter((card) => !isEvent(card)),
  epidemics: known.piles.some((pile) => pile.epidemics > 0) ? known.epidemics : [],
});

function afterDrawing(known: Knowledge, card: PlayerCard): Knowledge {
  const [top, ...below] = known.piles as [Pile, ...Pile[]];
  const rest = { cards: top.cards - 1, epidemics: top.epidemics - (isEpidemic(card) ? 1 : 0) };
  const piles = rest.cards > 0 ? [rest, ...below] : below;
  if (isEpidemic(card)) return narrowed({ ...known, piles, epidemics: withoutOne(known.epidemics, card) });
  const after = { ...known, piles, unseen: withoutOne<DiscardedCard>(known.unseen, card) };
  return isEvent(card) ? narrowed(after) : after;
}

export function drawPlayerCards(draft: Draft): PlayerCard[] {
  const cards = draft.hidden.playerDeck.slice(0, CARDS_DRAWN);
  draft.hidden = { ...draft.hidden, playerDeck: draft.hidden.playerDeck.slice(CARDS_DRAWN) };
  draft.known = cards.reduce(afterDrawing, draft.known);
  return cards;
}
