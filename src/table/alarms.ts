import { waitingFor } from '../engine/index.js';
import { pauseFor, setCover } from './absence.js';
import { type Change, type MatchChange, runningMatch } from './change.js';
import { abandonClosesAt, after, askClosesAt, deadlineOf, pollClosesAt, runOut } from './clocks.js';
import { denyConsent } from './consent.js';
import { countAbandonVote } from './ending.js';
import { BOT, type PersonKey, personOf } from './person.js';
import { isAsleep, wakesAt } from './quiet-hours.js';
import { seasonAlarms } from './season-alarms.js';
import { awaitedPeople, isSolo, openAsks, owingSeat, peopleAt, playerOf } from './seats.js';
import { DAY, PACES } from './settings.js';
import { nextId } from './table.js';
import { askRecount } from './votes.js';
import { callOn } from './waits.js';

export const LOBBY_LIFE = 7 * DAY;
const PARKS_AFTER = 30 * DAY;
const MAX_REMINDERS = 3;

/** Something that happens by itself. Ringing changes the table so that the same alarm is not set again. */
export interface Alarm {
  readonly at: number;
  ring(): void;
}

const alarm = (at: number | null, ring: () => void): Alarm[] => (at === null ? [] : [{ at, ring }]);

const firstAwake = ({ world }: MatchChange, people: readonly PersonKey[], time: number): number | null =>
  people.length > 0 ? Math.min(...people.map((key) => wakesAt(personOf(world, key), Math.max(time, world.now)))) : null;

function remind(change: MatchChange, why: 'reminder' | 'nudge', person: PersonKey): void {
  const { match, world } = change;
  match.wait.reminders += 1;
  match.wait.remindedAt = world.now;
  if (why === 'reminder') match.rollCall = { id: nextId(match), people: [person] };
  callOn(match, why, [person]);
}

function reminders(change: MatchChange, since: number, key: PersonKey): Alarm[] {
  const { match, world, settings } = change;
  const { wait, view } = match;
  if (wait.reminders >= MAX_REMINDERS || wait.overdue || match.call?.why === 'cover-wanted') return [];
  const pace = PACES[settings.pace];
  const person = personOf(world, key);
  const hasWalkedOff = waitingFor(view)?.for === 'action' ? view.actionsLeft === 0 : wait.post === null;
  const due = after(change, world, wait.remindedAt ?? since, pace.reminder, person);
  return [
    ...alarm(hasWalkedOff && !wait.isNudged ? after(change, world, since, pace.nudge) : null, () => {
      wait.isNudged = true;
      if (!isAsleep(person, world.now)) remind(change, 'nudge', key);
    }),
    ...alarm(firstAwake(change, [key], due), () => remind(change, 'reminder', key)),
  ];
}

function overdue(change: MatchChange, seat: number): Alarm[] {
  const { match, world, settings } = change;
  const { wait } = match;
  const deadline = deadlineOf(change, world);
  if (deadline === null || wait.overdue === 'told') return [];
  if (!wait.overdue) {
    return alarm(deadline, () => {
      wait.overdue = 'handled';
      if (settings.overdue === 'top-plan') askRecount(change);
      if (settings.overdue !== 'bot') return;
      setCover(match, seat, BOT);
      match.call = null;
      if (match.standing === 'ranked') match.standing = 'assisted';
    });
  }
  // A plan may be about to play, and then there is nothing to tell.
  if (match.recount !== null) return [];
  const teammates = peopleAt(match).filter((person) => person !== playerOf(match, seat));
  return alarm(firstAwake(change, teammates, deadline), () => {
    wait.overdue = 'told';
    callOn(match, 'overdue', teammates);
  });
}

function waitAlarms(change: MatchChange): Alarm[] {
  const { match, world } = change;
  const { wait } = match;
  if (wait.since === null) return [];
  const seat = owingSeat(match);
  if (isSolo(match)) return seat === null ? [] : overdue(change, seat);
  if (wait.kind === 'window') {
    return openAsks(match).flatMap((ask) =>
      alarm(askClosesAt(change, world, ask), () => {
        ask.state = 'passed';
      }),
    );
  }
  const people = awaitedPeople(match);
  const ping = alarm(wait.owesPing ? firstAwake(change, people, world.now) : null, () => {
    wait.owesPing = false;
    callOn(match, 'asked', people);
  });
  if (seat === null) return [...ping, ...alarm(deadlineOf(change, world), () => denyConsent(change))];
  const { since } = wait;
  return [...overdue(change, seat), ...ping, ...people.flatMap((person) => reminders(change, since, person))];
}

function matchAlarms(change: MatchChange): Alarm[] {
  const { match, world } = change;
  const parksAt = match.pause?.why === 'parked' ? null : runOut(match.touchedAt, PARKS_AFTER, world.outages);
  const parking = alarm(parksAt, () => pauseFor(change, 'parked'));
  if (match.pause) return parking;
  const isPollDue = match.recount === null && match.wait.kind === 'turn';
  return [
    ...parking,
    ...alarm(abandonClosesAt(change, world), () => countAbandonVote(change, true)),
    ...alarm(isPollDue ? pollClosesAt(change, world) : null, () => askRecount(change)),
    ...waitAlarms(change),
  ];
}

/** The next thing that will happen if nobody does anything. */
export function nextAlarm(change: Change): Alarm | null {
  const { table, world } = change;
  const running = runningMatch(change);
  const lobbyCloses = table.round?.phase === 'lobby' ? runOut(table.round.openedAt, LOBBY_LIFE, world.outages) : null;
  const alarms = running
    ? matchAlarms(running)
    : alarm(lobbyCloses, () => {
        table.round = null;
      });
  return [...alarms, ...seasonAlarms(change)].reduce<Alarm | null>(
    (first, next) => (first && first.at <= next.at ? first : next),
    null,
  );
}
