import { progressOf, uncured } from '../../advisor/index.js';
import {
  actorOf,
  type Board,
  type Colour,
  check,
  checkVerb,
  colourOf,
  cureCards,
  isCured,
  type Move,
  type Player,
  playerAt,
  type Refusal,
  RULES,
  type Slots,
  seatsOf,
} from '../../engine/index.js';
import { deny } from '../../table/index.js';

/** The refusal only asks for one more detail. */
export const isLeftOpen = (refusal: Refusal): boolean =>
  ['missing', 'station-must-move', 'remove-which'].includes(refusal.rule) ||
  (refusal.rule === 'structure' && refusal.problem === 'must-move') ||
  (refusal.rule === 'toll' && refusal.needed > 0 && refusal.held >= refusal.needed);

/** The colour of which the hand has most. Any card counts for purple, so it would always win. */
function bestToCure(board: Board, player: Player): Colour | undefined {
  const held = (colour: Colour): number => cureCards(board, player, colour).length;
  return uncured(board)
    .filter((colour) => colour !== 'purple')
    .sort((a, b) => held(b) - held(a))[0];
}

/** The details that someone who left them out most likely had in mind. */
function guesses(board: Board, { verb, colour: named }: Move): { [S in keyof Slots]?: Slots[S] | undefined } {
  const seat = actorOf(board, verb);
  const player = playerAt(board, seat);
  const colour = named ?? (verb === 'cure' ? bestToCure(board, player) : undefined) ?? colourOf(player.city);
  const cards = cureCards(board, player, colour);
  const others = seatsOf(board).filter((other) => other !== seat);
  return {
    colour,
    cards: verb === 'cure' && cards.length > 0 ? cards : undefined,
    card: verb === 'give' || verb === 'take' ? player.city : undefined,
    to: others.find((other) => playerAt(board, other).city === player.city) ?? others[0],
    pay: player.hand[0] ?? player.city,
  };
}

/** Turns down a move that may be only half given. Its gaps are filled first, so that the refusal names a rule. */
export function refuse(board: Board, wanted: Move): never {
  const guessed = guesses(board, wanted);
  const gaps = RULES[wanted.verb].takes.flatMap((slot) => (guessed[slot] === undefined ? [] : [[slot, guessed[slot]]]));
  const move: Move = { ...Object.fromEntries(gaps), ...wanted };
  const refusal = checkVerb(board, move.verb) ?? check(board, move);
  if (refusal && refusal.rule !== 'missing') deny({ why: 'illegal', move, refusal });
  // With no card of the colour there is no cure to try, but still a rule to name.
  if (move.verb === 'cure' && move.colour && !move.cards && !isCured(board, move.colour)) {
    const { held, needed } = progressOf(board, board.active, move.colour);
    deny({ why: 'illegal', move, refusal: { rule: 'cure-cards', colour: move.colour, needed, held } });
  }
  return deny({ why: 'no-use', verb: move.verb });
}
