import { moverOf, type Tap, takeRoute, travelMenu } from '../messages/index.js';
import { deny, draftOf } from '../table/index.js';
import { cityIn, forged, type Handler, seatIn } from './arguments.js';
import { type Desk, type Game, runningGame } from './desk.js';

/** The game that the control moves in: the real one, or the tapper's draft. */
export function moverFor(desk: Desk, { mark }: Tap): Game {
  const game = runningGame(desk);
  if (mark?.draft === undefined) return game;
  const draft = draftOf(game.match, desk.me);
  return draft?.id === mark.draft ? { ...game, ...moverOf(game, desk.me, draft), me: desk.me } : deny('stale');
}

export const route =
  (isConfirmed: boolean): Handler =>
  (desk, tap) => {
    const mover = moverFor(desk, tap);
    const [pawn, city, ...way] = tap.args;
    return takeRoute(mover, seatIn(mover, pawn), cityIn(city), way.join(' '), isConfirmed);
  };

export const travel: Handler = (desk, tap) => {
  const mover = moverFor(desk, tap);
  const [pawn, city] = tap.args;
  return travelMenu(
    mover,
    pawn === undefined ? mover.view.active : seatIn(mover, pawn),
    city === undefined ? null : cityIn(city),
  );
};

export const undo: Handler = (desk, tap) => {
  const { draft } = moverFor(desk, tap);
  return {
    asks: draft
      ? { kind: 'draft', seat: draft.seat, steps: draft.steps.slice(0, -1), replaces: draft.id }
      : { kind: 'undo' },
  };
};

export const postDraft: Handler = (desk, tap) => {
  const { id, seat, steps, note } = moverFor(desk, tap).draft ?? forged();
  return {
    asks: {
      kind: 'propose',
      idea: { moves: steps.flat() },
      seat,
      note,
      playsItself: tap.args[0] === 'auto',
      draft: id,
    },
  };
};
