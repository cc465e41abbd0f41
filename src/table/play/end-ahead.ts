import { isActionPhase, waitingFor } from '../../engine/index.js';
import type { MatchChange } from '../change.js';
import { deny } from '../denial.js';
import type { PersonKey } from '../person.js';
import { playerOf, speaksFor } from '../seats/holders.js';
import type { MatchState } from './match.js';
import { playMoves } from './moves.js';

// A turn can be told to end once a choice that has broken into it is made, so that nobody is called back for one tap.

/** The actions wait for another player's discard or Forecast. */
export function isHeldUp(match: MatchState): boolean {
  const { view, pending } = match;
  const seat = waitingFor(view)?.seat ?? view.active;
  return isActionPhase(view) && !pending.consent && playerOf(match, seat) !== playerOf(match, view.active);
}

export const willEnd = ({ thisTurn, view }: MatchState): boolean => thisTurn.endsAtActions === view.actionsLeft;

export function endAhead({ match }: MatchChange, person: PersonKey): void {
  const { active, actionsLeft } = match.view;
  if (!speaksFor(match, person, active)) deny({ why: 'not-yours', seat: active });
  if (!isHeldUp(match)) deny('stale');
  match.thisTurn.endsAtActions = actionsLeft;
}

/** Ends a turn that was told to, and says whether it did. Actions that were gained meanwhile keep it open. */
export function endIfTold(change: MatchChange): boolean {
  const { match } = change;
  if (waitingFor(match.view)?.for !== 'action') return false;
  const isDue = willEnd(match);
  match.thisTurn.endsAtActions = null;
  if (isDue) playMoves(change, { moves: [{ verb: 'end' }], by: null });
  return isDue;
}
