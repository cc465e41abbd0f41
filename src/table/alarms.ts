import { type Alarm, alarm } from './alarm.js';
import { type Change, runningMatch } from './change.js';
import { runOut } from './clocks.js';
import { matchAlarms } from './match-alarms.js';
import { seasonAlarms } from './season-alarms.js';
import { LOBBY_LIFE, PARKS_AFTER } from './settings.js';

/** A campaign's lobby counts its days from the last choice, and waits for choices that are about to stand. */
function lobbyClosesAt({ table: { round, season }, world }: Change): number | null {
  if (round?.phase !== 'lobby') return null;
  const recess = round.isCampaign ? season?.recess : null;
  if (recess?.pause) return runOut(recess.pause.since, PARKS_AFTER, world.outages);
  if (recess && season?.council.since !== null) return null;
  return runOut(recess?.touchedAt ?? round.openedAt, LOBBY_LIFE, world.outages);
}

/** The next thing that will happen if nobody does anything. */
export function nextAlarm(change: Change): Alarm | null {
  const running = runningMatch(change);
  const alarms = running
    ? matchAlarms(running)
    : alarm(lobbyClosesAt(change), () => {
        change.table.round = null;
      });
  return [...alarms, ...seasonAlarms(change)].reduce<Alarm | null>(
    (first, next) => (first && first.at <= next.at ? first : next),
    null,
  );
}
