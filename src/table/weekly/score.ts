import type { Board } from '../../engine/index.js';

/** How a game of the week's deal ended. It tells nothing of the cards. */
export interface WeeklyScore {
  readonly isWin: boolean;
  readonly turns: number;
  readonly outbreaks: number;
  readonly cures: number;
}

/** A team's game. */
export interface Attempt {
  readonly gameId: string;
  readonly channelId: string;
  readonly players: number;
  /** Without those who have asked to be forgotten. */
  readonly entrants: readonly { readonly key: string; readonly name: string }[];
  /** Null until it has ended, and for good if its week ended first. */
  readonly score: WeeklyScore | null;
}

/** A server's week, as anyone may see it. */
export interface WeekStandings {
  readonly week: number;
  /** Only once the week is over. */
  readonly seed: string | null;
  readonly par: WeeklyScore | null;
  readonly attempts: readonly Attempt[];
}

export const weeklyScoreOf = ({ status, turn, outbreaks, cured }: Board): WeeklyScore => ({
  isWin: status === 'won',
  turns: turn,
  outbreaks,
  cures: cured.length,
});

/** The better first: wins by fewer turns and then fewer outbreaks, losses by more cures and then more turns. */
export function byScore(a: WeeklyScore, b: WeeklyScore): number {
  if (a.isWin !== b.isWin) return a.isWin ? -1 : 1;
  return a.isWin ? a.turns - b.turns || a.outbreaks - b.outbreaks : b.cures - a.cures || b.turns - a.turns;
}

export type Placed = Attempt & { readonly score: WeeklyScore; readonly place: number };

/** The finished attempts in their order. Equal scores share a place. */
export function placesOf({ attempts }: WeekStandings): Placed[] {
  return attempts
    .flatMap(({ score, ...attempt }) => (score && attempt.entrants.length > 0 ? { ...attempt, score } : []))
    .sort((a, b) => byScore(a.score, b.score))
    .map((attempt, _, all) => ({
      ...attempt,
      place: all.findIndex(({ score }) => byScore(score, attempt.score) === 0) + 1,
    }));
}
