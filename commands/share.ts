import { completionsOf } from '../src/advisor/index.js';
import { command, detailOption, playTyped, runningGame, suggestionsOf } from '../src/discord/index.js';
import { activePlayer, consentNeeded, holderOf, type Move, type PublicView } from '../src/engine/index.js';
import { movesMenu, needRight, readSlot } from '../src/messages/index.js';
import { deny } from '../src/table/index.js';

const shares = (view: PublicView): Move[] =>
  (['consult', 'give', 'take'] as const).flatMap((verb) => completionsOf(view, verb));

export const share = command({
  name: 'share',
  options: {
    card: detailOption('card', 'give', 'take', 'consult'),
    player: {
      type: 'text',
      suggest(desk, typed) {
        const game = runningGame(desk);
        const partners = new Set(shares(game.view).flatMap((move) => consentNeeded(game.view, move) ?? []));
        return suggestionsOf(game, 'to', [...partners], typed);
      },
    },
  },
  run(desk, input) {
    const game = runningGame(desk);
    const { view } = game;
    needRight(game, view.active);
    const [typedCard, typedPlayer] = [input.text('card'), input.text('player')];
    const card = typedCard ? readSlot(game, 'card', typedCard) : null;
    const partner = typedPlayer ? readSlot(game, 'to', typedPlayer) : null;
    const fitting = shares(view).filter(
      (move) => (card ?? move.card) === move.card && (partner === null || consentNeeded(view, move) === partner),
    );
    const [only] = fitting;
    if (only) return fitting.length === 1 ? playTyped(game, only) : movesMenu(game, fitting);
    // Nothing fits, so the likeliest move is tried for the rule that it breaks.
    const meant = card ?? activePlayer(view).city;
    if (partner !== null && holderOf(view, meant) !== partner && holderOf(view, meant) !== view.active) {
      return deny({
        why: 'illegal',
        move: { verb: 'take' },
        refusal: { rule: 'not-held', card: meant, seat: partner },
      });
    }
    const isGiving = holderOf(view, meant) === view.active;
    return playTyped(
      game,
      isGiving
        ? { verb: 'give', card: meant, ...(partner !== null && { to: partner }) }
        : { verb: 'take', card: meant },
    );
  },
});
