import { completionsOf } from '../src/advisor/index.js';
import {
  activePlayer,
  consentNeeded,
  type HandCard,
  holderOf,
  type Move,
  type Refusal,
  type Seat,
  SHARING,
} from '../src/engine/index.js';
import type { Intent } from '../src/interactions/index.js';
import {
  canMake,
  command,
  detailOption,
  type GameContext,
  needRight,
  playTyped,
  readSlot,
  runningGame,
  suggestionsOf,
  unclear,
} from '../src/interactions/index.js';
import { deny } from '../src/table/index.js';
import { movesMenu, whoIn } from '../src/views/index.js';

const shares = (game: GameContext): Move[] =>
  SHARING.filter((verb) => canMake(game, verb)).flatMap((verb) => completionsOf(game.view, verb));

/** Nothing fits what was typed, so the likeliest move is tried for the rule that it breaks. */
function refuseShare(game: GameContext, card: HandCard, partner: Seat | null): Intent {
  const { view } = game;
  const holder = holderOf(view, card);
  if (holder === view.active) return playTyped(game, { verb: 'give', card, ...(partner !== null && { to: partner }) });
  const move: Move = { verb: 'take', card };
  const { city } = activePlayer(view);
  const refuse = (refusal: Refusal): never => deny({ why: 'illegal', move, refusal });
  if (view.players.filter((player) => player.city === city).length < 2) refuse({ rule: 'not-together', city });
  if (partner !== null && holder !== partner) refuse({ rule: 'not-held', card, seat: partner });
  return playTyped(game, move);
}

export const share = command({
  name: 'share',
  options: {
    card: detailOption('card', ...SHARING),
    player: {
      type: 'text',
      suggest(context, typed) {
        const game = runningGame(context);
        const partners = new Set(shares(game).flatMap((move) => consentNeeded(game.view, move) ?? []));
        return suggestionsOf(game, 'to', [...partners], typed);
      },
    },
  },
  run(context, input) {
    const game = runningGame(context);
    const { view } = game;
    needRight(game, view.active);
    const [typedCard, typedPlayer] = [input.text('card'), input.text('player')];
    const card = typedCard ? readSlot(game, 'card', typedCard) : null;
    const partner = typedPlayer ? readSlot(game, 'to', typedPlayer) : null;
    if (partner === view.active) unclear(game.words.typing.oneself(whoIn(game)(partner)));
    const fitting = shares(game).filter(
      (move) => (card === null || move.card === card) && (partner === null || consentNeeded(view, move) === partner),
    );
    const [first, second] = fitting;
    if (!first) return refuseShare(game, card ?? activePlayer(view).city, partner);
    return second ? movesMenu(game, fitting) : playTyped(game, first);
  },
});
