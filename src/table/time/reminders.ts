import type { MatchChange } from '../change.js';
import type { PersonKey } from '../person.js';
import { personOf } from '../person.js';
import { nextId } from '../play/match.js';
import { awaitedPeople, peopleAt, yetToVote } from '../seats/holders.js';
import { PACES } from '../settings.js';
import type { Alarm } from './alarm.js';
import { alarm, firstAwake, MAX_REMINDERS, repostVote } from './alarm.js';
import { after } from './deadlines.js';
import { isAsleep } from './quiet-hours.js';
import { callOn } from './waits.js';

// Pings for people whom the game is waiting for.

function remind(change: MatchChange, why: 'reminder' | 'nudge', person: PersonKey): void {
  const { match, world } = change;
  match.pending.wait.reminders += 1;
  match.pending.wait.remindedAt = world.now;
  if (why === 'reminder') match.pending.rollCall = { id: nextId(match), people: [person] };
  callOn(match, why, [person]);
}

/** For someone who may think that their turn is over. No ping has told them otherwise. */
export function nudge(change: MatchChange, since: number, key: PersonKey): Alarm[] {
  const { match, world, settings } = change;
  const { view } = match;
  const { wait } = match.pending;
  const hasWalkedOff = wait.kind === 'turn' ? view.actionsLeft === 0 : wait.post === null;
  if (!hasWalkedOff || wait.isNudged || wait.overdue || match.pending.call?.why === 'cover-wanted') return [];
  return alarm(after(change, world, since, PACES[settings.pace].nudge), () => {
    wait.isNudged = true;
    if (!isAsleep(personOf(world, key), world.now)) remind(change, 'nudge', key);
  });
}

export function reminder(change: MatchChange, since: number, key: PersonKey): Alarm[] {
  const { match, world, settings } = change;
  const { wait } = match.pending;
  if (wait.reminders >= MAX_REMINDERS || wait.overdue || match.pending.call?.why === 'cover-wanted') return [];
  const due = after(change, world, wait.remindedAt ?? since, PACES[settings.pace].reminder, personOf(world, key));
  return alarm(firstAwake(world, [key], due), () => remind(change, 'reminder', key));
}

/** Each person who slept through their ping gets it on waking. Of those who could cover, the first to wake will do. */
export function owedPing(change: MatchChange): Alarm[] {
  const { match, world } = change;
  const { wait } = match.pending;
  const isForCover = match.pending.call?.why === 'cover-wanted';
  const wanted = isForCover ? peopleAt(match) : awaitedPeople(match);
  const owed = wait.unpinged.filter((person) => wanted.includes(person));
  return alarm(firstAwake(world, owed, world.now), () => {
    const sleeping = owed.filter((person) => isAsleep(personOf(world, person), world.now));
    wait.unpinged = isForCover ? [] : sleeping;
    const awake = owed.filter((person) => !sleeping.includes(person));
    callOn(match, isForCover ? 'cover-wanted' : 'asked', isForCover ? owed : awake);
  });
}

export function abandonPing({ match, world }: MatchChange): Alarm[] {
  const vote = match.abandon;
  if (!vote) return [];
  return repostVote(world, vote, yetToVote(match, vote), () => {
    match.abandon = { ...vote, id: nextId(match), repostedAt: world.now };
  });
}
