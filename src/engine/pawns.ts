import type { EventCard, HandCard } from './cards.js';
import { CITY_IDS, type City } from './cities.js';
import type { Draft } from './game.js';
import type { Seat, Travel } from './move.js';
import { changePlayer, playerAt, spend } from './players.js';
import { traitsOf } from './traits.js';

const ELSEWHERE = new Map(CITY_IDS.map((city) => [city, CITY_IDS.filter((other) => other !== city)]));

export const anywhereBut = (city: City): readonly City[] => ELSEWHERE.get(city) ?? CITY_IDS;

interface Trip {
  readonly pawn: Seat;
  readonly to: City;
  readonly by: Travel | EventCard;
  readonly spent: HandCard | null;
}

/** Moves a pawn by any means. The seat that moves it pays the fare. */
export function movePawn(draft: Draft, seat: Seat, trip: Trip): void {
  const player = playerAt(draft, trip.pawn);
  if (trip.spent) spend(draft, seat, [trip.spent]);
  changePlayer(draft, trip.pawn, { city: trip.to });
  draft.facts.push({ kind: 'moved', seat, from: player.city, ...trip });
  for (const trait of traitsOf(player)) trait.onArrive?.(draft, trip.pawn);
}
