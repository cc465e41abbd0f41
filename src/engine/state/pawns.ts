import type { EventCard } from '../editions/registry.js';
import { escortConvoy } from '../legacy/convoy.js';
import type { Seat, Travel } from '../moves/move.js';
import type { Refusal } from '../moves/refusal.js';
import { can, cubesClearedOnArrival, diseaseTraits } from '../traits/combined.js';
import { effectOn } from '../traits/effects.js';
import type { HandCard } from './cards.js';
import { CITY_IDS, type City } from './cities.js';
import { coloursIn, removeCubes } from './cubes.js';
import type { Board, Draft } from './game.js';
import { changePlayer, playerAt, seatsOf, spend } from './players.js';

const ELSEWHERE = new Map(CITY_IDS.map((city) => [city, CITY_IDS.filter((other) => other !== city)]));

export const anywhereBut = (city: City): readonly City[] => ELSEWHERE.get(city) ?? CITY_IDS;

/** The pawns that the active player may spend actions on. */
export function pawnsCommanded(board: Board): Seat[] {
  if (can(playerAt(board, board.active), 'movesOthers')) return seatsOf(board);
  const effect = effectOn(board, 'lendsPawn');
  const lent = effect && board.terms[effect]?.pawn;
  return lent === undefined ? [board.active] : [board.active, lent];
}

/** Why a pawn cannot leave its city by any means, or null. Only a strain's effects hold pawns. */
export function checkLeaving(board: Board, pawn: Seat): Refusal | null {
  const { city } = playerAt(board, pawn);
  if (board.strainEffects.length === 0) return null;
  const colour = coloursIn(board, city).find((present) =>
    diseaseTraits(board, present).some((trait) => trait.holdsPawns?.(board, city, present)),
  );
  return colour ? { rule: 'held-back', pawn, city, colour } : null;
}

interface Trip {
  readonly pawn: Seat;
  readonly to: City;
  readonly by: Travel | EventCard;
  readonly spent: HandCard | null;
  readonly toll?: readonly City[] | undefined;
}

/** Moves a pawn by any means. The seat that moves it pays the fare. */
export function movePawn(draft: Draft, seat: Seat, { pawn, to, by, spent, toll }: Trip): void {
  const player = playerAt(draft, pawn);
  if (spent) spend(draft, seat, [spent]);
  if (toll) spend(draft, seat, toll);
  changePlayer(draft, pawn, { city: to });
  const moved = { kind: 'moved', seat, pawn, from: player.city, to, by, spent } as const;
  draft.facts.push(toll?.length ? { ...moved, toll } : moved);
  for (const colour of coloursIn(draft, to)) {
    const count = cubesClearedOnArrival(draft, player, to, colour);
    if (count === 0) continue;
    draft.facts.push({ kind: 'cleared', seat: pawn, city: to, colour, count, by: player.role });
    removeCubes(draft, to, colour, count);
  }
  if (by === 'drive') escortConvoy(draft, player.city, to);
}
