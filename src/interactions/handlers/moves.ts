import { deny, draftOf } from '../../table/index.js';
import { moverOf, type Tap } from '../../views/index.js';
import { type GameContext, type InteractionContext, runningGame } from '../context.js';
import { takeRoute, travelMenu } from '../moves/travel.js';
import { cityIn, type Handler, seatIn } from './arguments.js';

/** The game that the control moves in: the real one, or the tapper's draft. */
export function moverFor(context: InteractionContext, { stamp }: Tap): GameContext {
  const game = runningGame(context);
  if (stamp?.draft === undefined) return game;
  const draft = draftOf(game.match, context.me);
  return draft?.id === stamp.draft ? { ...game, ...moverOf(game, context.me, draft), me: context.me } : deny('stale');
}

export const route =
  (isConfirmed: boolean): Handler =>
  (context, tap) => {
    const mover = moverFor(context, tap);
    const [pawn, city, ...way] = tap.args;
    return takeRoute(mover, seatIn(mover, pawn), cityIn(city), way.join(' '), isConfirmed);
  };

export const travel: Handler = (context, tap) => {
  const mover = moverFor(context, tap);
  const [pawn, city] = tap.args;
  return travelMenu(
    mover,
    pawn === undefined ? mover.view.active : seatIn(mover, pawn),
    city === undefined ? null : cityIn(city),
  );
};

export const undo: Handler = (context, tap) => {
  const { draft } = moverFor(context, tap);
  return {
    asks: draft
      ? { kind: 'draft', seat: draft.seat, steps: draft.steps.slice(0, -1), replaces: draft.id }
      : { kind: 'undo' },
  };
};
