import { type Campaign, isRetried } from './campaign.js';
import type { Branch, Condition, Month } from './content.js';
import type { Wording } from './wording.js';

export const demandsOf = ({ chose, won, lost }: Condition): number => chose.length + (won ? 1 : 0) + (lost ? 1 : 0);

export const isAlways = (condition: Condition): boolean => demandsOf(condition) === 0;

/** A month's result is that of its last attempt. A decision that was never put has neither side. */
export function holds({ chronicle }: Campaign, { chose, won, lost }: Condition): boolean {
  const ended = (month: number | undefined, result: 'won' | 'lost'): boolean =>
    !month || chronicle.some((chapter) => chapter.month === month && chapter.result === result && !isRetried(chapter));
  return ended(won, 'won') && ended(lost, 'lost') && chose.every((id) => chronicle.some(({ side }) => side === id));
}

/** A month as one campaign meets it. */
export interface MonthPlayed extends Omit<Month, 'branches'> {
  /** They follow the briefing. */
  readonly notes: readonly Wording[];
}

const replaced = (month: Month, branch: Branch): Month => ({
  ...month,
  title: branch.title ?? month.title,
  briefing: branch.briefing ?? month.briefing,
  objectives: branch.objectives ?? month.objectives,
  objectivesNeeded: branch.objectivesNeeded ?? month.objectivesNeeded,
  opening: branch.opening ?? month.opening,
  won: branch.won ?? month.won,
  lost: branch.lost ?? month.lost,
});

export function asPlayed(written: Month, campaign: Campaign): MonthPlayed {
  const taken = written.branches.filter(({ when }) => holds(campaign, when));
  const { branches: _all, ...month } = taken.reduce(replaced, written);
  return {
    ...month,
    notes: taken.flatMap(({ note }) => note ?? []),
    opening: [...month.opening, ...taken.flatMap(({ changes }) => changes)],
    twists: month.twists.filter(({ when }) => holds(campaign, when)),
  };
}
