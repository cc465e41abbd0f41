import { isOffered } from '../../advisor/index.js';
import type { Waiting } from '../../engine/index.js';
import { choices, isEvent, isOpenToAll, isWindow, playableEvents, VERBS, waitingFor } from '../../engine/index.js';
import { awaitedSeats, BOT, deciderOf, isCoverable, isSolo, momentOf, openAsks, playerOf } from '../../table/index.js';
import { controlId } from '../components/control-id.js';
import type { Row } from '../components/controls.js';
import { button, buttonRows, MAX_BUTTONS } from '../components/controls.js';
import { actionRow, eventButton } from '../moves/actions.js';
import type { Mover } from '../moves/mover.js';
import { stampFor } from '../moves/mover.js';
import { follow } from '../moves/paths.js';
import { questionRows } from '../moves/questions.js';
import { destinationRow } from '../moves/travel.js';
import { askedCards } from './waiting.js';

function turnRows(mover: Mover): Row[] {
  const { view, words, match } = mover;
  const stamp = stampFor(mover);
  return [
    destinationRow(mover),
    ...actionRow(mover),
    ...buttonRows(
      button(controlId(stamp, ['undo']), words.buttons.undo, 'plain', match.undoer !== null),
      button(controlId(stamp, ['move', 'end']), words.buttons.endTurn, view.actionsLeft === 0 ? 'good' : 'plain'),
    ),
  ];
}

function choiceRows(mover: Mover, { seat, for: wait }: Waiting): Row[] {
  const { view, words, match } = mover;
  const place = follow(view, [wait]);
  const events = choices(view, seat).options.filter((verb) => isEvent(verb) || isOpenToAll(verb));
  const undo = match.undoer !== null && button(controlId(stampFor(mover), ['undo']), words.buttons.undo);
  const only = !place.question && button(controlId(stampFor(mover), ['move', wait]), words.buttons.confirm, 'primary');
  return [
    ...(place.question ? questionRows(mover, [wait], place, place.question) : []),
    ...buttonRows(only, ...events.slice(0, MAX_BUTTONS).map((card) => eventButton(mover, card, seat)), undo),
  ];
}

function windowRows(mover: Mover): Row[] {
  const { match, words } = mover;
  const stamp = { gameId: match.id, moment: momentOf(match) };
  const asks = openAsks(match);
  const buttons = askedCards(mover).map(({ seat, card }) => eventButton(mover, card, seat));
  const active = playerOf(match, match.view.active);
  const canHandOver = active !== null && asks.some((ask) => playerOf(match, deciderOf(match, ask)) !== active);
  return [
    ...buttonRows(...buttons.slice(0, 2 * MAX_BUTTONS)),
    ...buttonRows(
      button(controlId(stamp, ['pass']), words.buttons.pass, 'good'),
      !isSolo(match) && !match.pending.window?.isExtended && button(controlId(stamp, ['time']), words.buttons.moreTime),
      canHandOver && button(controlId(stamp, ['hand-over']), words.buttons.handOver),
    ),
  ];
}

function consentRows({ match, words }: Mover): Row[] {
  const id = (answer: string): string =>
    controlId({ gameId: match.id }, ['consent', answer, match.pending.consent?.id ?? 0]);
  return buttonRows(
    button(id('allow'), words.buttons.allow, 'good'),
    button(id('turn'), words.buttons.allowTurn),
    button(id('deny'), words.buttons.deny, 'danger'),
    button(id('withdraw'), words.buttons.withdraw),
  );
}

/** The controls that answer what the game is waiting for: at most three rows. */
export function answerRows(mover: Mover): Row[] {
  const { match, words } = mover;
  const waiting = waitingFor(match.view);
  if (match.clock.pause)
    return buttonRows(button(controlId({ gameId: match.id }, ['resume']), words.buttons.resume, 'good'));
  if (!waiting || awaitedSeats(match).every((seat) => playerOf(match, seat) === BOT)) return [];
  if (match.pending.consent) return consentRows(mover);
  if (isWindow(waiting.for)) return windowRows(mover);
  return waiting.for === 'action' ? turnRows(mover) : choiceRows(mover, waiting);
}

export function coverRow(mover: Mover): Row[] {
  const { match, words, room } = mover;
  const isOpen = !match.clock.pause && isCoverable(mover, room.world);
  return buttonRows(isOpen && button(controlId({ gameId: match.id }, ['cover']), words.buttons.cover, 'primary'));
}

/** All of a board's controls. A fifth button in the last row would wrap on a phone. */
export function boardRows(mover: Mover): Row[] {
  const { match, words, view } = mover;
  const stamp = { gameId: match.id };
  const hasEvents =
    view.players.some((player) => playableEvents(view, player).length > 0 || Object.keys(player.samples).length > 0) ||
    VERBS.some((verb) => isOpenToAll(verb) && isOffered(view, verb));
  return [
    ...coverRow(mover),
    ...answerRows(mover),
    ...buttonRows(
      button(controlId(stamp, ['events']), words.buttons.events, 'plain', hasEvents),
      button(controlId(stamp, ['draft']), words.buttons.propose),
      button(controlId(stamp, ['piles']), words.buttons.piles),
      button(controlId(stamp, ['more']), words.buttons.more),
    ),
  ];
}
