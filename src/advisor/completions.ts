import { actorOf, answer, type Board, choices, type Move, type Verb } from '../engine/index.js';

function* complete(board: Board, move: Move): Generator<Move> {
  const question = choices(board, actorOf(board, move.verb, move), move);
  if (!question) yield move;
  else if (question.pick !== 'one')
    yield* complete(board, answer(move, question, question.options.slice(0, question.count)));
  else for (const option of question.options) yield* complete(board, answer(move, question, option));
}

export const isOffered = (board: Board, verb: Verb): boolean =>
  choices(board, actorOf(board, verb)).options.includes(verb);

/** The first few legal moves of one kind. Where any n of some cards will do, only the first n are tried. */
export function completionsOf(board: Board, verb: Verb, most = Infinity): Move[] {
  const moves: Move[] = [];
  for (const move of isOffered(board, verb) ? complete(board, { verb }) : []) if (moves.push(move) >= most) break;
  return moves;
}
