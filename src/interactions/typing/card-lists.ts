import { actorOf, type Board, cureCards, type Move, playerAt, type Refusal } from '../../engine/index.js';
import { Denied } from '../../table/index.js';
import { type Typist, unclear } from './names.js';

/** The engine says how many cards a cure or a toll takes. This says what is wrong with those that were named. */
function faultIn({ words: { typing } }: Typist, board: Board, move: Move, refusal: Refusal): string | null {
  const { cards = [] } = move;
  if ((refusal.rule !== 'cure-cards' && refusal.rule !== 'toll') || cards.length === 0 || refusal.needed === 0)
    return null;
  const twice = cards.find((card, at) => cards.indexOf(card) !== at);
  if (twice) return typing.namedTwice(twice);
  const player = playerAt(board, actorOf(board, move.verb, move));
  const fitting: readonly string[] = cureCards(board, player, refusal.colour);
  const wrong = cards.find((card) => player.hand.some((held) => held === card) && !fitting.includes(card));
  if (wrong) return typing.wrongColour(wrong, refusal.colour);
  const isMiscounted = refusal.held >= refusal.needed && cards.length !== refusal.needed;
  return isMiscounted ? typing.wrongCount(cards.length, refusal.needed) : null;
}

/** Tries a typed move, and words a refusal of its cards by what is wrong with them. */
export function explainingCards<T>(context: Typist, board: Board, move: Move, attempt: () => T): T {
  try {
    return attempt();
  } catch (error) {
    const denial = error instanceof Denied ? error.denial : null;
    const fault = denial?.why === 'illegal' && faultIn(context, board, move, denial.refusal);
    if (fault) unclear(fault);
    throw error;
  }
}
