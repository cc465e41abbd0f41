import { progressOf } from '../../advisor/index.js';
import {
  actorOf,
  type Board,
  type City,
  type Colour,
  colourOf,
  coloursIn,
  isCity,
  isCured,
  isEvent,
  type Move,
  type Option,
  type Question,
  type Slot,
  wouldOutbreak,
} from '../../engine/index.js';
import { worstIn } from '../board/cubes.js';
import { cityOf } from './labels.js';
import type { Mover } from './mover.js';

// The order of a question's answers: the likeliest first.

const CITY_SLOTS: readonly Slot[] = ['city', 'cities', 'cubes'];

/** A city that would break out comes before any that a role protects. */
export const dangerOf = (board: Board, city: City): number =>
  worstIn(board, city) + Number(coloursIn(board, city).some((colour) => wouldOutbreak(board, city, colour)));

/** Whether the answer is a card that its holder gives up, and could have kept for a cure. */
export const givesUpCard = ({ verb }: Move, { slot }: Question): boolean =>
  verb === 'discard' || slot === 'pay' || (slot === 'cards' && isEvent(verb));

/** "3 of 5 for the blue cure", in the hand of whoever makes the move. */
export function cureNote({ view, words }: Mover, move: Move, colour: Colour): string {
  if (isCured(view, colour)) return words.steps.alreadyCured(colour);
  const { held, needed } = progressOf(view, actorOf(view, move.verb, move), colour);
  return words.steps.towardCure(held, needed, colour);
}

/** Cards of one colour stay together. Cured colours come first, then those furthest from a cure, and events last. */
function spareness({ view }: Mover, move: Move, card: Option): number {
  if (typeof card === 'number' || !isCity(card)) return 0;
  const colour = colourOf(card);
  const { held, needed } = progressOf(view, actorOf(view, move.verb, move), colour);
  const lacking = isCured(view, colour) ? 2 * needed : needed - held;
  return 100 + 10 * lacking - view.colours.indexOf(colour);
}

/** Higher comes first. Answers of equal weight keep their order. */
export function weightOf(mover: Mover, move: Move, question: Question, option: Option): number {
  if (givesUpCard(move, question)) return spareness(mover, move, option);
  if (!CITY_SLOTS.includes(question.slot) || !isEvent(move.verb)) return 0;
  const city = cityOf(option);
  return city ? dangerOf(mover.view, city) : Infinity;
}
