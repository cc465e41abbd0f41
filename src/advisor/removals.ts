import { type City, type Colour, type Move, type PublicView, treatableOnDrive } from '../engine/index.js';
import { rehearse } from './rehearse.js';

/** A city on a route where Mobile Hospital can take one of several colours. */
export interface Removal {
  readonly city: City;
  readonly colours: readonly Colour[];
}

/** The moves as far as they go: a removal can win on the way. Null if a later one is refused. */
function carriedOut(view: PublicView, moves: readonly Move[]): readonly Move[] | null {
  const { failure } = rehearse(view, moves);
  if (!failure) return moves;
  return failure.refusal.rule === 'game-over' ? moves.slice(0, failure.index) : null;
}

/**
 * Puts the player's colours, in order, in place of those that a route came with. Gives the next choice that is
 * still open, or else the moves. A colour that would strand the pawn is not offered.
 */
export function pickRemovals(
  view: PublicView,
  route: readonly Move[],
  picked: readonly Colour[],
): { moves: readonly Move[] } | Removal {
  const answers = [...picked];
  let moves = route;
  for (const [index, move] of route.entries()) {
    const { city, remove } = move;
    if (!remove || !city || index >= moves.length) continue;
    const taking = (colour: Colour): readonly Move[] | null =>
      carriedOut(view, [...moves.slice(0, index), { ...move, remove: colour }, ...route.slice(index + 1)]);
    const colours = treatableOnDrive(rehearse(view, moves.slice(0, index)).view, view.active, city).filter(taking);
    const answer = colours.length > 1 ? answers.shift() : remove;
    const next = answer && taking(answer);
    if (!next) return { city, colours };
    moves = next;
  }
  return { moves };
}
