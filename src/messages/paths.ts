import { isOffered } from '../advisor/index.js';
import {
  actorOf,
  answer,
  type Board,
  type Choice,
  check,
  checkVerb,
  choices,
  colourOf,
  cureCards,
  DONE,
  isListSlot,
  isVerb,
  type Move,
  type Option,
  playerAt,
  type Question,
  RULES,
  seatsOf,
} from '../engine/index.js';
import { deny } from '../table/index.js';

/** A move as far as it has been chosen: its verb, then each answer. Questions with one possible answer are left out. */
export type Path = readonly string[];

export interface Place {
  readonly move: Move;
  /** Null once the move is whole. */
  readonly question: Question | null;
  /** The cards picked so far, where the question wants several. */
  readonly picked: readonly Option[];
}

export const without = (options: readonly Option[], picked: readonly Option[]): Option[] =>
  picked.reduce<Option[]>((rest, card) => rest.toSpliced(rest.indexOf(card), 1), [...options]);

/** The answer, if the picks settle it. */
function settled(question: Question, picked: readonly Option[]): Choice | undefined {
  const rest = without(question.options, picked);
  if (question.pick === 'one') return picked[0] ?? (rest.length === 1 ? rest[0] : undefined);
  if (picked.length === question.count) return picked;
  const isForced = question.pick === 'some' ? question.options.length === question.count : new Set(rest).size === 1;
  return isForced ? [...picked, ...rest] : undefined;
}

/** Asks the engine's questions in turn. `pick` gives the next answer, or nothing to stop there. */
function walk(board: Board, start: Move, pick: (place: Place & { question: Question }) => Option | undefined): Place {
  const seat = actorOf(board, start.verb);
  let move = start;
  let picked: Option[] = [];
  for (let question = choices(board, seat, move); question; question = choices(board, seat, move)) {
    const choice = settled(question, picked);
    if (choice === undefined) {
      const next = pick({ move, question, picked });
      if (next === undefined) return { move, question, picked };
      picked.push(next);
    } else {
      move = answer(move, question, choice);
      picked = [];
    }
  }
  return { move, question: null, picked: [] };
}

/** Where a path leads. One that the engine would not have offered is stale, or forged. */
export function follow(board: Board, [verb = '', ...answers]: Path): Place {
  if (!isVerb(verb) || !isOffered(board, verb)) deny('stale');
  const place = walk(board, { verb }, ({ question, picked }) => {
    const word = answers.shift();
    return word === undefined
      ? word
      : (without(question.options, picked).find((option) => String(option) === word) ?? deny('stale'));
  });
  // An order's last cards fall into place by themselves, so their words may be left over.
  return answers.length > 0 && !place.move.cards ? deny('stale') : place;
}

/** The move that someone most likely had in mind, so that its refusal can name the rule. */
function likeliest(board: Board, wanted: Move): Move {
  const seat = actorOf(board, wanted.verb);
  const player = playerAt(board, seat);
  const open = board.colours.filter((colour) => !board.cured.includes(colour) && colour !== 'purple');
  const [best] = open.sort((a, b) => cureCards(board, player, b).length - cureCards(board, player, a).length);
  const colour = wanted.colour ?? (wanted.verb === 'cure' ? best : undefined) ?? colourOf(player.city);
  const others = seatsOf(board).filter((other) => other !== seat);
  const to = others.find((other) => playerAt(board, other).city === player.city) ?? others[0];
  const held = cureCards(board, player, colour);
  const guesses = { colour, to, pay: player.hand[0] ?? player.city, cards: held.length > 0 ? held : undefined };
  const card = ['give', 'take'].includes(wanted.verb) ? { card: player.city } : {};
  const filled = Object.entries({ ...guesses, ...card }).filter(
    ([slot, value]) => value !== undefined && RULES[wanted.verb].takes.includes(slot as never),
  );
  return { ...Object.fromEntries(filled), ...wanted };
}

function refuse(board: Board, wanted: Move): never {
  const move = likeliest(board, wanted);
  const refusal = checkVerb(board, move.verb) ?? check(board, move);
  return refusal && refusal.rule !== 'missing'
    ? deny({ why: 'illegal', move, refusal })
    : deny({ why: 'no-use', verb: move.verb });
}

/** The path to a move that was typed, as far as it was given. What cannot be played is refused by its rule. */
export function pathTo(board: Board, wanted: Move): Path {
  if (!isOffered(board, wanted.verb)) refuse(board, wanted);
  const path: string[] = [wanted.verb];
  const { move, question } = walk(
    board,
    { verb: wanted.verb },
    ({ move: soFar, question: { slot, options }, picked }) => {
      const list: readonly Option[] | undefined = isListSlot(slot) ? wanted[slot] : undefined;
      const entry = list && (without(list, [...(soFar[slot as 'cards'] ?? []), ...picked])[0] ?? DONE);
      const next = isListSlot(slot) ? entry : (wanted[slot] ?? (slot === 'samples' && wanted.cards ? 0 : undefined));
      if (next === undefined) return undefined;
      if (!without(options, picked).includes(next)) refuse(board, { ...soFar, ...wanted });
      path.push(String(next));
      return next;
    },
  );
  // Details that no question asked for, or that an only option overrode, must still be right.
  const refusal = check(board, { ...move, ...wanted });
  const isUnfinished =
    question !== null && ['missing', 'station-must-move', 'remove-which'].includes(refusal?.rule ?? 'missing');
  const defaultsPawn = question?.slot === 'pawn';
  if (refusal && !isUnfinished && !defaultsPawn) deny({ why: 'illegal', move: { ...move, ...wanted }, refusal });
  return path;
}
