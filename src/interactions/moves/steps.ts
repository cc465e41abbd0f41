import { isEndAhead } from '../../advisor/index.js';
import type { Move } from '../../engine/index.js';
import { checkVerb, isEvent, isVerb } from '../../engine/index.js';
import { deny, isSeated, isToldToEnd } from '../../table/index.js';
import type { Mover, Path, Reply } from '../../views/index.js';
import {
  actionsMenu,
  actorOn,
  askNext,
  cautionOf,
  confirm,
  confirmEnd,
  eventLine,
  eventsMenu,
  movesMenu,
  moveText,
  placeOfPath,
  repeatedTreats,
  stampFor,
  whoIn,
} from '../../views/index.js';
import type { Intent } from '../intent.js';
import { actorMeant, makeMoves, needRight, needSeat } from './mover.js';
import { pathTo, readingsOf } from './paths.js';

/** Why to ask before playing a move: it costs a card that a cure needs, or it spends an event that no question has led up to. */
function cautionFor(mover: Mover, move: Move, path: Path, isTyped: boolean): string | null {
  if (mover.draft) return null;
  const caution = cautionOf(mover, [move]);
  if (caution) return caution.warning;
  return isEvent(move.verb) && path.length === 1 && !isTyped ? eventLine(mover, move.verb) : null;
}

/** Takes a move one step on: asks its next question, asks to confirm it, or plays it. */
export function takeStep(mover: Mover, path: Path, how: 'tapped' | 'typed' | 'confirmed'): Intent {
  const [verb = '', ...rest] = path;
  if (mover.draft && isVerb(verb) && isEndAhead(mover.view, { verb })) return makeMoves(mover, [{ verb }]);
  const [seat] = isVerb(verb) ? actorOn(mover.view, verb, rest) : [];
  needRight(mover, seat ?? deny('stale'));
  const place = placeOfPath(mover.view, path) ?? deny('stale');
  const { move, question } = place;
  if (question) return askNext(mover, path, place, question);
  const isEarly = move.verb === 'end' && mover.view.actionsLeft > 0 && !isToldToEnd(mover.match);
  if (isEarly && how === 'tapped' && !mover.draft) return confirmEnd(mover);
  const caution = how === 'confirmed' ? null : cautionFor(mover, move, path, how === 'typed');
  if (!caution) return makeMoves(mover, [move]);
  return confirm(mover, stampFor(mover, move.verb), ['move!', ...path], moveText(mover, whoIn(mover), move), caution);
}

/** Treats several times at once, which one Undo takes back. */
export function treatRepeatedly(mover: Mover, key: Path): Intent {
  needRight(mover, mover.view.active);
  const { moves } = repeatedTreats(mover.view).find((each) => each.key.join() === key.join()) ?? deny('stale');
  return makeMoves(mover, moves);
}

/** Plays a typed move. What it leaves open is asked for privately. */
export function playTyped(mover: Mover, wanted: Move): Intent {
  const { view } = mover;
  needSeat(mover);
  // A move that nobody could make now is not "someone else's to make".
  const refusal = checkVerb(view, wanted.verb);
  if (refusal?.rule === 'not-held' || refusal?.rule === 'not-now') deny({ why: 'illegal', move: wanted, refusal });
  const seat = actorMeant(mover, wanted);
  needRight(mover, seat);
  const [only = wanted, ...others] = readingsOf(view, wanted, seat);
  return others.length > 0 ? movesMenu(mover, [only, ...others]) : takeStep(mover, pathTo(view, only, seat), 'typed');
}

export function showActions(mover: Mover): Reply {
  needRight(mover, mover.view.active);
  return actionsMenu(mover);
}

export function showEvents(mover: Mover): Reply {
  const { match, me, draft } = mover;
  if (!draft && me !== null && !isSeated(match, me)) deny('not-seated');
  return eventsMenu(mover);
}
