import type { Seat } from '../moves/move.js';
import { startTurn, WHOLE_TURN } from '../turn/agenda.js';
import { isEvent, type PlayerCard } from './cards.js';
import { gameOf, publicView, toDraft } from './copies.js';
import type { Game, Hidden, Knowledge, PublicView } from './game.js';
import { eventsLeft } from './player-deck.js';
import { Dice, seedRandom } from './random.js';

function playerDeckFor(known: Knowledge, dice: Dice): PlayerCard[] {
  const events = dice.shuffle(known.unseen.filter(isEvent)).slice(0, eventsLeft(known));
  const cards: PlayerCard[] = dice.shuffle([...known.unseen.filter((card) => !isEvent(card)), ...events]);
  const epidemics = dice.shuffle(known.epidemics);
  const deck: PlayerCard[] = [];
  for (const { cards: size, epidemics: count } of known.piles) {
    const pile = cards.splice(0, size - count);
    for (const epidemic of epidemics.splice(0, count)) pile.splice(dice.below(pile.length + 1), 0, epidemic);
    deck.push(...pile);
  }
  return deck;
}

function hiddenFor(known: Knowledge, seed: string): Hidden {
  const dice = new Dice(seedRandom(seed));
  const playerDeck = playerDeckFor(known, dice);
  const infectionDeck = known.layers.flatMap((layer) => dice.shuffle(layer));
  return { playerDeck, infectionDeck, random: dice.state };
}

/** The last deal for each state of the decks. A turn's moves are tried hundreds of times, and shuffling costs most. */
const LAST_DEALS = new WeakMap<Knowledge, { readonly seed: string; readonly hidden: Hidden }>();

/** Deals a game that fits a view, for looking ahead. Every deal that fits is as likely as any other. */
export function imagine(view: PublicView, seed: string): Game {
  const last = LAST_DEALS.get(view.known);
  const hidden = last?.seed === seed ? last.hidden : hiddenFor(view.known, seed);
  if (hidden !== last?.hidden) LAST_DEALS.set(view.known, { seed, hidden });
  return gameOf(view, hidden);
}

/** Today's board as the seat's next turn starts, for planning ahead: no card is drawn, turned or shown on the way. */
export function asTurnOf(view: PublicView, seat: Seat): PublicView {
  if (view.status !== 'playing') return view;
  const seats = view.players.length;
  const draft = toDraft(gameOf(view, { playerDeck: [], infectionDeck: [], random: [] }));
  draft.turn += (seat - view.active + seats) % seats || seats;
  draft.active = seat;
  draft.justCured = null;
  startTurn(draft);
  // A plan is about the actions, so it passes over a scar that is still to be chosen.
  draft.agenda = WHOLE_TURN;
  return publicView(draft);
}
