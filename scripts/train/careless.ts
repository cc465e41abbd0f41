import {
  answer,
  apply,
  type Choice,
  choices,
  type Dice,
  type Game,
  isAction,
  type Move,
  reveals,
  waitingFor,
} from '../../src/engine/index.js';

function completed(game: Game, move: Move, dice: Dice): Move {
  const question = choices(game, game.active, move);
  if (!question) return move;
  const options = dice.shuffle<unknown>(question.options);
  const choice = (question.pick === 'one' ? options[0] : options.slice(0, question.count)) as Choice;
  return completed(game, answer(move, question, choice), dice);
}

/** Actions picked by chance, up to `end` or to a choice that someone owes: bad play, to learn from and to test on. */
export function carelessTurn(start: Game, dice: Dice): Move[] {
  const moves: Move[] = [];
  let game = start;
  while (waitingFor(game)?.for === 'action') {
    const [verb] = dice.shuffle(choices(game, game.active).options.filter(isAction));
    const move = verb && completed(game, { verb }, dice);
    const result = move && apply(game, move);
    if (!move || !result?.ok) return [...moves, { verb: 'end' }];
    moves.push(move);
    game = result.game;
    if (result.facts.some(reveals)) break;
  }
  return moves;
}
