import {
  actorOf,
  answer,
  apply,
  type Board,
  type Choice,
  choices,
  consentNeeded,
  DONE,
  type Game,
  isListSlot,
  type Move,
  type Question,
  type Seat,
  type Verb,
} from '../../engine/index.js';
import { evaluate, WON } from './model/evaluate.js';
import { type BotContext, outlookOf } from './model/outlook.js';
import { ModelPosition } from './model/position.js';
import { judge } from './value/judge.js';

// Moves that the model does not know are found by walking `choices`, and tried through the engine.

/** Weighing a board from scratch takes about as long as this many of the model's positions. */
const POSITIONS_A_BOARD = 30;

export interface Trial {
  readonly move: Move;
  /** The imagined game after it. */
  readonly game: Game;
  readonly value: number;
}

export function worthOf(board: Board, context: BotContext): number {
  if (board.status !== 'playing') return board.status === 'won' ? WON : -WON;
  context.meter.positions += POSITIONS_A_BOARD;
  const outlook = outlookOf(board, context);
  const position = ModelPosition.of(outlook);
  return judge(context, outlook, position, evaluate(outlook, position));
}

/** The seats whose moves it may make. */
const actorsOf = ({ seat, usable, ownEventsOnly }: BotContext): readonly Seat[] => (ownEventsOnly ? [seat] : usable);

/** Whether a legal move keeps to the pawns and cards that may be used. */
export function isPermitted(board: Board, move: Move, context: BotContext): boolean {
  const { seat, usable } = context;
  // Being willing to lend a pawn and cards is not being willing to give up a role.
  if (move.role && (move.to ?? actorOf(board, move.verb)) !== seat) return false;
  const other = consentNeeded(board, move);
  return actorsOf(context).includes(actorOf(board, move.verb, move)) && (other === null || usable.includes(other));
}

export function tryMove(game: Game, move: Move, context: BotContext): Trial | null {
  const result = apply(game, move);
  if (!result.ok || !isPermitted(game, move, context)) return null;
  return { move, game: result.game, value: worthOf(result.game, context) };
}

export function bestOf<T extends { readonly value: number }>(options: readonly (T | null)[]): T | null {
  return options.reduce((best, option) => (option && (!best || option.value > best.value) ? option : best), null);
}

function quickAnswer(question: Question): Choice {
  if (question.pick !== 'one') return question.options.slice(0, question.count);
  const options: readonly Choice[] = question.options;
  return options.includes(DONE) ? DONE : (options[0] as Choice);
}

function finishQuickly(board: Board, seat: Seat, move: Move): Move {
  const question = choices(board, seat, move);
  return question ? finishQuickly(board, seat, answer(move, question, quickAnswer(question))) : move;
}

/** The best way to complete a move. Every option is tried, except that a list is filled greedily, entry by entry. */
export function bestForm(game: Game, seat: Seat, move: Move, context: BotContext): Trial | null {
  const question = choices(game, seat, move);
  if (!question) return tryMove(game, move, context);
  const answers: readonly Choice[] = question.pick === 'one' ? question.options : [quickAnswer(question)];
  const longer = answers.map((choice) => answer(move, question, choice));
  if (!isListSlot(question.slot)) return bestOf(longer.map((next) => bestForm(game, seat, next, context)));
  const best = bestOf(
    longer.map((next) => {
      const trial = tryMove(game, finishQuickly(game, seat, next), context);
      return trial && { next, value: trial.value };
    }),
  );
  return best && bestForm(game, seat, best.next, context);
}

/** The kinds of move that it may make now. */
export const openVerbs = (board: Board, context: BotContext): { seat: Seat; verb: Verb }[] =>
  actorsOf(context).flatMap((seat) => choices(board, seat).options.map((verb) => ({ seat, verb })));
