import { rehearse } from '../../advisor/index.js';
import { isEvent, type PublicView, type Verb } from '../../engine/index.js';
import { boardFor, momentOf, type PersonKey, type PlanDraft } from '../../table/index.js';
import type { ControlStamp } from '../components/control-id.js';
import type { MatchViewContext } from '../context.js';

/** Whoever is choosing moves. The same controls serve the game itself and the draft of a proposal. */
export interface Mover extends MatchViewContext {
  /** Null for controls that everyone sees. */
  readonly me: PersonKey | null;
  readonly view: PublicView;
  readonly draft: PlanDraft | null;
}

export function moverOf(context: MatchViewContext, me: PersonKey | null, draft: PlanDraft | null = null): Mover {
  const view = draft ? rehearse(boardFor(context.match, draft), draft.steps.flat()).view : context.match.view;
  return { ...context, me, view, draft };
}

/** An event's controls outlast other people's moves and answers; all others are for one exact position. */
export function stampFor({ match, draft }: Mover, verb?: Verb): ControlStamp {
  if (draft) return { gameId: match.id, draft: draft.id };
  return verb && isEvent(verb)
    ? { gameId: match.id, moment: momentOf(match) }
    : { gameId: match.id, counter: match.counter };
}
