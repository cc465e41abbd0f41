import type { TableCampaign } from '../campaign/campaign.js';
import { stopsCampaign, yetToAccept } from '../campaign/campaign.js';
import { callToChoose } from '../campaign/reminders.js';
import { type Change, inMatch, inPlay, type MatchChange, runningMatch } from '../change.js';
import { deny } from '../denial.js';
import type { Actor } from '../request.js';
import { awaitedPeople, isSolo, peopleAt } from '../seats/holders.js';
import type { Pause } from './wait.js';
import { announceWait, repostBoard } from './waits.js';

/** Far more than fit into the time of one vote. */
const BREAKS_KEPT = 50;

function noteBreak(campaign: TableCampaign, { since }: Pause, now: number): void {
  campaign.breaks = [...campaign.breaks, { from: since, to: now }].slice(-BREAKS_KEPT);
}

function endBreak({ match, table: { campaign }, world: { now } }: MatchChange): void {
  if (!match.clock.pause) return;
  if (campaign && match.setup.occasion === 'campaign' && stopsCampaign(match.clock.pause))
    noteBreak(campaign, match.clock.pause, now);
  const oldestClock = Math.min(
    ...[match.pending.wait.since, match.abandon?.since, match.planning.pollSince].map((at) => at ?? now),
  );
  match.clock.breaks = [
    ...match.clock.breaks.filter(({ to }) => to > oldestClock),
    { from: match.clock.pause.since, to: now },
  ];
  match.clock.pause = null;
}

export function pauseFor(change: MatchChange, why: Pause['why']): void {
  const { match, world } = change;
  endBreak(change);
  match.clock.pause = { since: world.now, why };
  match.pending.call = null;
}

/** Pauses the running game or, with none, the campaign between two games. */
export function pause(change: Change, why: Pause['why']): void {
  const wait = !runningMatch(change) && change.table.campaign?.wait;
  if (!wait) pauseFor(inPlay(change), why);
  else if (wait.pause) deny('paused');
  else wait.pause = { since: change.world.now, why };
}

/** The clock goes on from where it stopped. One that never ran, or ran out a month ago, starts afresh. */
export function unpause(change: MatchChange): void {
  const { match, by } = change;
  const { pause } = match.clock;
  const { wait } = match.pending;
  if (!pause) return;
  const hasRun = wait.since !== null && wait.since < pause.since && pause.why !== 'parked';
  endBreak(change);
  match.pending.call = null;
  repostBoard(match);
  if (!hasRun) announceWait(change, 'board');
  else if (!isSolo(match)) wait.unpinged = awaitedPeople(match).filter((person) => person !== by);
}

export function resume(change: Change, actor: Actor): void {
  const { table, world } = change;
  const { campaign } = table;
  const running = runningMatch(change);
  if (campaign?.wait?.pause && !running) {
    noteBreak(campaign, campaign.wait.pause, world.now);
    Object.assign(campaign.wait, { pause: null, touchedAt: world.now, reminders: 0 });
    callToChoose(
      change,
      campaign.wait,
      yetToAccept(table).filter((person) => person !== actor.key),
    );
    return;
  }
  if (campaign?.wait && !running) deny('not-paused');
  const paused = inMatch(change);
  if (!paused.match.clock.pause) deny('not-paused');
  if (peopleAt(paused.match).length === 0) deny('needs-person');
  unpause(paused);
}
