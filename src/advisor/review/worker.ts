import type { Game, Move } from '../../engine/index.js';
import { lowerThreadPriority } from '../../threads/index.js';
import { type Review, review } from './review.js';

export interface ReviewJob {
  readonly start: Game;
  readonly moves: readonly Move[];
  /** The time from which corners are cut. */
  readonly hurryAt: number;
}

export interface Reviewed {
  readonly review: Review;
  readonly wasHurried: boolean;
}

// Live turns come first.
lowerThreadPriority();

export function reviewInTime({ start, moves, hurryAt }: ReviewJob): Reviewed {
  let wasHurried = false;
  const isLate = (): boolean => {
    wasHurried ||= Date.now() >= hurryAt;
    return wasHurried;
  };
  const reviewed = review(start, moves, isLate);
  return { review: reviewed, wasHurried };
}
