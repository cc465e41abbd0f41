import type { MatchChange } from '../change.js';
import type { PersonKey } from '../person.js';
import { personOf } from '../person.js';
import { nextId } from '../play/match.js';
import { awaitedPeople, isSolo, peopleAt, yetToVote } from '../seats/holders.js';
import { DAY } from '../settings.js';
import type { Alarm } from './alarm.js';
import { alarm, firstAwake, MAX_REMINDERS } from './alarm.js';
import { after, paceOf, parksAt } from './deadlines.js';
import { repostOnWaking, sleepersAmong } from './notice.js';
import { isAsleep } from './quiet-hours.js';
import { callOn } from './waits.js';

// Pings for people whom the game is waiting for.

const WARNS_AHEAD = 7 * DAY;

function remind(change: MatchChange, why: 'reminder' | 'nudge', person: PersonKey): void {
  const { match, world } = change;
  match.pending.wait.reminders += 1;
  match.pending.wait.remindedAt = world.now;
  if (why === 'reminder') match.pending.rollCall = { id: nextId(match), people: [person] };
  callOn(match, why, [person]);
}

/** For someone who may think that their turn is over. No ping has told them otherwise. */
export function nudge(change: MatchChange, since: number, key: PersonKey): Alarm[] {
  const { match, world } = change;
  const { view } = match;
  const { wait } = match.pending;
  const hasWalkedOff = wait.kind === 'turn' ? view.actionsLeft === 0 : wait.post === null;
  if (!hasWalkedOff || wait.isNudged || wait.overdue || match.pending.call?.why === 'cover-wanted') return [];
  return alarm(after(change, world, since, paceOf(change).nudge), () => {
    wait.isNudged = true;
    if (!isAsleep(personOf(world, key), world.now)) remind(change, 'nudge', key);
  });
}

export function reminder(change: MatchChange, since: number, key: PersonKey): Alarm[] {
  const { match, world } = change;
  const { wait } = match.pending;
  if (wait.reminders >= MAX_REMINDERS || wait.overdue || match.pending.call?.why === 'cover-wanted') return [];
  const gap = paceOf(change)[wait.remindedAt === null ? 'firstReminder' : 'reminder'];
  const due = after(change, world, wait.remindedAt ?? since, gap, personOf(world, key));
  return alarm(firstAwake(world, [key], due), () => remind(change, 'reminder', key));
}

/** Each person who slept through their ping gets it on waking. */
export function owedPing(change: MatchChange): Alarm[] {
  const { match, world } = change;
  const { wait, call } = match.pending;
  const plea = call?.why === 'cover-wanted' || call?.why === 'overdue' ? call.why : null;
  const wanted = plea ? peopleAt(match) : awaitedPeople(match);
  const owed = wait.unpinged.filter((person) => wanted.includes(person));
  return alarm(firstAwake(world, owed, world.now), () => {
    wait.unpinged = sleepersAmong(world, owed);
    callOn(
      match,
      plea ?? 'asked',
      owed.filter((person) => !wait.unpinged.includes(person)),
    );
  });
}

export function noticePings({ match, world }: MatchChange): Alarm[] {
  const newId = (): number => nextId(match);
  return [
    ...(match.abandon ? repostOnWaking(world, match.abandon, yetToVote(match, match.abandon), newId) : []),
    ...match.seats.flatMap(({ offer }) => (offer ? repostOnWaking(world, offer, offer.unpinged, newId) : [])),
  ];
}

/** A pause pings nobody, so one player could otherwise let the game be parked, and put it away alone. */
export function parkingWarning({ match, world }: MatchChange): Alarm[] {
  const { wait, call } = match.pending;
  if (match.clock.pause?.why !== 'asked' || isSolo(match)) return [];
  const owed = call?.why === 'parking' ? wait.unpinged : peopleAt(match);
  return alarm(firstAwake(world, owed, parksAt(match, world) - WARNS_AHEAD), () => {
    wait.unpinged = sleepersAmong(world, owed);
    callOn(
      match,
      'parking',
      owed.filter((person) => !wait.unpinged.includes(person)),
    );
  });
}
