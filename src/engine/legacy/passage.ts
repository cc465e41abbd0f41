import { colourOf } from '../cards.js';
import type { City } from '../cities.js';
import { effectOn } from '../effects.js';
import type { Board, Player } from '../game.js';
import type { Seat, Travel } from '../move.js';
import { cardsOfColour, playerAt } from '../players.js';
import type { Refusal } from '../refusal.js';
import { can, checkScars } from '../traits.js';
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

/** Why panic, the weather or a scar stops a trip. A scar goes with the pawn, and a knack with whoever moves it. */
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
