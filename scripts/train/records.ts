import { apply, type Deal, deal, type Game, type Move } from '../../src/engine/index.js';

/** What would have followed another choice, on the same cards, until the next turn's actions were over. */
export interface Branch {
  /** How many of the game's moves come before it. */
  readonly at: number;
  readonly moves: readonly Move[];
}

/** One line of a file of games. It holds moves and no features, so the games outlast a change of those. */
export interface GameRecord {
  readonly terms: Deal;
  /** The moves before this were careless on purpose, and teach nothing. */
  readonly from: number;
  readonly moves: readonly Move[];
  readonly branches: readonly Branch[];
}

export function after(game: Game, move: Move): Game {
  const result = apply(game, move);
  if (!result.ok) throw new Error(`${JSON.stringify(move)} is refused: ${JSON.stringify(result.refusal)}`);
  return result.game;
}

/** The game before each move, and after the last. */
export function statesAlong(start: Game, moves: readonly Move[]): Game[] {
  const states = [start];
  for (const move of moves) states.push(after(states.at(-1) as Game, move));
  return states;
}

export const startOf = ({ terms }: GameRecord): Game => deal(terms).game;
