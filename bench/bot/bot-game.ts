import { advise, playOn } from '../../src/advisor/bot/index.js';
import { turnsOf } from '../../src/advisor/review/decisions.js';
import { standingAfter } from '../../src/advisor/review/standing.js';
import { type Game, type Move, publicView, seatsOf } from '../../src/engine/index.js';

export interface BotGame {
  /** As it ended. */
  readonly game: Game;
  readonly moves: readonly Move[];
  /** What a review states as each turn starts. */
  readonly chances: readonly number[];
  /** CPU time. */
  readonly thinkingMs: number;
  readonly slowestMs: number;
}

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Plays a game on with the bot in every seat, as a table would ask it. */
export function botGame(start: Game, budget: number): BotGame {
  const times: number[] = [];
  const { game, moves } = playOn(start, (state, seat) => {
    const before = cpuMs();
    const advice = advise({ view: publicView(state), seat, willing: seatsOf(state), budget });
    times.push(cpuMs() - before);
    return advice.moves;
  });
  // A review states the chance after the bot's own line, which here is the one that was played.
  const chances = turnsOf(start, moves).turns.flatMap(({ decisions: [first] }) =>
    first ? [standingAfter(first.game, first.played).chance] : [],
  );
  return { game, moves, chances, thinkingMs: times.reduce((a, b) => a + b), slowestMs: Math.max(...times) };
}
