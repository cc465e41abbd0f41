import { campaignPlayers, campaignTerms } from '../campaign/campaign.js';
import { campaignAlarms } from '../campaign/timeouts.js';
import { type Change, runningMatch } from '../change.js';
import { abandonTerms } from '../play/abandon.js';
import { closeLobby } from '../seats/lobby.js';
import { LOBBY_LIFE, PARKS_AFTER } from '../settings.js';
import { weekEnd } from '../weekly/week.js';
import { type Alarm, alarm } from './alarm.js';
import { announce } from './countdown.js';
import { runOut } from './deadlines.js';
import { matchAlarms } from './timeouts.js';

/** A campaign's lobby counts its days from the last choice, and waits for choices that are about to stand. */
function lobbyClosesAt({ table: { current, campaign }, world }: Change): number | null {
  if (current?.phase !== 'lobby') return null;
  if (current.week !== undefined) return weekEnd(current.week);
  const wait = current.isCampaign ? campaign?.wait : null;
  if (wait?.pause) return runOut(wait.pause.since, PARKS_AFTER, world.outages);
  if (wait && campaign?.choices.countdown) return null;
  return runOut(wait?.touchedAt ?? current.openedAt, LOBBY_LIFE, world.outages);
}

/** The next thing that will happen if nobody does anything. */
export function nextAlarm(change: Change): Alarm | null {
  const running = runningMatch(change);
  const alarms = running ? matchAlarms(running) : alarm(lobbyClosesAt(change), () => closeLobby(change));
  return [...alarms, ...campaignAlarms(change)].reduce<Alarm | null>(
    (first, next) => (first && first.at <= next.at ? first : next),
    null,
  );
}

/** Holds the shared deadlines at what their messages say. */
export function announceDeadlines(change: Change): void {
  const { table, world } = change;
  const { campaign } = table;
  const running = runningMatch(change);
  if (running?.match.abandon) announce(running.match.abandon, abandonTerms(running, world));
  if (campaign?.abandon) announce(campaign.abandon, campaignTerms(table, world, campaign.team));
  if (campaign?.choices.countdown)
    announce(campaign.choices.countdown, campaignTerms(table, world, campaignPlayers(table)));
}
