import { apply, type Fact, type Game, isWindow, type Move, reveals, waitingFor } from '../../engine/index.js';

/** Moves that the team made on one state of knowledge. */
export interface Decision {
  /** The game as it stood. */
  readonly game: Game;
  /** The turn's moves before it. */
  readonly earlier: readonly Move[];
  /** Only the last of them may have brought a card to light, so they are legal however the decks lay. */
  readonly played: readonly Move[];
}

export interface PlayedTurn {
  readonly start: Game;
  readonly moves: readonly Move[];
  readonly facts: readonly Fact[];
  readonly decisions: readonly Decision[];
}

interface OpenTurn extends PlayedTurn {
  readonly moves: Move[];
  readonly facts: Fact[];
  readonly decisions: Decision[];
}

/** Whether the move only hands the game on to the decks. */
export const isPass = ({ verb }: Move): boolean => verb === 'end' || verb === 'continue';

/** A table is not asked between two infection cards unless it wants to be, so it is not judged there. */
function isJudged(game: Game): boolean {
  const wait = waitingFor(game)?.for;
  const [step] = game.agenda;
  if (wait === 'infection') return step?.kind === 'infection' && step.left === null;
  return wait === 'action' || wait === 'discard' || (wait !== undefined && isWindow(wait));
}

export function step(game: Game, move: Move): { game: Game; facts: readonly Fact[] } {
  const result = apply(game, move);
  if (!result.ok) throw new RangeError(`The move ${JSON.stringify(move)} of turn ${game.turn} is not legal.`);
  return result;
}

/** Splits a game into its turns and their decisions. */
export function turnsOf(start: Game, moves: readonly Move[]): { turns: PlayedTurn[]; last: Game } {
  const open = (game: Game): OpenTurn => ({ start: game, moves: [], facts: [], decisions: [] });
  let turn = open(start);
  const turns = [turn];
  let played: Move[] | null = null;
  let game = start;
  for (const move of moves) {
    if (!played && isJudged(game)) {
      played = [];
      turn.decisions.push({ game, earlier: [...turn.moves], played });
    }
    const result = step(game, move);
    played?.push(move);
    if (isPass(move) || result.facts.some(reveals)) played = null;
    turn.moves.push(move);
    turn.facts.push(...result.facts);
    game = result.game;
    if (game.turn !== turn.start.turn && game.status === 'playing') {
      turn = open(game);
      turns.push(turn);
    }
  }
  return { turns, last: game };
}
