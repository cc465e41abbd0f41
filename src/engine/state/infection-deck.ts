import { type InfectionCard, withoutOne } from './cards.js';
import { CITY_IDS, type City, isCity } from './cities.js';
import type { Draft, Knowledge } from './game.js';
import { Dice } from './random.js';

type Layers = Knowledge['layers'];

/** Takes a card from the highest layer that has it. */
function without(layers: Layers, card: InfectionCard): Layers {
  const index = layers.findIndex((layer) => layer.includes(card));
  const rest = withoutOne(layers[index] ?? [], card);
  return rest.length > 0 ? layers.with(index, rest) : layers.toSpliced(index, 1);
}

function setDeck(draft: Draft, infectionDeck: readonly InfectionCard[], layers: Layers): void {
  draft.hidden = { ...draft.hidden, infectionDeck };
  draft.known = { ...draft.known, layers };
}

/** Draws an order for all cities, so that the dice run the same way for any pile. Other cards go anywhere among them. */
function shuffleMatched(dice: Dice, pile: readonly InfectionCard[]): InfectionCard[] {
  const order = dice.shuffle<InfectionCard>([...CITY_IDS, ...pile.filter((card) => !isCity(card))]);
  return order.filter((card) => pile.includes(card));
}

/** Shuffles the discard pile onto the top of the deck. */
export function restack(draft: Draft): void {
  if (draft.infectionDiscard.length === 0) return;
  // Sorted first, so that a position file need not give the pile in any one order.
  const layer = draft.infectionDiscard.toSorted();
  const dice = new Dice(draft.hidden.random);
  const shuffled = draft.hidden.hasMatchedReshuffles ? shuffleMatched(dice, layer) : dice.shuffle(layer);
  setDeck(draft, [...shuffled, ...draft.hidden.infectionDeck], [layer, ...draft.known.layers]);
  draft.hidden = { ...draft.hidden, random: dice.state };
  draft.infectionDiscard = [];
}

function takeCard(draft: Draft, find: (deck: readonly InfectionCard[]) => number): InfectionCard | null {
  if (find(draft.hidden.infectionDeck) < 0) {
    if (find(draft.infectionDiscard) < 0) return null;
    restack(draft);
    draft.facts.push({ kind: 'reshuffled' });
  }
  const deck = draft.hidden.infectionDeck;
  const index = find(deck);
  const card = deck[index] as InfectionCard;
  setDeck(draft, deck.toSpliced(index, 1), without(draft.known.layers, card));
  return card;
}

export function discardInfectionCard(draft: Draft, card: InfectionCard): void {
  draft.infectionDiscard = [...draft.infectionDiscard, card];
}

/** Takes the top card, for the caller to discard. There is none only if every card has left the game. */
export const takeTopCard = (draft: Draft): InfectionCard | null =>
  takeCard(draft, (deck) => (deck.length > 0 ? 0 : -1));

/** Turns the lowest city card onto the discard pile. Any other card below it stays where it is. */
export function turnBottomCity(draft: Draft): City | null {
  const city = takeCard(draft, (deck) => deck.findLastIndex(isCity)) as City | null;
  if (city) discardInfectionCard(draft, city);
  return city;
}

/** Lays the deck's top cards back in the given order, which everyone then knows. */
export function stackOpenly(draft: Draft, cards: readonly InfectionCard[]): void {
  setDeck(
    draft,
    [...cards, ...draft.hidden.infectionDeck.slice(cards.length)],
    [...cards.map((card) => [card]), ...cards.reduce(without, draft.known.layers)],
  );
}

/** Shows the top cards to everyone, and leaves them as they lie. */
export function revealTop(draft: Draft, count: number): InfectionCard[] {
  const cards = draft.hidden.infectionDeck.slice(0, count);
  stackOpenly(draft, cards);
  return cards;
}
