import {
  EDITION_IDS,
  type Edition,
  eventsIn,
  isEvent,
  isMutationEvent,
  isRole,
  MIN_PLAYERS,
  MUTATION_CARD,
  maxPlayers,
  rolesOf,
  STRAIN_CARD_IDS,
  type Variant,
} from '../engine/index.js';
import { InvalidGame } from './invalid-game.js';

/** Lists of ids, each with the key that it stands under. */
export type Lists = readonly (readonly [key: string, ids: readonly string[]])[];

function editionWith(edition: Edition, id: string, idsOf: (edition: Edition) => readonly string[]): string | null {
  if (idsOf(edition).includes(id)) return null;
  return `"edition": "${EDITION_IDS.find((other) => idsOf(other).includes(id))}"`;
}

/** What the rules would have to say for a role, card or colour to be in the game; null if it is. */
function lacks({ edition, mutation, virulentStrain }: Variant, id: string): string | null {
  if (isRole(id)) return editionWith(edition, id, rolesOf);
  if (isEvent(id)) return editionWith(edition, id, eventsIn);
  if (id === 'purple' || id === MUTATION_CARD || isMutationEvent(id)) return mutation ? null : '"mutation": true';
  return virulentStrain || !STRAIN_CARD_IDS.some((card) => card === id) ? null : '"virulentStrain": true';
}

export function assertInGame(variant: Variant, lists: Lists): void {
  for (const [key, ids] of lists) {
    for (const id of ids) {
      const setting = lacks(variant, id);
      if (setting) throw new InvalidGame(key, `"${id}" is in the game only with ${setting} in the rules`);
    }
  }
}

export function assertSeats({ edition }: Variant, key: string, players: number): void {
  if (players <= maxPlayers(edition)) return;
  throw new InvalidGame(key, `the ${edition} edition seats ${MIN_PLAYERS} to ${maxPlayers(edition)}, not ${players}`);
}
