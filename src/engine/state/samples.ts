import type { Seat } from '../moves/move.js';
import type { Colour } from './cards.js';
import { changed, changeSupply } from './cubes.js';
import type { Draft, Player } from './game.js';
import { changePlayer, playerAt } from './players.js';

export const samplesOf = (player: Player, colour: Colour): number => player.samples[colour] ?? 0;

/** Moves cubes from the supply to a role card or, for a negative change, back. */
export function changeSamples(draft: Draft, seat: Seat, colour: Colour, change: number): void {
  changePlayer(draft, seat, { samples: changed(playerAt(draft, seat).samples, colour, change) });
  changeSupply(draft, colour, -change);
}

export function returnSamples(draft: Draft, seat: Seat, colour: Colour, count: number): void {
  changeSamples(draft, seat, colour, -count);
  draft.facts.push({ kind: 'samples-returned', seat, colour, count });
}
