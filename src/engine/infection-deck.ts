import type { City } from './cities.js';
import type { Draft, Knowledge } from './game.js';
import { shuffle } from './random.js';

type Layers = Knowledge['layers'];

const without = (layers: Layers, cards: readonly City[]): Layers =>
  layers.map((layer) => layer.filter((card) => !cards.includes(card))).filter((layer) => layer.length > 0);

function setDeck(draft: Draft, infectionDeck: readonly City[], layers: Layers): void {
  draft.hidden = { ...draft.hidden, infectionDeck };
  draft.known = { ...draft.known, layers };
}

/** Shuffles the discard pile onto the top of the deck. */
export function restack(draft: Draft): void {
  if (draft.infectionDiscard.length === 0) return;
  // Sorted first, so that a position file need not give the pile in any one order.
  const layer = draft.infectionDiscard.toSorted();
  const [shuffled, random] = shuffle(layer, draft.hidden.random);
  draft.hidden = { ...draft.hidden, random };
  setDeck(draft, [...shuffled, ...draft.hidden.infectionDeck], [layer, ...draft.known.layers]);
  draft.infectionDiscard = [];
}

/** Turns a card onto the discard pile. There is none only if every card has left the game. */
export function turnInfectionCard(draft: Draft, end: 'top' | 'bottom'): City | null {
  if (draft.hidden.infectionDeck.length === 0 && draft.infectionDiscard.length > 0) {
    restack(draft);
    draft.facts.push({ kind: 'reshuffled' });
  }
  const deck = draft.hidden.infectionDeck;
  const card = deck.at(end === 'top' ? 0 : -1);
  if (!card) return null;
  setDeck(draft, end === 'top' ? deck.slice(1) : deck.slice(0, -1), without(draft.known.layers, [card]));
  draft.infectionDiscard = [...draft.infectionDiscard, card];
  return card;
}

/** Lays the deck's top cards back in the given order, which everyone then knows. */
export function stackOpenly(draft: Draft, cards: readonly City[]): void {
  setDeck(
    draft,
    [...cards, ...draft.hidden.infectionDeck.slice(cards.length)],
    [...cards.map((card) => [card]), ...without(draft.known.layers, cards)],
  );
}
