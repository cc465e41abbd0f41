import type { Advice } from '../../advisor/index.js';
import { waitingFor } from '../../engine/index.js';
import { deny, planToKeep, willingSeats } from '../../table/index.js';
import { hintPanel } from '../../views/index.js';
import { type GameContext, type InteractionContext, runningGame } from '../context.js';
import type { Intent } from '../intent.js';
import { forged, type Handler, numberIn } from './arguments.js';

function hintsFor(game: GameContext): Promise<Advice[]> {
  const { view, room, thinker } = game;
  const willing = willingSeats(game, room.world).filter((seat) => seat !== view.active);
  return thinker.hints(
    { view, seat: view.active, willing, teamPlan: planToKeep(game) },
    { owner: room.channelId, isLive: false },
  );
}

/** The game is marked as helped before the help is shown. */
export function giveHint(context: InteractionContext): Intent {
  const game = runningGame(context);
  if (waitingFor(game.view)?.for !== 'action') return { content: game.words.draft.noHint };
  return { asks: { kind: 'hint' }, after: async () => hintPanel(game, await hintsFor(game)) };
}

export const proposeHint: Handler = async (context, { args }) => {
  const game = runningGame(context);
  // Only a hint that was asked for, and counted, can be proposed.
  if (game.match.standing === 'ranked') forged();
  const { moves } = (await hintsFor(game))[numberIn(args[0])] ?? deny('stale');
  return { asks: { kind: 'propose', idea: { moves }, seat: null, note: '', playsItself: false, draft: null } };
};
