import { isDeepStrictEqual } from 'node:util';
import { deal, type Game, type Move } from '../../engine/index.js';
import { readGame, replay } from '../../notation/index.js';
import type { Ending, MatchState } from '../play/match.js';
import type { FinishedTurn } from '../play/turn.js';
import { TUTORIAL } from '../play/tutorial.js';

export interface Replayed {
  readonly start: Game;
  readonly moves: readonly Move[];
  readonly last: Game;
}

/** The moves of a game's log, in notation. */
export const movesIn = (turns: readonly FinishedTurn[]): string[] =>
  turns.flatMap(({ entries }) => entries.flatMap(({ moves }) => moves));

/** Plays the moves, or those before a turn. Null if one is refused. */
export function playThrough(start: Game, written: readonly string[], untilTurn = Infinity): Replayed | null {
  const moves: Move[] = [];
  let last = start;
  for (const line of replay({ start, setUp: [], moves: written })) {
    if (last.turn >= untilTurn) break;
    if (line.refused) return null;
    moves.push(...line.moves);
    last = line.game;
  }
  return { start, moves, last };
}

/** A finished game, played again from its deal. Null if today's rules do not lead to the board that it ended on. */
export function replayOf(
  { setup, view }: MatchState,
  { seed }: Ending,
  turns: readonly FinishedTurn[],
): Replayed | null {
  const start = setup.occasion === 'tutorial' ? readGame(TUTORIAL).start : deal({ ...setup.rules, seed }).game;
  const replayed = playThrough(start, movesIn(turns));
  const isSame = (['status', 'turn', 'outbreaks', 'cubes', 'playerDiscard'] as const).every((key) =>
    isDeepStrictEqual(replayed?.last[key], view[key]),
  );
  return isSame ? replayed : null;
}
