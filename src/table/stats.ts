import type { Role } from '../engine/index.js';
import type { Result } from './change.js';

/** A line of a server's leaderboard. */
export interface Standing {
  readonly name: string | null;
  readonly points: number;
  readonly wins: number;
}

export interface Score {
  readonly games: number;
  readonly wins: number;
  readonly points: number;
}

export type Rate = Pick<Score, 'games' | 'wins'>;

/** All of a server's ranked games. */
export interface ServerStats {
  readonly month: readonly Standing[];
  readonly allTime: readonly Standing[];
  readonly byLevel: ReadonlyMap<Result['level'], Rate>;
  readonly byRole: ReadonlyMap<Role, Rate>;
}

export interface Stats {
  readonly ranked: Score;
  /** Games with a bot or a hint, which count toward nothing else here. */
  readonly assisted: Score;
  readonly byLevel: ReadonlyMap<Result['level'], Score>;
  readonly byRole: ReadonlyMap<Role, Score>;
  readonly streak: number;
  readonly bestStreak: number;
}

const scoreOf = (results: readonly Result[]): Score => ({
  games: results.length,
  wins: results.filter(({ isWin }) => isWin).length,
  points: results.reduce((sum, { points }) => sum + points, 0),
});

function scoresBy<K>(results: readonly Result[], keysOf: (result: Result) => readonly K[]): Map<K, Score> {
  const keys = [...new Set(results.flatMap(keysOf))];
  return new Map(keys.map((key) => [key, scoreOf(results.filter((result) => keysOf(result).includes(key)))]));
}

/** `results` are one person's, oldest first. */
export function statsOf(results: readonly Result[]): Stats {
  const ranked = results.filter(({ isAssisted }) => !isAssisted);
  let streak = 0;
  let bestStreak = 0;
  for (const { isWin } of ranked) {
    streak = isWin ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    ranked: scoreOf(ranked),
    assisted: scoreOf(results.filter(({ isAssisted }) => isAssisted)),
    byLevel: scoresBy(ranked, ({ level }) => [level]),
    byRole: scoresBy(ranked, ({ roles }) => roles),
    streak,
    bestStreak,
  };
}
