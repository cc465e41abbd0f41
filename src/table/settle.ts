import { isWindow, waitingFor } from '../engine/index.js';
import { countAbandonVote } from './abandoning.js';
import { type Change, type MatchChange, runningMatch } from './change.js';
import { grantConsent, willingSeats } from './consent.js';
import { finish } from './ending.js';
import { endPlannedTurn, playMoves } from './moves.js';
import { pauseFor } from './pauses.js';
import { BOT } from './person.js';
import { reviewProposals } from './proposal-review.js';
import { isSolo, openAsks, playerOf } from './seats.js';
import { askRecount, playLeftPlan, reviewVotes } from './votes.js';
import { updateWait } from './waits.js';
import { openWindow, reviewAsks } from './windows.js';

/** Passes every window in which nobody is, or is any longer, being asked. */
function passWindows(change: MatchChange): void {
  const { match } = change;
  for (let waiting = waitingFor(match.view); waiting && isWindow(waiting.for); waiting = waitingFor(match.view)) {
    match.window ??= openWindow(change, waiting.for);
    reviewAsks(change, waiting.for);
    if (match.consent || openAsks(match).length > 0) return;
    match.window = null;
    playMoves(change, { moves: [{ verb: 'continue' }], by: null });
  }
}

function playOn(change: MatchChange): void {
  const { match, world } = change;
  // The one who was asked may have left, or changed their mind about being asked.
  if (match.consent) grantConsent(change, isSolo(match) ? match.consent.seats : willingSeats(change, world));
  do {
    passWindows(change);
    if (match.view.status !== 'playing') return;
    reviewProposals(change);
  } while (endPlannedTurn(change) || playLeftPlan(change));
}

/** Lets a game run on after any change, until it has to wait for someone. */
export function settle(any: Change): void {
  const change = runningMatch(any);
  if (!change) return;
  const { match } = change;
  const before = match.wait;
  if (!match.pause) playOn(change);
  if (match.view.status === 'playing') countAbandonVote(change, false);
  else finish(change, match.view.status);
  if (match.ending || match.pause) return;

  updateWait(change, before.kind === 'consent' ? 'allowed' : 'asked');
  if (match.view.turn - match.touchedInTurn > match.chairs.length) pauseFor(change, 'deserted');
  const isBotsTurn = match.wait.kind === 'turn' && playerOf(match, match.view.active) === BOT;
  if (isBotsTurn && match.wait !== before) askRecount(change);
  reviewVotes(change);
}
