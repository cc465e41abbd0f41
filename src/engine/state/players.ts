import { type EventCard, manifestOf } from '../editions/registry.js';
import type { Seat } from '../moves/move.js';
import { type Colour, colourOf, type DiscardedCard, type HandCard, isEvent, isUnfunded } from './cards.js';
import { type City, isCity } from './cities.js';
import type { Board, Draft, Player } from './game.js';

export function playerAt(board: Board, seat: Seat): Player {
  const player = board.players[seat];
  if (!player) throw new RangeError(`No seat ${seat + 1} in this game`);
  return player;
}

export const activePlayer = (board: Board): Player => playerAt(board, board.active);

export const seatsOf = (board: Board): Seat[] => board.players.map((_, seat) => seat);

/** In turn order. */
export const seatsFromActive = (board: Board): Seat[] =>
  board.players.map((_, offset) => (board.active + offset) % board.players.length);

export const cityCards = (player: Player): City[] => player.hand.filter(isCity);

export const cardsOfColour = (player: Player, colour: Colour): City[] =>
  cityCards(player).filter((card) => colourOf(card) === colour);

/** The events in a hand, and the one on the role card. */
export function eventsOf(player: Player): EventCard[] {
  const events = player.hand.filter(isEvent);
  return player.stored ? [...events, player.stored] : events;
}

/** The events that a player can play: `eventsOf`, and those on the City cards in the hand. */
export function playableEvents(board: Board, player: Player): EventCard[] {
  const events = eventsOf(player);
  if (manifestOf(board.edition).unfundedEvents.length === 0) return events;
  for (const card of player.hand) {
    const event = board.unfundedEvents[card as City];
    if (event) events.push(event);
  }
  return events;
}

/** The card to hold and to spend: for an unfunded event, the City card that it is on. */
export function cardFor(board: Board, card: HandCard): HandCard {
  if (!isUnfunded(card)) return card;
  return (Object.keys(board.unfundedEvents) as City[]).find((city) => board.unfundedEvents[city] === card) ?? card;
}

export function holderOf(board: Board, named: HandCard): Seat | null {
  const card = cardFor(board, named);
  const seat = board.players.findIndex((player) => player.stored === card || player.hand.includes(card));
  return seat < 0 ? null : seat;
}

export function changePlayer(draft: Draft, seat: Seat, change: Partial<Player>): void {
  draft.players = draft.players.with(seat, { ...playerAt(draft, seat), ...change });
}

export function addToHand(draft: Draft, seat: Seat, cards: readonly HandCard[]): void {
  changePlayer(draft, seat, { hand: [...playerAt(draft, seat).hand, ...cards] });
}

export function takeFromHand(draft: Draft, seat: Seat, cards: readonly HandCard[]): void {
  changePlayer(draft, seat, { hand: playerAt(draft, seat).hand.filter((card) => !cards.includes(card)) });
}

export function takeFromDiscard(draft: Draft, card: DiscardedCard): void {
  draft.playerDiscard = draft.playerDiscard.filter((other) => other !== card);
}

/** `seat` has a discarded City card put into the hand of `to`. */
export function retrieveCard(draft: Draft, seat: Seat, to: Seat, card: City): void {
  takeFromDiscard(draft, card);
  addToHand(draft, to, [card]);
  draft.facts.push({ kind: 'retrieved', seat, to, card });
}

export function gainActions(draft: Draft, count: number): void {
  draft.actionsLeft += count;
  draft.facts.push({ kind: 'actions-gained', seat: draft.active, count });
}

/** Moves cards from a hand to the player discard pile. */
export function spend(draft: Draft, seat: Seat, cards: readonly HandCard[]): void {
  takeFromHand(draft, seat, cards);
  draft.playerDiscard = [...draft.playerDiscard, ...cards];
}
