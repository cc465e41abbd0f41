import type { Colour } from './cards.js';
import type { City } from './cities.js';
import { cubesIn, isCured } from './cubes.js';
import type { Board, Effect, Player } from './game.js';
import type { Action } from './move.js';
import { ROLES } from './roles.js';
import type { GameTrait, Trait } from './trait.js';

export const ACTIONS_A_TURN = 4;
export const HAND_LIMIT = 7;
const CARDS_TO_CURE = 5;

export const EFFECTS: Readonly<Record<Effect, GameTrait>> = {
  'quiet-night': { skipsInfection: true },
};

export const traitsOf = (player: Player): readonly Trait[] => [ROLES[player.role]];

export const can = (player: Player, point: 'movesOthers' | 'buildsFree' | 'sharesAnyCard'): boolean =>
  traitsOf(player).some((trait) => trait[point]);

export const isGranted = (player: Player, action: Action): boolean =>
  traitsOf(player).some((trait) => trait.grants?.includes(action));

export const cardsToCure = (player: Player): number =>
  traitsOf(player).reduce((cards, trait) => trait.cardsToCure?.(cards) ?? cards, CARDS_TO_CURE);

/** How many cubes one Treat action takes from the player's city. */
export function cubesTreated(board: Board, player: Player, colour: Colour): number {
  const present = cubesIn(board, player.city, colour);
  if (isCured(board, colour)) return present;
  return Math.max(Math.min(1, present), ...traitsOf(player).map((trait) => trait.cubesTreated?.(present) ?? 0));
}

export const isShielded = (board: Board, city: City, colour: Colour): boolean =>
  board.players.some((player) => traitsOf(player).some((trait) => trait.shields?.(board, player, city, colour)));
