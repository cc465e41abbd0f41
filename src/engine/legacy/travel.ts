import type { Seat, Travel } from '../moves/move.js';
import type { Refusal } from '../moves/refusal.js';
import { colourOf } from '../state/cards.js';
import type { City } from '../state/cities.js';
import type { Board, Player } from '../state/game.js';
import { cardsOfColour, playerAt } from '../state/players.js';
import { can, checkScars } from '../traits/combined.js';
import { effectOn } from '../traits/effects.js';
import { COLLAPSING, isRioting, panicIn } from './panic.js';

/** How many cards of a city's colour it costs the mover to drive a pawn in. */
export const tollFor = (board: Board, mover: Player, city: City): number =>
  panicIn(board, city) < COLLAPSING || can(mover, 'paysNoToll') ? 0 : panicIn(board, city) - COLLAPSING + 1;

export const tollRefusal = (board: Board, mover: Player, city: City): Refusal & { rule: 'toll' } => ({
  rule: 'toll',
  city,
  colour: colourOf(city),
  needed: tollFor(board, mover, city),
  held: cardsOfColour(mover, colourOf(city)).length,
});

/** Why panic, the weather or a scar stops a trip. A scar goes with the pawn, and a role's exemption with whoever moves it. */
export function checkPassage(board: Board, mover: Player, pawn: Seat, by: Travel, to: City): Refusal | null {
  const scarred = checkScars(board, pawn, by);
  if (scarred) return scarred;
  if (by === 'drive' && tollFor(board, mover, to) > 0) {
    const toll = tollRefusal(board, mover, to);
    return toll.held < toll.needed ? toll : null;
  }
  if (by !== 'direct' && by !== 'charter') return null;
  if (effectOn(board, 'groundsFlights')) return { rule: 'grounded' };
  const city = [playerAt(board, pawn).city, to].find((end) => isRioting(board, end));
  return city && !can(mover, 'fliesThroughRiots') ? { rule: 'rioting', verb: by, city } : null;
}
