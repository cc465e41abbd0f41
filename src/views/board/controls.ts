import { isOffered } from '../../advisor/index.js';
import type { Waiting } from '../../engine/index.js';
import { choices, isEvent, isOpenToAll, isWindow, playableEvents, VERBS, waitingFor } from '../../engine/index.js';
import {
  awaitedSeats,
  BOT,
  deciderOf,
  holderAt,
  isCoverable,
  isHeldUp,
  isSolo,
  momentOf,
  openAsks,
  playerOf,
  preparationOf,
  speaksFor,
  waitingPlan,
  willEnd,
} from '../../table/index.js';
import { controlId, readTap } from '../components/control-id.js';
import type { Button, Row } from '../components/controls.js';
import { button, buttonRows, MAX_BUTTONS } from '../components/controls.js';
import { plainName } from '../components/names.js';
import { clip } from '../components/reply.js';
import { filled, fitsIn } from '../components/screen.js';
import { actionButtons, actionsThatFit, endTurnButton, eventButton } from '../moves/actions.js';
import { destinationsOf } from '../moves/destinations.js';
import { discardButtons } from '../moves/discards.js';
import { destinationRows } from '../moves/move-menu.js';
import type { Mover } from '../moves/mover.js';
import { stampFor } from '../moves/mover.js';
import { follow } from '../moves/paths.js';
import { picksFor, questionRows } from '../moves/questions.js';
import { cureButtons, meetingButtons, shortcuts } from '../moves/shortcuts.js';
import { askedCards } from './waiting.js';

/** As much of a name as a button has room for. */
const SHORT_LABEL = 10;

const undoButton = (mover: Mover): Button => button(controlId(stampFor(mover), ['undo']), mover.words.buttons.undo);

interface TurnControls {
  readonly travel: readonly Row[];
  readonly actions: readonly Button[];
  readonly meetings: readonly Button[];
  readonly shortcuts: readonly Button[];
}

/** A board's controls are laid out in several ways, to see which fits the screen. */
const FOUND = new WeakMap<Mover, TurnControls>();

function turnControls(mover: Mover): TurnControls {
  const { match, words } = mover;
  const destinations = destinationsOf(mover);
  const plan = waitingPlan(match);
  const play = plan ? [button(controlId({ gameId: match.id }, ['plan', plan.id]), words.buttons.playPlan)] : [];
  return {
    travel: destinationRows(mover, destinations),
    actions: [...play, ...cureButtons(mover), ...actionButtons(mover)],
    meetings: meetingButtons(mover, destinations),
    shortcuts: shortcuts(mover, destinations),
  };
}

function isTreat({ custom_id }: Button): boolean {
  const tap = readTap(custom_id);
  return tap?.action === 'treat' || (tap?.action === 'move' && tap.args[0] === 'treat');
}

/** Treat ×2 is a shortcut, and so comes last, but belongs beside Treat. */
function treatsTogether(buttons: readonly Button[]): Button[] {
  const others = buttons.filter((each) => !isTreat(each));
  return others.toSpliced(buttons.findIndex(isTreat), 0, ...buttons.filter(isTreat));
}

/** However short of room a board is, its actions and agreed meetings get this many lines of a phone. */
const LEAST_ACTION_LINES = 2;

/** End turn stands first, so that it never slides under a finger as the actions beside it come and go. */
function turnRows(mover: Mover, lines: number): Row[] {
  const controls = FOUND.get(mover) ?? turnControls(mover);
  FOUND.set(mover, controls);
  const end = endTurnButton(mover);
  const actions = actionsThatFit(mover, controls.actions, (some) =>
    fitsIn([end, ...some], Math.max(lines, LEAST_ACTION_LINES)),
  );
  const sure = filled([end, ...actions], controls.meetings, Math.max(lines, LEAST_ACTION_LINES));
  return [...controls.travel, ...buttonRows(...filled(sure, controls.shortcuts, lines, treatsTogether))];
}

function choiceRows(mover: Mover, { seat, for: wait }: Waiting, lines: number): Row[] {
  const { view, words } = mover;
  const place = follow(view, [wait]);
  const events = choices(view, seat).options.filter((verb) => isEvent(verb) || isOpenToAll(verb));
  const spare =
    wait === 'discard' && place.question
      ? discardButtons(mover, seat, picksFor(mover, [wait], place, place.question))
      : [];
  const only = !place.question && button(controlId(stampFor(mover), ['move', wait]), words.buttons.confirm, 'primary');
  return [
    // Not last, where End turn has just been: a second tap must cost no card.
    ...buttonRows(...filled([], spare, lines - 1)),
    ...(place.question ? questionRows(mover, [wait], place, place.question) : []),
    ...buttonRows(only, ...events.slice(0, MAX_BUTTONS).map((card) => eventButton(mover, card, seat))),
  ];
}

function windowRows(mover: Mover, isExplained: boolean): Row[] {
  const { match, words } = mover;
  const stamp = { gameId: match.id, moment: momentOf(match) };
  const asks = openAsks(match);
  const buttons = askedCards(mover).map(({ seat, card }) => eventButton(mover, card, seat, isExplained));
  const active = playerOf(match, match.view.active);
  const canHandOver = active !== null && asks.some((ask) => playerOf(match, deciderOf(match, ask)) !== active);
  return [
    ...buttonRows(...buttons.slice(0, 2 * MAX_BUTTONS)),
    ...buttonRows(
      button(controlId(stamp, ['pass']), words.buttons.pass, 'good'),
      !isSolo(match) && !match.pending.window?.isExtended && button(controlId(stamp, ['time']), words.buttons.moreTime),
      canHandOver &&
        button(controlId(stamp, ['hand-over']), words.buttons.handOver(clip(plainName(mover, active), SHORT_LABEL))),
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

interface Surroundings {
  /** How many lines of a phone the actions and their shortcuts may fill. */
  readonly lines?: number;
  /** The message says what each event of a window does, so its button need not ask again. */
  readonly explainsEvents?: boolean;
}

/** The controls that answer what the game is waiting for: at most three rows. */
export function answerRows(mover: Mover, { lines = 3, explainsEvents = false }: Surroundings = {}): Row[] {
  const { match, words } = mover;
  const waiting = waitingFor(match.view);
  if (match.clock.pause)
    return buttonRows(button(controlId({ gameId: match.id }, ['resume']), words.buttons.resume, 'good'));
  if (!waiting || awaitedSeats(match).every((seat) => playerOf(match, seat) === BOT)) return [];
  if (match.pending.consent) return consentRows(mover);
  if (isWindow(waiting.for)) return windowRows(mover, explainsEvents);
  return waiting.for === 'action' ? turnRows(mover, lines) : choiceRows(mover, waiting, lines);
}

export function coverRow(mover: Mover): Row[] {
  const { match, words, room } = mover;
  const isOpen = !match.clock.pause && isCoverable(mover, room.world);
  return buttonRows(isOpen && button(controlId({ gameId: match.id }, ['cover']), words.buttons.cover, 'primary'));
}

/** Undo, where the person who is shown these controls could use it. */
export const undoRow = (mover: Mover): Row[] =>
  buttonRows(canUndo(mover) && mover.match.undoer === mover.me && undoButton(mover));

const canUndo = ({ match }: Mover): boolean =>
  match.undoer !== null && !match.clock.pause && !match.pending.consent && match.pending.wait.kind !== 'window';

/** For the active player, whose last action has made a teammate discard. */
export function endAheadButton(mover: Mover): Button | false {
  const { match, view, words, me } = mover;
  const isOpen = view.actionsLeft === 0 && isHeldUp(match) && !willEnd(match) && !match.clock.pause;
  const isTheirs = me === null ? playerOf(match, view.active) !== BOT : speaksFor(match, me, view.active);
  return isOpen && isTheirs && button(controlId(stampFor(mover), ['end-ahead']), words.buttons.endAhead, 'good');
}

/** What anyone can use. A fifth button would wrap on a phone, so Plan, which More has too, gives way. */
function commonRow(mover: Mover): Row[] {
  const { match, words, view } = mover;
  const stamp = { gameId: match.id };
  const hasEvents =
    view.players.some((player) => playableEvents(view, player).length > 0 || Object.keys(player.samples).length > 0) ||
    VERBS.some((verb) => isOpenToAll(verb) && isOffered(view, verb));
  const hasUndo = canUndo(mover);
  const hasNote = !hasUndo && preparationOf(match, holderAt(match, view.active)).note?.turn === view.turn;
  const end = endAheadButton(mover);
  const hasPropose = !(hasUndo && hasEvents) && !end && !match.clock.pause && match.setup.occasion !== 'tutorial';
  return buttonRows(
    hasUndo && undoButton(mover),
    end,
    button(controlId(stamp, ['position']), words.buttons.position),
    hasEvents && button(controlId(stamp, ['events']), words.buttons.events),
    hasNote
      ? button(controlId(stamp, ['own-note']), words.nextTurn.readNote, 'primary')
      : hasPropose && button(controlId(stamp, ['draft']), words.buttons.propose),
    button(controlId(stamp, ['more']), words.buttons.more),
  );
}

/** The board's controls without those that are someone else's to use. */
export const ownRows = (mover: Mover, isAwaited: boolean): Row[] =>
  isAwaited ? boardRows(mover) : [...coverRow(mover), ...commonRow(mover)];

/** All of a board's controls: three rows in an ordinary turn. */
export const boardRows = (mover: Mover, surroundings?: Surroundings): Row[] => [
  ...coverRow(mover),
  ...answerRows(mover, surroundings),
  ...commonRow(mover),
];
