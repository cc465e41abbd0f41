import { isWindow, waitingFor } from '../../engine/index.js';
import { type Change, type MatchChange, runningMatch } from '../change.js';
import { BOT } from '../person.js';
import { callNextPlayer, playLeftPlan } from '../planning/left-plans.js';
import { playNamedDiscard, reviewNamedDiscards } from '../planning/named-discards.js';
import { prunePreparations } from '../planning/preparation.js';
import { pruneTeamPlan } from '../planning/team-plan.js';
import { reviewWish } from '../planning/wishes.js';
import { reviewProposals } from '../proposals/expiry.js';
import { askRecount, reviewVotes } from '../proposals/votes.js';
import { openAsks, playerOf } from '../seats/holders.js';
import { pauseFor } from '../time/pauses.js';
import { updateWait } from '../time/waits.js';
import { countAbandonVote } from './abandon.js';
import { agreedSeats, grantConsent } from './consent.js';
import { finish } from './end.js';
import { endIfTold } from './end-ahead.js';
import { playMoves } from './moves.js';
import { openWindow, reviewAsks } from './windows.js';

/** Passes every window in which nobody is, or is any longer, being asked. */
function passWindows(change: MatchChange): void {
  const { match } = change;
  for (let waiting = waitingFor(match.view); waiting && isWindow(waiting.for); waiting = waitingFor(match.view)) {
    match.pending.window ??= openWindow(change, waiting.for);
    reviewAsks(change, waiting.for);
    if (match.pending.consent || openAsks(match).length > 0) return;
    match.pending.window = null;
    playMoves(change, { moves: [{ verb: 'continue' }], by: null });
  }
}

function playOn(change: MatchChange): void {
  const { match } = change;
  // The one who was asked may have left, or changed their mind about being asked.
  if (match.pending.consent) grantConsent(change, agreedSeats(change, match.pending.consent.play));
  do {
    passWindows(change);
    if (match.view.status !== 'playing') return;
    reviewProposals(change);
    reviewNamedDiscards(change);
  } while (playNamedDiscard(change) || endIfTold(change) || playLeftPlan(change));
}

/** Lets a game run on after any change, until it has to wait for someone. */
export function settle(any: Change): void {
  const change = runningMatch(any);
  if (!change) return;
  const { match } = change;
  const before = match.pending.wait;
  if (!match.clock.pause) playOn(change);
  if (match.view.status === 'playing') countAbandonVote(change, false);
  else finish(change, match.view.status);
  if (match.ending || match.clock.pause) return;

  if (change.turns.length > 0) {
    pruneTeamPlan(match);
    prunePreparations(match);
  }
  reviewWish(change);
  callNextPlayer(change);
  updateWait(change, before.kind === 'consent' ? 'allowed' : 'asked');
  if (match.view.turn - match.clock.touchedInTurn > match.seats.length) pauseFor(change, 'deserted');
  const isBotsTurn = match.pending.wait.kind === 'turn' && playerOf(match, match.view.active) === BOT;
  if (isBotsTurn && match.pending.wait !== before) askRecount(change);
  reviewVotes(change);
}
