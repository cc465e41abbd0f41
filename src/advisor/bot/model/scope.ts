import {
  abilityThat,
  activePlayer,
  COLOURS,
  can,
  effectOn,
  pawnsCommanded,
  type Seat,
  STRAIN_EFFECTS,
  type Travel,
} from '../../../engine/index.js';
import { abilitiesLeft } from '../editions/once-a-turn.js';
import { destinationsOf } from '../legacy/tasks.js';
import { SUITS, suitOf } from './atlas.js';
import { collectorOf } from './cures.js';
import type { Outlook, SeatOutlook } from './outlook.js';
import type { ModelPosition } from './position.js';

/** What the active player may do in this action phase, and where the positions that follow are sent. */
export interface Scope {
  readonly outlook: Outlook;
  readonly emit: (next: ModelPosition) => void;
  /** Where a flight to anywhere is worth trying. */
  readonly landmarks: readonly number[];
  readonly actor: SeatOutlook;
  readonly pawns: readonly Seat[];
  /** The once-a-turn abilities that the actor has and has not used. */
  readonly abilities: number;
  /** The actor's way to take a pawn to another, if any. */
  readonly joining: Travel | undefined;
  readonly keepsDirectCard: boolean;
  readonly treatsOnDrive: boolean;
  /** The colour whose cubes keep a pawn from leaving, or -1. */
  readonly holdingColour: number;
}

/** The cities worth a flight: the worst cubes, the stations, the pawns, and where a wanted card could pass. */
function landmarksOf(outlook: Outlook, root: ModelPosition): number[] {
  const cities = new Set([...root.spread.hotSpots.map(({ city }) => city), ...root.network.stations]);
  for (const { seat } of outlook.team) cities.add(root.cityOf(seat));
  for (let suit = 0; suit < SUITS; suit += 1) {
    if (root.spread.isCured(suit)) continue;
    const collector = collectorOf(outlook, root, suit);
    for (const { seat } of outlook.team) {
      if (seat !== collector.seat) for (const card of root.cardsOf(seat)) if (suitOf(card) === suit) cities.add(card);
    }
  }
  if (outlook.legacy) for (const city of destinationsOf(outlook.legacy)) cities.add(city);
  return [...cities];
}

export function scopeOf(outlook: Outlook, root: ModelPosition, emit: Scope['emit']): Scope {
  const { board, team } = outlook;
  const player = activePlayer(board);
  return {
    outlook,
    emit,
    landmarks: landmarksOf(outlook, root),
    actor: team[board.active] as SeatOutlook,
    pawns: pawnsCommanded(board).filter((seat) => team[seat]?.isUsable),
    abilities: abilitiesLeft(board),
    joining: abilityThat(player, 'joinsPawn') as Travel | undefined,
    keepsDirectCard: can(player, 'keepsDirectCard'),
    treatsOnDrive: effectOn(board, 'treatsOnDrive') !== undefined,
    holdingColour:
      board.strain && board.strainEffects.some((effect) => STRAIN_EFFECTS[effect].holdsPawns)
        ? COLOURS.indexOf(board.strain)
        : -1,
  };
}

export const hasAbility = (scope: Scope, position: ModelPosition, bit: number): boolean =>
  (scope.abilities & ~position.used & bit) !== 0;
