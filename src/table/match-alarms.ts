import { countAbandonVote } from './abandoning.js';
import { type Alarm, alarm, firstAwake, MAX_REMINDERS, repostVote } from './alarm.js';
import type { MatchChange } from './change.js';
import { abandonClosesAt, after, askClosesAt, deadlineOf, pollClosesAt, runOut } from './clocks.js';
import { denyConsent } from './consent.js';
import { setCover } from './covers.js';
import { pauseFor } from './pauses.js';
import { BOT, type PersonKey, personOf } from './person.js';
import { isAsleep } from './quiet-hours.js';
import { awaitedPeople, isSolo, openAsks, owingSeat, peopleAt, playerOf, yetToVote } from './seats.js';
import { PACES, PARKS_AFTER } from './settings.js';
import { nextId } from './table.js';
import { askRecount } from './votes.js';
import { callOn } from './waits.js';

function remind(change: MatchChange, why: 'reminder' | 'nudge', person: PersonKey): void {
  const { match, world } = change;
  match.wait.reminders += 1;
  match.wait.remindedAt = world.now;
  if (why === 'reminder') match.rollCall = { id: nextId(match), people: [person] };
  callOn(match, why, [person]);
}

/** For someone who may think that their turn is over. No ping has told them otherwise. */
function nudge(change: MatchChange, since: number, key: PersonKey): Alarm[] {
  const { match, world, settings } = change;
  const { wait, view } = match;
  const hasWalkedOff = wait.kind === 'turn' ? view.actionsLeft === 0 : wait.post === null;
  if (!hasWalkedOff || wait.isNudged || wait.overdue || match.call?.why === 'cover-wanted') return [];
  return alarm(after(change, world, since, PACES[settings.pace].nudge), () => {
    wait.isNudged = true;
    if (!isAsleep(personOf(world, key), world.now)) remind(change, 'nudge', key);
  });
}

function reminder(change: MatchChange, since: number, key: PersonKey): Alarm[] {
  const { match, world, settings } = change;
  const { wait } = match;
  if (wait.reminders >= MAX_REMINDERS || wait.overdue || match.call?.why === 'cover-wanted') return [];
  const due = after(change, world, wait.remindedAt ?? since, PACES[settings.pace].reminder, personOf(world, key));
  return alarm(firstAwake(world, [key], due), () => remind(change, 'reminder', key));
}

/** Each person who slept through their ping gets it on waking. Of those who could cover, the first to wake will do. */
function owedPing(change: MatchChange): Alarm[] {
  const { match, world } = change;
  const { wait } = match;
  const isForCover = match.call?.why === 'cover-wanted';
  const wanted = isForCover ? peopleAt(match) : awaitedPeople(match);
  const owed = wait.unpinged.filter((person) => wanted.includes(person));
  return alarm(firstAwake(world, owed, world.now), () => {
    const sleeping = owed.filter((person) => isAsleep(personOf(world, person), world.now));
    wait.unpinged = isForCover ? [] : sleeping;
    const awake = owed.filter((person) => !sleeping.includes(person));
    callOn(match, isForCover ? 'cover-wanted' : 'asked', isForCover ? owed : awake);
  });
}

function overdue(change: MatchChange, seat: number): Alarm[] {
  const { match, world, settings } = change;
  const { wait } = match;
  const deadline = deadlineOf(change, world);
  if (deadline === null || wait.overdue === 'told') return [];
  if (!wait.overdue) {
    return alarm(deadline, () => {
      wait.overdue = 'handled';
      // It stays open to cover, even if a teammate's event breaks in and the clock starts again.
      if (!match.covers.some((cover) => cover.seat === seat)) setCover(match, seat, null);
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
  return alarm(firstAwake(world, teammates, deadline), () => {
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
  const { since } = wait;
  const people = awaitedPeople(match);
  const ping = owedPing(change);
  if (wait.kind === 'consent') return [...ping, ...alarm(deadlineOf(change, world), () => denyConsent(change))];
  const nudges = people.flatMap((person) => nudge(change, since, person));
  if (seat !== null)
    return [...overdue(change, seat), ...ping, ...nudges, ...people.flatMap((key) => reminder(change, since, key))];
  const closings = openAsks(match).flatMap((ask) =>
    alarm(askClosesAt(change, world, ask), () => {
      ask.state = 'passed';
    }),
  );
  return [...closings, ...ping, ...nudges];
}

function abandonPing({ match, world }: MatchChange): Alarm[] {
  const vote = match.abandon;
  if (!vote) return [];
  return repostVote(world, vote, yetToVote(match, vote), () => {
    match.abandon = { ...vote, id: nextId(match), repostedAt: world.now };
  });
}

export function matchAlarms(change: MatchChange): Alarm[] {
  const { match, world } = change;
  const parksAt = match.pause?.why === 'parked' ? null : runOut(match.touchedAt, PARKS_AFTER, world.outages);
  const parking = alarm(parksAt, () => pauseFor(change, 'parked'));
  if (match.pause) return parking;
  const isPollDue = match.recount === null && match.wait.kind === 'turn';
  return [
    ...parking,
    ...alarm(abandonClosesAt(change, world), () => countAbandonVote(change, true)),
    ...abandonPing(change),
    ...alarm(isPollDue ? pollClosesAt(change, world) : null, () => askRecount(change)),
    ...waitAlarms(change),
  ];
}
