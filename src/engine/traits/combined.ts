import { DISEASES, STRAIN_EFFECTS } from '../challenges/diseases.js';
import { manifestOf } from '../editions/registry.js';
import { ADAPTATIONS } from '../legacy/adaptations.js';
import { SCARS, scarsOf, UPGRADES, upgradesOf } from '../legacy/characters.js';
import { isScar } from '../legacy/ids.js';
import { POSITIVE_MUTATIONS } from '../legacy/positive-mutations.js';
import type { Seat, Verb } from '../moves/move.js';
import type { Refusal } from '../moves/refusal.js';
import type { Colour } from '../state/cards.js';
import type { City } from '../state/cities.js';
import { cubesIn, isCured } from '../state/cubes.js';
import type { Board, Player } from '../state/game.js';
import { effectsTotal } from './effects.js';
import { ROLES } from './roles.js';
import type { DiseaseTrait, Trait } from './types.js';

/** The usual numbers, before any trait. */
export const ACTIONS_A_TURN = 4;
const HAND_LIMIT = 7;
const CARDS_TO_CURE = 5;

const NONE: readonly never[] = [];
const TRAITS_BY_ROLE = new Map(Object.entries(ROLES).map(([role, trait]) => [role, [trait]]));

type WithTraits = Pick<Player, 'role' | 'scars' | 'upgrades'>;

export function traitsOf(player: WithTraits): readonly Trait[] {
  const own = TRAITS_BY_ROLE.get(player.role) ?? NONE;
  if (!player.scars?.length && !player.upgrades?.length) return own;
  const traits = [...own];
  for (const upgrade of upgradesOf(player)) traits.push(UPGRADES[upgrade]);
  for (const scar of scarsOf(player)) if (scar !== 'pending') traits.push(SCARS[scar]);
  return traits;
}

/** Why a seat's scars shut it out of a kind of move, or null. */
export function checkScars(board: Board, seat: Seat, verb: Verb): Refusal | null {
  const scar = board.players[seat]?.scars?.filter(isScar).find((each) => SCARS[each].bars?.includes(verb));
  return scar ? { rule: 'scarred', seat, scar } : null;
}

export function diseaseTraits(board: Board, colour: Colour): readonly DiseaseTrait[] {
  const adaptation = board.adaptations[colour];
  const own = adaptation ? [ADAPTATIONS[adaptation]] : (DISEASES[colour] ?? NONE);
  const mutations = manifestOf(board.edition).hasPositiveMutations ? board.positiveMutations[colour] : 0;
  if (mutations) return [...own, ...POSITIVE_MUTATIONS.slice(0, mutations)];
  return colour === board.strain ? [...own, ...board.strainEffects.map((effect) => STRAIN_EFFECTS[effect])] : own;
}

function total<P extends string>(traits: readonly Partial<Record<P, number>>[], point: P): number {
  let sum = 0;
  for (const trait of traits) sum += trait[point] ?? 0;
  return sum;
}

/** The points that a trait simply has or lacks. */
type Flag = { [P in keyof Trait]-?: Required<Trait>[P] extends true ? P : never }[keyof Trait];

export function can(player: WithTraits, point: Flag): boolean {
  for (const trait of traitsOf(player)) if (trait[point]) return true;
  return false;
}

export function isGranted(player: Player, verb: Verb): boolean {
  for (const trait of traitsOf(player)) if (trait.grants?.includes(verb)) return true;
  return false;
}

export const actionsOf = (player: Player): number => ACTIONS_A_TURN + total(traitsOf(player), 'extraActions');

/** The actions of a turn that the player would start on this board. */
export const actionsAtStart = (board: Board, player: Player): number =>
  traitsOf(player).reduce(
    (actions, trait) => actions + (trait.extraActionsAtStart?.(board, player) ?? 0),
    actionsOf(player) + effectsTotal(board, 'extraActions'),
  );

export function handLimit(player: Player): number {
  let limit = HAND_LIMIT;
  for (const trait of traitsOf(player)) limit += trait.extraHandCards ?? 0;
  return limit;
}

/** How many cards a cure takes without samples. */
export const cardsToCure = (board: Board, player: Player, colour: Colour): number =>
  CARDS_TO_CURE + total(traitsOf(player), 'extraCureCards') + total(diseaseTraits(board, colour), 'extraCureCards');

/** How far one outbreak of the colour moves the marker. */
export const outbreakSteps = (board: Board, colour: Colour): number =>
  1 + total(diseaseTraits(board, colour), 'extraOutbreakSteps');

/** How many cubes one Treat action takes from a city. */
export function cubesTreated(board: Board, player: Player, colour: Colour, city: City = player.city): number {
  const present = cubesIn(board, city, colour);
  const disease = diseaseTraits(board, colour);
  const usual = disease.reduce((least, trait) => Math.max(least, trait.cubesTreated ?? 0), 1);
  let count = isCured(board, colour) ? present : usual;
  let most = disease.some((trait) => trait.resistsTreatment) ? Math.min(present, usual) : present;
  for (const trait of traitsOf(player)) {
    count = Math.max(count, trait.cubesTreated?.(present) ?? 0);
    most = Math.min(most, trait.mostCubesTreated ?? most);
  }
  return Math.min(count, most);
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
