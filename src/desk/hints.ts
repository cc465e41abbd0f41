import type { Advice } from '../advisor/index.js';
import { waitingFor } from '../engine/index.js';
import { hintPanel } from '../messages/index.js';
import { deny, willingSeats } from '../table/index.js';
import { forged, type Handler, numberIn } from './arguments.js';
import { type Desk, type Game, type Response, runningGame } from './desk.js';

function hintsFor(game: Game): Promise<Advice[]> {
  const { view, room, thinker } = game;
  const willing = willingSeats(game, room.world).filter((seat) => seat !== view.active);
  return thinker.hints({ view, seat: view.active, willing });
}

/** The game is marked as helped before the help is shown. */
export function giveHint(desk: Desk): Response {
  const game = runningGame(desk);
  if (waitingFor(game.view)?.for !== 'action') return { content: game.words.draft.noHint };
  return { asks: { kind: 'hint' }, after: async () => hintPanel(game, await hintsFor(game)) };
}

export const proposeHint: Handler = async (desk, { args }) => {
  const game = runningGame(desk);
  // Only a hint that was asked for, and counted, can be proposed.
  if (game.match.standing === 'ranked') forged();
  const { moves } = (await hintsFor(game))[numberIn(args[0])] ?? deny('stale');
  return { asks: { kind: 'propose', idea: { moves }, seat: null, note: '', playsItself: false, draft: null } };
};
