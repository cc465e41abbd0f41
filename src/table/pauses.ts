import { type MatchChange, needSay } from './change.js';
import { deny } from './denial.js';
import type { Actor } from './request.js';
import { awaitedPeople, isSolo, peopleAt } from './seats.js';
import type { MatchState } from './table.js';
import { announceWait, repostBoard } from './waits.js';

function endBreak(match: MatchState, now: number): void {
  if (!match.pause) return;
  const oldestClock = Math.min(...[match.wait.since, match.abandon?.since, match.pollSince].map((at) => at ?? now));
  match.breaks = [...match.breaks.filter(({ to }) => to > oldestClock), { from: match.pause.since, to: now }];
  match.pause = null;
}

export function pauseFor({ match, world }: MatchChange, why: NonNullable<MatchState['pause']>['why']): void {
  endBreak(match, world.now);
  match.pause = { since: world.now, why };
  match.call = null;
}

export function pause(change: MatchChange, actor: Actor): void {
  needSay(change, actor);
  pauseFor(change, 'asked');
}

/** The clock goes on from where it stopped. One that never ran, or ran out a month ago, starts afresh. */
export function unpause(change: MatchChange): void {
  const { match, world, by } = change;
  const { pause, wait } = match;
  if (!pause) return;
  const hasRun = wait.since !== null && wait.since < pause.since && pause.why !== 'parked';
  endBreak(match, world.now);
  repostBoard(match);
  if (!hasRun) announceWait(change, 'board');
  else if (!isSolo(match)) wait.unpinged = awaitedPeople(match).filter((person) => person !== by);
}

export function resume(change: MatchChange, actor: Actor): void {
  needSay(change, actor);
  if (!change.match.pause) deny('not-paused');
  if (peopleAt(change.match).length === 0) deny('needs-person');
  unpause(change);
}
