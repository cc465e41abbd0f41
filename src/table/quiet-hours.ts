import { DateTime } from 'luxon';
import type { Person, QuietHours, Span } from './person.js';
import { MINUTE } from './settings.js';

export const MAX_QUIET_HOURS = 16;
const STAYS_AWAKE = 15 * MINUTE;
const MINUTES_A_DAY = 24 * 60;

export const quietMinutes = ({ from, to }: QuietHours): number => (to - from + MINUTES_A_DAY) % MINUTES_A_DAY;

/** The quiet hours that hold `time`, or else the next ones. They follow the wall clock across daylight saving. */
export function nextQuiet({ zone, quiet }: Person, time: number): Span | null {
  if (!zone || !quiet) return null;
  const today = DateTime.fromMillis(time, { zone });
  const at = (days: number, minutes: number): number =>
    today
      .plus({ days })
      .set({ hour: Math.floor(minutes / 60), minute: minutes % 60, second: 0, millisecond: 0 })
      .toMillis();
  for (let day = -1; day <= 2; day += 1) {
    const to = at(quiet.to > quiet.from ? day : day + 1, quiet.to);
    if (to > time) return { from: Math.min(at(day, quiet.from), to), to };
  }
  return null;
}

/** The first moment from `time` on at which the person may be disturbed. */
export function wakesAt(person: Person, time: number): number {
  if (person.activeAt !== null && time - person.activeAt < STAYS_AWAKE) return time;
  const quiet = nextQuiet(person, time);
  return quiet && quiet.from <= time ? quiet.to : time;
}

export const isAsleep = (person: Person, time: number): boolean => wakesAt(person, time) > time;
