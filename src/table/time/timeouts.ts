import type { MatchChange } from '../change.js';
import { BOT } from '../person.js';
import { standInAlarms } from '../planning/stand-ins.js';
import { abandonClosesAt, countAbandonVote } from '../play/abandon.js';
import { dropConsent } from '../play/consent.js';
import { askRecount } from '../proposals/votes.js';
import { setCover } from '../seats/covers.js';
import { awaitedPeople, isSolo, openAsks, owingSeat, peopleAt, playerOf } from '../seats/holders.js';
import { type Alarm, alarm, firstAwake } from './alarm.js';
import { askClosesAt, deadlineOf, parksAt, pollClosesAt } from './deadlines.js';
import { pauseFor } from './pauses.js';
import { noticePings, nudge, owedPing, parkingWarning, reminder } from './reminders.js';
import { callOnTeam } from './waits.js';

function overdue(change: MatchChange, seat: number): Alarm[] {
  const { match, world, settings } = change;
  const { wait } = match.pending;
  const deadline = deadlineOf(change, world);
  if (deadline === null || wait.overdue === 'told') return [];
  if (!wait.overdue) {
    return alarm(deadline, () => {
      wait.overdue = 'handled';
      // It stays open to cover, even if a teammate's event breaks in and the clock starts again.
      if (!match.thisTurn.covers.some((cover) => cover.seat === seat)) setCover(match, seat, null);
      if (settings.overdue === 'top-plan') askRecount(change);
      if (settings.overdue !== 'bot') return;
      setCover(match, seat, BOT);
      match.pending.call = null;
      if (match.standing === 'ranked') match.standing = 'assisted';
    });
  }
  // A plan may be about to play, and then there is nothing to tell.
  if (match.planning.recount !== null) return [];
  const teammates = peopleAt(match).filter((person) => person !== playerOf(match, seat));
  return alarm(firstAwake(world, teammates, deadline), () => {
    wait.overdue = 'told';
    callOnTeam(change, 'overdue', teammates);
  });
}

function waitAlarms(change: MatchChange): Alarm[] {
  const { match, world } = change;
  const { wait } = match.pending;
  if (wait.since === null) return [];
  const seat = owingSeat(match);
  if (isSolo(match)) return seat === null ? [] : overdue(change, seat);
  const { since } = wait;
  const people = awaitedPeople(match);
  const ping = owedPing(change);
  if (wait.kind === 'consent')
    return [...ping, ...alarm(deadlineOf(change, world), () => dropConsent(change, 'unanswered'))];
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

export function matchAlarms(change: MatchChange): Alarm[] {
  const { match, world } = change;
  if (match.clock.pause?.why === 'parked') return [];
  const parking = alarm(parksAt(match, world), () => pauseFor(change, 'parked'));
  if (match.clock.pause) return [...parkingWarning(change), ...parking];
  const isPollDue = !match.planning.isPollOver && match.pending.wait.kind === 'turn';
  return [
    ...parking,
    ...alarm(abandonClosesAt(change, world), () => countAbandonVote(change, true)),
    ...noticePings(change),
    ...standInAlarms(change),
    ...alarm(isPollDue ? pollClosesAt(change, world) : null, () => {
      match.planning.isPollOver = true;
      askRecount(change);
    }),
    ...waitAlarms(change),
  ];
}
