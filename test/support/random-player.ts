import {
  answer,
  apply,
  type Choice,
  choices,
  Dice,
  type Fact,
  type Game,
  type Move,
  type PublicView,
  publicView,
  type Question,
  type Seat,
  seatsOf,
  seedRandom,
  type Verb,
} from '../../src/engine/index.js';

export const diceFor = (seed: string) => new Dice(seedRandom(seed));

export function pick<T>(dice: Dice, options: readonly T[]): T {
  if (options.length === 0) throw new Error('A dead end: there is nothing to pick');
  return options[dice.below(options.length)] as T;
}

const randomChoice = (dice: Dice, question: Question): Choice =>
  question.pick === 'one'
    ? pick<Choice>(dice, question.options)
    : dice.shuffle(question.options).slice(0, question.count);

/** Answers every question about a move at random. */
export function completeMove(view: PublicView, seat: Seat, verb: Verb, dice: Dice): Move {
  let move: Move = { verb };
  for (let question = choices(view, seat, move); question; question = choices(view, seat, move)) {
    move = answer(move, question, randomChoice(dice, question));
  }
  return move;
}

/** A move by any seat that has one, each open kind of move being as likely as any other. */
export function randomMove(view: PublicView, dice: Dice): { seat: Seat; move: Move } {
  const open: [Seat, Verb][] = [];
  for (const seat of seatsOf(view)) for (const verb of choices(view, seat).options) open.push([seat, verb]);
  const [seat, verb] = pick(dice, open);
  return { seat, move: completeMove(view, seat, verb, dice) };
}

export interface Played {
  before: Game;
  seat: Seat;
  move: Move;
  game: Game;
  facts: readonly Fact[];
}

/** Plays a game to its end, through the public view and the checked `apply`. */
export function* playRandomly(start: Game, dice: Dice): Generator<Played> {
  for (let before = start; before.status === 'playing'; ) {
    const { seat, move } = randomMove(publicView(before), dice);
    const result = apply(before, move);
    if (!result.ok)
      throw new Error(`${JSON.stringify(move)} was offered and refused: ${JSON.stringify(result.refusal)}`);
    yield { before, seat, move, game: result.game, facts: result.facts };
    before = result.game;
  }
}
