import { atStake, isOffered } from '../advisor/index.js';
import {
  choices,
  handLimit,
  isEvent,
  isWindow,
  playableEvents,
  playerAt,
  type Seat,
  type Verb,
  type Waiting,
  waitingFor,
} from '../engine/index.js';
import {
  awaitedSeats,
  BOT,
  deadlineOf,
  deciderOf,
  interruptsOf,
  isCoverable,
  isOverdue,
  isSolo,
  momentOf,
  openAsks,
  playerOf,
} from '../table/index.js';
import { actionRow, eventButton } from './actions.js';
import { controlId } from './control.js';
import { eventLine, planText } from './labels.js';
import { type Mover, markFor } from './mover.js';
import { follow } from './paths.js';
import { button, buttonRows, MAX_BUTTONS, type Row } from './reply.js';
import { questionRows } from './steps.js';
import { destinationRow } from './travel.js';
import { type MatchVoice, markedCard, nameOf, when, whoIn } from './voice.js';

/** What the awaited people are asked, from public facts. */
export function askLines(voice: MatchVoice): string[] {
  const { match, words } = voice;
  const { view, consent } = match;
  const waiting = waitingFor(view);
  if (consent)
    return [
      words.waiting.consent(
        nameOf(voice, consent.play.by ?? playerOf(match, view.active)),
        planText(voice, whoIn(voice), consent.play.moves),
      ),
    ];
  if (!waiting || waiting.for === 'action') return [words.waiting.actions(view.actionsLeft)];
  if (isWindow(waiting.for)) {
    const { atRisk, among, cities } = atStake(view);
    const isReshuffle =
      waiting.for !== 'infection' ||
      match.turn.entries.some(({ facts }) => facts.some(({ kind }) => kind === 'intensified'));
    return [
      words.waiting.window[waiting.for],
      words.waiting.stake(
        atRisk,
        among,
        cities.slice(0, 6).map((city) => words.cities[city]),
        isReshuffle,
      ),
    ];
  }
  const player = playerAt(view, waiting.seat);
  if (waiting.for === 'discard')
    return [
      words.waiting.discard(
        player.hand.length - handLimit(player),
        playableEvents(view, { ...player, stored: null }).length > 0,
      ),
    ];
  if (waiting.for === 'scar' || waiting.for === 'relocate' || waiting.for === 'panic')
    return [words.legacy.waiting[waiting.for]];
  const cards = choices(view, waiting.seat, { verb: waiting.for })?.options ?? [];
  return [words.waiting[waiting.for](cards.map((card) => markedCard(voice, card as never)))];
}

/** When the wait ends by itself, or turns overdue. */
export function deadlineLine(voice: MatchVoice): string | null {
  const { match, words, room } = voice;
  const deadline = deadlineOf(voice, room.world);
  if (deadline === null) return null;
  if (match.wait.kind === 'window') return words.waiting.windowCloses(when(deadline));
  if (match.wait.kind === 'consent') return words.waiting.consentCloses(when(deadline));
  return isOverdue(voice, room.world)
    ? words.waiting.overdueSince(when(deadline))
    : words.waiting.overdueAt(when(deadline));
}

/** Every unfinished state names a person, a choice and a time. */
export function waitingLine(voice: MatchVoice): string {
  const { match, words } = voice;
  if (match.pause) return `⏸️ ${words.waiting.paused[match.pause.why](when(match.pause.since))}`;
  const names = [...new Set(awaitedSeats(match).map((seat) => nameOf(voice, playerOf(match, seat))))];
  return [`⏳ **${words.list(names)}** · ${askLines(voice).join(' ')}`, deadlineLine(voice)].filter(Boolean).join(' ');
}

function turnRows(mover: Mover): Row[] {
  const { view, words, match } = mover;
  const mark = markFor(mover);
  return [
    destinationRow(mover),
    ...actionRow(mover),
    ...buttonRows(
      button(controlId(mark, ['undo']), words.buttons.undo, 'plain', match.undoer !== null),
      button(controlId(mark, ['move', 'end']), words.buttons.endTurn, view.actionsLeft === 0 ? 'good' : 'plain'),
    ),
  ];
}

function choiceRows(mover: Mover, { seat, for: wait }: Waiting): Row[] {
  const { view, words, match } = mover;
  const place = follow(view, [wait]);
  const events = choices(view, seat).options.filter((verb) => isEvent(verb) || verb === 'quick-cure');
  const undo = match.undoer !== null && button(controlId(markFor(mover), ['undo']), words.buttons.undo);
  const only = !place.question && button(controlId(markFor(mover), ['move', wait]), words.buttons.confirm, 'primary');
  return [
    ...(place.question ? questionRows(mover, [wait], place, place.question) : []),
    ...buttonRows(only, ...events.slice(0, MAX_BUTTONS).map((card) => eventButton(mover, card, seat)), undo),
  ];
}

/** What a window asks about: each card with the seat that holds it. */
const askedCards = ({ match }: MatchVoice): { seat: Seat; card: Verb }[] =>
  openAsks(match).flatMap(({ seat, cards }) =>
    interruptsOf(match, seat)
      .filter((card) => cards.includes(card))
      .map((card) => ({ seat, card })),
  );

/** Whose each event of a window is, and what it does. */
export const askedEventLines = (mover: Mover): string[] =>
  askedCards(mover).flatMap(({ seat, card }) =>
    isEvent(card) ? [`-# **${mover.words.verbs[card]}** (${whoIn(mover)(seat)}): ${eventLine(mover, card)}`] : [],
  );

function windowRows(mover: Mover): Row[] {
  const { match, words } = mover;
  const mark = { round: match.id, moment: momentOf(match) };
  const asks = openAsks(match);
  const buttons = askedCards(mover).map(({ seat, card }) => eventButton(mover, card, seat));
  const active = playerOf(match, match.view.active);
  const canHandOver = active !== null && asks.some((ask) => playerOf(match, deciderOf(match, ask)) !== active);
  return [
    ...buttonRows(...buttons.slice(0, 2 * MAX_BUTTONS)),
    ...buttonRows(
      button(controlId(mark, ['pass']), words.buttons.pass, 'good'),
      !isSolo(match) && !match.window?.isExtended && button(controlId(mark, ['time']), words.buttons.moreTime),
      canHandOver && button(controlId(mark, ['hand-over']), words.buttons.handOver),
    ),
  ];
}

function consentRows({ match, words }: Mover): Row[] {
  const id = (answer: string): string => controlId({ round: match.id }, ['consent', answer, match.consent?.id ?? 0]);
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
  if (match.pause) return buttonRows(button(controlId({ round: match.id }, ['resume']), words.buttons.resume, 'good'));
  if (!waiting || awaitedSeats(match).every((seat) => playerOf(match, seat) === BOT)) return [];
  if (match.consent) return consentRows(mover);
  if (isWindow(waiting.for)) return windowRows(mover);
  return waiting.for === 'action' ? turnRows(mover) : choiceRows(mover, waiting);
}

export function coverRow(mover: Mover): Row[] {
  const { match, words, room } = mover;
  const isOpen = !match.pause && isCoverable(mover, room.world);
  return buttonRows(isOpen && button(controlId({ round: match.id }, ['cover']), words.buttons.cover, 'primary'));
}

/** All of a board's controls. A fifth button in the last row would wrap on a phone. */
export function boardRows(mover: Mover): Row[] {
  const { match, words, view } = mover;
  const mark = { round: match.id };
  const hasEvents =
    view.players.some((player) => playableEvents(view, player).length > 0 || Object.keys(player.samples).length > 0) ||
    isOffered(view, 'quick-cure');
  return [
    ...coverRow(mover),
    ...answerRows(mover),
    ...buttonRows(
      button(controlId(mark, ['events']), words.buttons.events, 'plain', hasEvents),
      button(controlId(mark, ['draft']), words.buttons.propose),
      button(controlId(mark, ['piles']), words.buttons.piles),
      button(controlId(mark, ['more']), words.buttons.more),
    ),
  ];
}
