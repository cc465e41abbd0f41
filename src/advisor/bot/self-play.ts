import { apply, type Game, isWindow, type Move, type Seat, waitingFor } from '../../engine/index.js';

/** Chooses a seat's moves. Only a window may be answered with none. */
export type Chooser = (game: Game, seat: Seat) => readonly Move[];

export interface Played {
  readonly game: Game;
  readonly moves: readonly Move[];
}

/** Plays a game on, with one chooser in every seat, until it ends or the given turn starts. */
export function playOn(start: Game, choose: Chooser, untilTurn = Infinity): Played {
  const moves: Move[] = [];
  let game = start;
  for (let waiting = waitingFor(game); waiting && game.turn < untilTurn; waiting = waitingFor(game)) {
    const chosen = choose(game, waiting.seat);
    for (const move of chosen.length === 0 && isWindow(waiting.for) ? [{ verb: 'continue' } as const] : chosen) {
      const result = apply(game, move);
      if (!result.ok) throw new Error(`The bot chose ${JSON.stringify(move)}: ${JSON.stringify(result.refusal)}`);
      game = result.game;
      moves.push(move);
    }
    if (chosen.length === 0 && !isWindow(waiting.for)) throw new Error(`The bot has no answer to "${waiting.for}".`);
  }
  return { game, moves };
}
