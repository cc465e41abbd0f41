import { apply, type Fact, type Game, isWindow, type Move, type Refusal, waitingFor } from '../engine/index.js';
import type { GameRecord } from './game-file.js';
import { type Misspelling, parseMove } from './moves.js';

/** One line of a file's moves, and what came of it. */
export interface ReplayedMove {
  readonly text: string;
  /** None if it was refused, and any number for `finish`. */
  readonly moves: readonly Move[];
  /** The game after it. */
  readonly game: Game;
  readonly facts: readonly Fact[];
  readonly refused: Refusal | Misspelling | null;
}

function passWindows(start: Game): Omit<ReplayedMove, 'text'> {
  const facts: Fact[] = [];
  const moves: Move[] = [];
  let game = start;
  while (isWindow(waitingFor(game)?.for ?? 'action')) {
    const result = apply(game, { verb: 'continue' });
    if (!result.ok) break;
    moves.push({ verb: 'continue' });
    facts.push(...result.facts);
    game = result.game;
  }
  return { game, moves, facts, refused: null };
}

function playLine(game: Game, text: string): Omit<ReplayedMove, 'text'> {
  if (text.trim().toLowerCase() === 'finish') return passWindows(game);
  const parsed = parseMove(text);
  if ('misspelling' in parsed) return { game, moves: [], facts: [], refused: parsed.misspelling };
  const result = apply(game, parsed.move);
  return result.ok
    ? { game: result.game, moves: [parsed.move], facts: result.facts, refused: null }
    : { game, moves: [], facts: [], refused: result.refusal };
}

/** Plays a record line by line. A refused line changes nothing, and the replay goes on. */
export function* replay({ start, moves }: GameRecord): Generator<ReplayedMove> {
  let game = start;
  for (const text of moves) {
    const line = { text, ...playLine(game, text) };
    game = line.game;
    yield line;
  }
}
