import { type Change, inMatch, inPlay, type MatchChange, needSay, needVoiceAmong, runningMatch } from './change.js';
import { deny } from './denial.js';
import { callToCouncil } from './recess.js';
import type { Actor } from './request.js';
import { seasonPeople, stopsCampaign, yetToAccept } from './season.js';
import { awaitedPeople, isSolo, peopleAt } from './seats.js';
import type { Pause, Season } from './table.js';
import { announceWait, repostBoard } from './waits.js';

/** Far more than fit into the time of one vote. */
const BREAKS_KEPT = 50;

function noteBreak(season: Season, { since }: Pause, now: number): void {
  season.breaks = [...(season.breaks ?? []), { from: since, to: now }].slice(-BREAKS_KEPT);
}

function endBreak({ match, table: { season }, world: { now } }: MatchChange): void {
  if (!match.pause) return;
  if (season && match.occasion === 'campaign' && stopsCampaign(match.pause)) noteBreak(season, match.pause, now);
  const oldestClock = Math.min(...[match.wait.since, match.abandon?.since, match.pollSince].map((at) => at ?? now));
  match.breaks = [...match.breaks.filter(({ to }) => to > oldestClock), { from: match.pause.since, to: now }];
  match.pause = null;
}

export function pauseFor(change: MatchChange, why: Pause['why']): void {
  const { match, world } = change;
  endBreak(change);
  match.pause = { since: world.now, why };
  match.call = null;
}

/** Pauses the running game or, with none, the campaign between two games. `actor` is null for the bot itself. */
export function pause(change: Change, actor: Actor | null): void {
  const { table, world } = change;
  const why = actor ? 'asked' : 'unreachable';
  const recess = !runningMatch(change) && table.season?.recess;
  if (!recess) {
    const running = inPlay(change);
    if (actor) needSay(change, actor);
    pauseFor(running, why);
    return;
  }
  if (recess.pause) deny('paused');
  if (actor) needVoiceAmong(seasonPeople(table), actor);
  recess.pause = { since: world.now, why };
}

/** The clock goes on from where it stopped. One that never ran, or ran out a month ago, starts afresh. */
export function unpause(change: MatchChange): void {
  const { match, by } = change;
  const { pause, wait } = match;
  if (!pause) return;
  const hasRun = wait.since !== null && wait.since < pause.since && pause.why !== 'parked';
  endBreak(change);
  repostBoard(match);
  if (!hasRun) announceWait(change, 'board');
  else if (!isSolo(match)) wait.unpinged = awaitedPeople(match).filter((person) => person !== by);
}

export function resume(change: Change, actor: Actor): void {
  const { table, world } = change;
  const { season } = table;
  const running = runningMatch(change);
  if (season?.recess?.pause && !running?.match.pause) {
    needVoiceAmong(seasonPeople(table), actor);
    noteBreak(season, season.recess.pause, world.now);
    Object.assign(season.recess, { pause: null, touchedAt: world.now, reminders: 0 });
    callToCouncil(
      change,
      season.recess,
      yetToAccept(table).filter((person) => person !== actor.key),
    );
    return;
  }
  if (season?.recess && !running) deny('not-paused');
  const paused = inMatch(change);
  needSay(change, actor);
  if (!paused.match.pause) deny('not-paused');
  if (peopleAt(paused.match).length === 0) deny('needs-person');
  unpause(paused);
}
