import { advise, playOn } from '../advisor/bot/index.js';
import { type Deal, deal, type Loss, publicView, seatsOf } from '../engine/index.js';
import { formatMove, writeGame } from '../notation/index.js';

export interface Job {
  readonly terms: Deal;
  readonly budget: number;
}

export interface Result {
  readonly loss: Loss | null;
  readonly turns: number;
  readonly thinkingMs: number;
  readonly slowestMs: number;
  readonly file: Record<string, unknown>;
}

/** Plays one game with the bot in every seat, each seeing the public view only. */
export function play({ terms, budget }: Job): Result {
  let thinkingMs = 0;
  let slowestMs = 0;
  const { game, moves } = playOn(deal(terms).game, (state, seat) => {
    const start = performance.now();
    const willing = seatsOf(state).filter((other) => other !== seat);
    const advice = advise({ view: publicView(state), seat, willing, budget });
    const took = performance.now() - start;
    thinkingMs += took;
    slowestMs = Math.max(slowestMs, took);
    return advice.moves;
  });
  return {
    loss: game.loss,
    turns: game.turn,
    thinkingMs,
    slowestMs,
    file: writeGame(terms, { seed: terms.seed }, moves.map(formatMove)),
  };
}
