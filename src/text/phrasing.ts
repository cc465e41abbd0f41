import type { Cause, Fact } from '../engine/index.js';

// What the languages' sentences have in common.

export const list = (items: readonly string[]): string => items.join(', ');

/** Joins with the language's "and" or "or". */
export function joining(locale: string, type: Intl.ListFormatType): (items: readonly string[]) => string {
  const format = new Intl.ListFormat(locale, { type });
  return (items) => format.format(items);
}

/** For `filter`: the first and the last. */
export const isEnd = (_: unknown, index: number, all: readonly unknown[]): boolean =>
  index === 0 || index === all.length - 1;

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Never rounds a chance to impossible or to certain. */
export function percentOf(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return '<1';
  return whole === 100 && chance < 1 ? '>99' : String(whole);
}

const FROM_A_CARD: readonly Cause[] = ['card', 'foothold', 'set-up'];

/** Such infections are told as a list of cities, and any other as a sentence. */
export const isListedInfection = (fact: Fact): boolean => fact.kind === 'infected' && FROM_A_CARD.includes(fact.cause);
