import { activePlayer, COLOURS, can, isGranted, pawnsCommanded, type Seat, type Verb } from '../../../engine/index.js';
import { destinationsOf } from '../legacy/errands.js';
import { SUITS, suitOf } from './atlas.js';
import { collectorOf } from './cures.js';
import type { Member, Outlook } from './outlook.js';
import type { Position } from './position.js';

/** The bit in `Position.used` for each once-a-turn power. */
export const ONCE = { operations: 1, retrieve: 2, consult: 4, sample: 8 } as const;

/** What the active player may do in this action phase, and where the positions that follow are sent. */
export interface Scope {
  readonly outlook: Outlook;
  readonly emit: (next: Position) => void;
  /** Where a flight to anywhere is worth trying. */
  readonly landmarks: readonly number[];
  readonly actor: Member;
  readonly pawns: readonly Seat[];
  /** The once-a-turn powers that the actor has and has not used. */
  readonly powers: number;
  readonly canMeet: boolean;
  readonly keepsDirectCard: boolean;
  readonly treatsOnDrive: boolean;
  /** The colour whose cubes keep a pawn from leaving, or -1. */
  readonly holdingColour: number;
}

/** The cities worth a flight: the worst cubes, the stations, the pawns, and where a wanted card could pass. */
function landmarksOf(outlook: Outlook, root: Position): number[] {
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

export function scopeOf(outlook: Outlook, root: Position, emit: Scope['emit']): Scope {
  const { board, team } = outlook;
  const player = activePlayer(board);
  const isLeft = (verb: Verb): boolean => isGranted(player, verb) && !board.used.includes(verb);
  return {
    outlook,
    emit,
    landmarks: landmarksOf(outlook, root),
    actor: team[board.active] as Member,
    pawns: pawnsCommanded(board).filter((seat) => team[seat]?.isUsable),
    powers: Object.entries(ONCE).reduce((bits, [verb, bit]) => bits | (isLeft(verb as Verb) ? bit : 0), 0),
    canMeet: isGranted(player, 'meet'),
    keepsDirectCard: can(player, 'keepsDirectCard'),
    treatsOnDrive: board.effects.includes('mobile-hospital'),
    holdingColour:
      board.strain && board.strainEffects.includes('government-interference') ? COLOURS.indexOf(board.strain) : -1,
  };
}

export const hasPower = (scope: Scope, position: Position, power: number): boolean =>
  (scope.powers & ~position.used & power) !== 0;
