import { type HandCard, handLimit, type Move, playerAt, waitingFor } from '../../engine/index.js';
import { deny } from '../../table/index.js';
import { cautionOf, type Mover } from '../../views/index.js';
import type { Intent } from '../intent.js';
import { unclear } from '../typing/names.js';
import { makeMoves, needRight } from './mover.js';
import { pathTo } from './paths.js';

/** Discards several typed cards as one move. */
export function discardAll(mover: Mover, cards: readonly HandCard[]): Intent {
  const { view, words } = mover;
  const moves = cards.map((card): Move => ({ verb: 'discard', card }));
  for (const move of moves) pathTo(view, move);
  const { seat } = waitingFor(view) ?? deny('stale');
  needRight(mover, seat);
  const twice = cards.find((card, at) => cards.indexOf(card) !== at);
  if (twice) unclear(words.typing.namedTwice(twice));
  const player = playerAt(view, seat);
  const owed = player.hand.length - handLimit(player);
  if (cards.length > owed) unclear(words.typing.wrongCount(cards.length, owed));
  const caution = cautionOf(mover, moves);
  return caution ? unclear(`${caution.warning} ${words.typing.oneByOne}`) : makeMoves(mover, moves);
}
