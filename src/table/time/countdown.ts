import type { Person, Span } from '../person.js';
import { runOut } from './deadlines.js';

/** A deadline that several people share. Once announced it can only move later, whoever leaves or changes the pace. */
export interface Countdown {
  since: number;
  /** The longest that it has been announced to run, pauses and outages apart. */
  lasts: number;
}

/** What a countdown runs by. */
export interface Terms {
  /** The time that each of the people gets, outside their quiet hours. */
  readonly duration: number;
  readonly people: readonly Person[];
  readonly gaps: readonly Span[];
}

export const endOf = ({ since, lasts }: Countdown, { duration, people, gaps }: Terms): number =>
  Math.max(
    runOut(since, Math.max(lasts, duration), gaps),
    ...people.map((person) => runOut(since, duration, gaps, person)),
  );

/** Makes the deadline as it now stands the earliest that it can be. */
export function announce(countdown: Countdown, terms: Terms): void {
  const end = endOf(countdown, terms);
  let time = countdown.since;
  let lasts = 0;
  for (const { from, to } of terms.gaps.filter((gap) => gap.from < end).toSorted((a, b) => a.from - b.from)) {
    lasts += Math.max(0, from - time);
    time = Math.max(time, to);
  }
  countdown.lasts = lasts + Math.max(0, end - time);
}
