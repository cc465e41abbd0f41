import type { City } from '../state/cities.js';
import type { Board, Draft } from '../state/game.js';
import { can } from '../traits/combined.js';

/** Every leak adds a cube to its city after each turn whose number is a multiple of this. */
export const TURNS_A_DRIP = 3;

/** The turn at whose end the leaks drip next. */
export const nextDrip = ({ turn }: Pick<Board, 'turn'>): number => Math.ceil(turn / TURNS_A_DRIP) * TURNS_A_DRIP;

export function openLeak(draft: Draft, city: City): void {
  if (draft.status !== 'playing' || draft.leaks.includes(city)) return;
  draft.leaks = [...draft.leaks, city];
  draft.facts.push({ kind: 'leak-opened', city });
}

/** It takes no action, so it is looked for after every move and step. */
export function sealLeaks(draft: Draft): void {
  for (const city of draft.leaks) {
    if (!draft.players.some((player) => player.city === city && (!draft.cubes[city] || can(player, 'sealsAtOnce'))))
      continue;
    draft.leaks = draft.leaks.filter((other) => other !== city);
    if (!draft.sealed.includes(city)) draft.sealed = [...draft.sealed, city];
    draft.facts.push({ kind: 'leak-sealed', city });
  }
}
