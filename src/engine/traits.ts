import type { Colour } from './cards.js';
import { DISEASES, STRAIN_EFFECTS } from './challenges/diseases.js';
import type { City } from './cities.js';
import { cubesIn, isCured } from './cubes.js';
import type { Board, Player } from './game.js';
import type { Verb } from './move.js';
import { ROLES } from './roles.js';
import type { DiseaseTrait, Trait } from './trait.js';

/** The usual numbers, before any trait. */
export const ACTIONS_A_TURN = 4;
export const HAND_LIMIT = 7;
const CARDS_TO_CURE = 5;

const NONE: readonly never[] = [];
const TRAITS_BY_ROLE = new Map(Object.entries(ROLES).map(([role, trait]) => [role, [trait]]));

export const traitsOf = (player: Player): readonly Trait[] => TRAITS_BY_ROLE.get(player.role) ?? NONE;

export function diseaseTraits(board: Board, colour: Colour): readonly DiseaseTrait[] {
  const own = DISEASES[colour] ?? NONE;
  return colour === board.strain ? [...own, ...board.strainEffects.map((effect) => STRAIN_EFFECTS[effect])] : own;
}

const total = <P extends string>(traits: readonly Partial<Record<P, number>>[], point: P): number =>
  traits.reduce((sum, trait) => sum + (trait[point] ?? 0), 0);

type Knack = 'movesOthers' | 'buildsFree' | 'sharesAnyCard' | 'keepsDirectCard' | 'previewsInfection';

export const can = (player: Player, point: Knack): boolean => traitsOf(player).some((trait) => trait[point]);

export const isGranted = (player: Player, verb: Verb): boolean =>
  traitsOf(player).some((trait) => trait.grants?.includes(verb));

export const actionsOf = (player: Player): number => ACTIONS_A_TURN + total(traitsOf(player), 'extraActions');

export const handLimit = (player: Player): number =>
  traitsOf(player).reduce((limit, trait) => limit + (trait.extraHandCards ?? 0), HAND_LIMIT);

/** How many cards a cure takes without samples. */
export const cardsToCure = (board: Board, player: Player, colour: Colour): number =>
  CARDS_TO_CURE + total(traitsOf(player), 'extraCureCards') + total(diseaseTraits(board, colour), 'extraCureCards');

/** How far one outbreak of the colour moves the marker. */
export const outbreakSteps = (board: Board, colour: Colour): number =>
  1 + total(diseaseTraits(board, colour), 'extraOutbreakSteps');

/** How many cubes one Treat action takes from the player's city. */
export function cubesTreated(board: Board, player: Player, colour: Colour): number {
  const present = cubesIn(board, player.city, colour);
  if (isCured(board, colour)) return present;
  return Math.max(Math.min(1, present), ...traitsOf(player).map((trait) => trait.cubesTreated?.(present) ?? 0));
}

/** How many cubes of a colour would leave a city as the player's pawn enters it. */
export function cubesClearedOnArrival(board: Board, player: Player, city: City, colour: Colour): number {
  const present = cubesIn(board, city, colour);
  return traitsOf(player).reduce(
    (gone, trait) => gone + (trait.clearsOnArrival?.(board, colour, present - gone) ?? 0),
    0,
  );
}

export const isShielded = (board: Board, city: City, colour: Colour): boolean =>
  board.players.some((player) => traitsOf(player).some((trait) => trait.shields?.(board, player, city, colour)));
