import { rehearse } from '../advisor/index.js';
import {
  actorOf,
  choices,
  isEvent,
  type Move,
  type PublicView,
  type Seat,
  seatsOf,
  type Verb,
} from '../engine/index.js';
import {
  boardFor,
  deny,
  isSeated,
  mayMoveFor,
  momentOf,
  type PersonKey,
  type PersonRequest,
  type PlanDraft,
  type Stamp,
} from '../table/index.js';
import type { Mark } from './control.js';
import type { Reply } from './reply.js';
import type { MatchVoice } from './voice.js';

/** What to do about a command or a tap: answer it, or ask the table. */
export type Intent = Reply | { readonly asks: PersonRequest; readonly stamp?: Stamp | undefined };

/** Whoever is choosing moves. The same controls serve the game itself and the draft of a proposal. */
export interface Mover extends MatchVoice {
  /** Null for controls that everyone sees. */
  readonly me: PersonKey | null;
  readonly view: PublicView;
  readonly draft: PlanDraft | null;
}

export function moverOf(voice: MatchVoice, me: PersonKey | null, draft: PlanDraft | null = null): Mover {
  const view = draft ? rehearse(boardFor(voice.match, draft), draft.steps.flat()).view : voice.match.view;
  return { ...voice, me, view, draft };
}

/** An event's controls outlast other people's moves and answers; all others are for one exact position. */
export function markFor({ match, draft }: Mover, verb?: Verb): Mark {
  if (draft) return { round: match.id, draft: draft.id };
  return verb && isEvent(verb)
    ? { round: match.id, moment: momentOf(match) }
    : { round: match.id, counter: match.counter };
}

export function needSeat({ match, me, draft }: Mover): void {
  if (draft || me === null) return;
  if (!isSeated(match, me)) deny('not-seated');
  if (match.pause) deny('paused');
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
  const own = move.verb === 'quick-cure' && !move.cards ? seatsOf(view).find(isOwn) : undefined;
  return own ?? actorOf(view, move.verb, move);
}

export function makeMoves(mover: Mover, moves: readonly Move[]): Intent {
  const { draft } = mover;
  if (!draft) return { asks: { kind: 'play', moves }, stamp: markFor(mover, moves[0]?.verb) };
  return { asks: { kind: 'draft', seat: draft.seat, steps: [...draft.steps, moves], replaces: draft.id } };
}
