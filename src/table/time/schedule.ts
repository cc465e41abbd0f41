import { campaignAlarms } from '../campaign/timeouts.js';
import { type Change, runningMatch } from '../change.js';
import { LOBBY_LIFE, PARKS_AFTER } from '../settings.js';
import { type Alarm, alarm } from './alarm.js';
import { runOut } from './deadlines.js';
import { matchAlarms } from './timeouts.js';

/** A campaign's lobby counts its days from the last choice, and waits for choices that are about to stand. */
function lobbyClosesAt({ table: { current, campaign }, world }: Change): number | null {
  if (current?.phase !== 'lobby') return null;
  const wait = current.isCampaign ? campaign?.wait : null;
  if (wait?.pause) return runOut(wait.pause.since, PARKS_AFTER, world.outages);
  if (wait && campaign?.choices.since !== null) return null;
  return runOut(wait?.touchedAt ?? current.openedAt, LOBBY_LIFE, world.outages);
}

/** The next thing that will happen if nobody does anything. */
export function nextAlarm(change: Change): Alarm | null {
  const running = runningMatch(change);
  const alarms = running
    ? matchAlarms(running)
    : alarm(lobbyClosesAt(change), () => {
        change.table.current = null;
      });
  return [...alarms, ...campaignAlarms(change)].reduce<Alarm | null>(
    (first, next) => (first && first.at <= next.at ? first : next),
    null,
  );
}
