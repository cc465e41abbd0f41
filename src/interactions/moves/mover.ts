import type { Move, Seat } from '../../engine/index.js';
import { actorOf, choices, isOpenToAll, seatsOf } from '../../engine/index.js';
import { deny, isSeated, mayMoveFor } from '../../table/index.js';
import type { Mover } from '../../views/index.js';
import { stampFor } from '../../views/index.js';
import type { Intent } from '../intent.js';

export function needSeat({ match, me, draft }: Mover): void {
  if (draft || me === null) return;
  if (!isSeated(match, me)) deny('not-seated');
  if (match.clock.pause) deny('paused');
}

/** Refuses before a private step opens, rather than after the last one. The table checks again. */
export function needRight(mover: Mover, seat: Seat): void {
  const { match, me, draft } = mover;
  needSeat(mover);
  if (!draft && me !== null && !mayMoveFor(match, me, seat)) deny({ why: 'not-yours', seat });
}

/** Whose move someone means. A quick cure that names no card is their own, if they can make one. */
export function actorMeant({ match, view, me }: Mover, move: Move): Seat {
  const isOwn = (seat: Seat): boolean =>
    me !== null && mayMoveFor(match, me, seat) && choices(view, seat).options.includes(move.verb);
  const own = isOpenToAll(move.verb) && !move.cards ? seatsOf(view).find(isOwn) : undefined;
  return own ?? actorOf(view, move.verb, move);
}

export function makeMoves(mover: Mover, moves: readonly Move[]): Intent {
  const { draft } = mover;
  if (!draft) return { asks: { kind: 'play', moves }, stamp: stampFor(mover, moves[0]?.verb) };
  return { asks: { kind: 'draft', seat: draft.seat, steps: [...draft.steps, moves], replaces: draft.id } };
}
