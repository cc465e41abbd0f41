import { Info, type Zone } from 'luxon';
import type { Person, QuietHours, Span } from '../person.js';
import { DAY, MINUTE } from '../settings.js';

export const MAX_QUIET_HOURS = 16;
const STAYS_AWAKE = 15 * MINUTE;
const MINUTES_A_DAY = 24 * 60;

export const quietMinutes = ({ from, to }: QuietHours): number => (to - from + MINUTES_A_DAY) % MINUTES_A_DAY;

/** The moments at which the wall clock reaches a time of day: two where it is put back, and the jump where it skips it. */
function momentsOf(zone: Zone, day: number, minutes: number): number[] {
  const wall = day * DAY + minutes * MINUTE;
  const [before, later] = [zone.offset(wall - DAY), zone.offset(wall + DAY)];
  if (before === later) return [wall - before * MINUTE];
  const moments = [before, later].flatMap((offset) =>
    zone.offset(wall - offset * MINUTE) === offset ? [wall - offset * MINUTE] : [],
  );
  // A clock that is put back to this very time does not pass it again.
  const [first, second] = moments;
  if (first !== undefined) return second !== undefined && zone.offset(second - MINUTE) === later ? moments : [first];
  let jump = wall - later * MINUTE;
  while (zone.offset(jump) === before) jump += MINUTE;
  return [jump];
}

/** The quiet hours that hold `time`, or else the next ones. They follow the wall clock across daylight saving. */
export function nextQuiet({ zone: name, quiet }: Person, time: number): Span | null {
  if (!name || !quiet) return null;
  const zone = Info.normalizeZone(name);
  if (!zone.isValid) return null;
  const today = Math.floor((time + zone.offset(time) * MINUTE) / DAY);
  for (let day = today - 1; ; day += 1) {
    const to = Math.max(...momentsOf(zone, quiet.to > quiet.from ? day : day + 1, quiet.to));
    if (to > time) return { from: Math.min(...momentsOf(zone, day, quiet.from)), to };
  }
}

/** The first moment from `time` on at which the person may be disturbed. */
export function wakesAt(person: Person, time: number): number {
  if (person.activeAt !== null && Math.abs(time - person.activeAt) < STAYS_AWAKE) return time;
  const quiet = nextQuiet(person, time);
  return quiet && quiet.from <= time ? quiet.to : time;
}

export const isAsleep = (person: Person, time: number): boolean => wakesAt(person, time) > time;

/** The first moment from `time` on at which the person counts as asleep. Null if they have no quiet hours. */
export function asleepFrom(person: Person, time: number): number | null {
  const from = Math.max(time, (person.activeAt ?? -Infinity) + STAYS_AWAKE);
  const quiet = nextQuiet(person, from);
  return quiet && Math.max(from, quiet.from);
}
