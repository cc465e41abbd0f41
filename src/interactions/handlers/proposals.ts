import { type Aim, rehearse } from '../../advisor/index.js';
import type { Option } from '../../engine/index.js';
import { boardFor, deny, draftOf } from '../../table/index.js';
import { AIM_FIELDS, aimKindsMenu, aimQuestion, draftPanel } from '../../views/index.js';
import { runningGame } from '../context.js';
import type { Handler } from './arguments.js';
import { forged, numberOrNone } from './arguments.js';
import { moverFor } from './moves.js';

/** A draft's panel makes way for any other, so Propose takes up a draft that can still be played. */
export const openDraft: Handler = (context, { args: [seat] }) => {
  const game = runningGame(context);
  const draft = seat === undefined ? draftOf(game.match, game.me) : null;
  if (draft && draft.steps.length > 0 && !rehearse(boardFor(game.match, draft), draft.steps.flat()).failure)
    return draftPanel(game, draft);
  return { asks: { kind: 'draft', seat: numberOrNone(seat), steps: [], replaces: null } };
};

export const postDraft: Handler = (context, tap) => {
  const { id, seat, steps, note } = moverFor(context, tap).draft ?? forged();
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

/** Asks for an aim piece by piece, and proposes it once it is whole. */
export const buildAim: Handler = (context, { args: path }) => {
  const game = runningGame(context);
  const { view, match, me } = game;
  const [name, ...answers] = path;
  if (name === undefined) return aimKindsMenu(game);
  const kind = Object.hasOwn(AIM_FIELDS, name) ? (name as Aim['kind']) : deny('stale');
  const soFar: Record<string, Option> = {};
  for (const [index, field] of AIM_FIELDS[kind].entries()) {
    const options = field.options(view, soFar);
    if (index === answers.length) return aimQuestion(game, kind, path, field, options);
    soFar[field.name] = options.find((option) => String(option) === answers[index]) ?? deny('stale');
  }
  const aim = { kind, ...soFar } as Aim;
  // The aim takes the place of the plan that was being drafted, for the same turn and with its note.
  const { seat = null, note = '', id = null } = draftOf(match, me) ?? {};
  return {
    asks: { kind: 'propose', idea: { aim }, seat, note, playsItself: false, draft: id },
    stamp: { gameId: match.id },
  };
};
