import { atStake, losingCities } from '../../advisor/index.js';
import {
  choices,
  epidemicsPending,
  handLimit,
  isEvent,
  isWindow,
  playableEvents,
  playerAt,
  type Seat,
  type Verb,
  waitingFor,
} from '../../engine/index.js';
import {
  awaitedSeats,
  deadlineOf,
  heldBackDiscards,
  interruptsOf,
  isOverdue,
  openAsks,
  playerOf,
  willEnd,
} from '../../table/index.js';
import { cardName } from '../../text/index.js';
import { markedCard } from '../components/cards.js';
import { nameOf, when, whoIn } from '../components/names.js';
import type { RankedLine } from '../components/reply.js';
import type { MatchViewContext } from '../context.js';
import { eventLine, planText } from '../moves/labels.js';
import type { Mover } from '../moves/mover.js';
import { factsOf } from '../story/story.js';

const MOST_NAMED = 6;

/** Whether the coming cards are just those that an epidemic shuffles, with nobody having put them in order since. */
function isReshuffle({ match: { view, turn } }: MatchViewContext, among: number): boolean {
  if (view.agenda.some(({ kind }) => kind === 'intensify')) return true;
  const last = factsOf(turn).findLast(({ kind }) => kind === 'intensified' || kind === 'ordered');
  return last?.kind === 'intensified' && among <= last.count;
}

function stakeLines(context: MatchViewContext): string[] {
  const { match, words } = context;
  const { atRisk, among, cities } = atStake(match.view);
  const losing = losingCities(match.view);
  const named = cities
    .toSorted((a, b) => Number(losing.includes(b)) - Number(losing.includes(a)))
    .slice(0, MOST_NAMED)
    .map((city) => words.cities[city]);
  const names = atRisk > named.length ? [...named, '…'] : named;
  return [
    ...(epidemicsPending(match.view) > 0 ? [words.waiting.secondEpidemic] : []),
    ...(among > 0 ? [words.waiting.stake(atRisk, among, names, isReshuffle(context, among))] : []),
  ];
}

function discardLines({ match, words }: MatchViewContext, seat: Seat): string[] {
  const player = playerAt(match.view, seat);
  const hasEvent = playableEvents(match.view, { ...player, stored: null }).length > 0;
  const named = heldBackDiscards(match, seat).map((card) => cardName(words, card));
  return [
    words.waiting.discard(player.hand.length - handLimit(player), hasEvent),
    ...(named.length > 0 ? [words.nextTurn.heldBack(named)] : []),
  ];
}

/** What the awaited people are asked, from public facts. */
export function askLines(context: MatchViewContext): string[] {
  const { match, words } = context;
  const { view } = match;
  const { consent } = match.pending;
  const waiting = waitingFor(view);
  if (consent)
    return [
      words.waiting.consent(
        nameOf(context, consent.play.by ?? playerOf(match, view.active)),
        planText(context, whoIn(context), consent.play.moves, view.active),
      ),
    ];
  if (!waiting || waiting.for === 'action') return [words.waiting.actions(view.actionsLeft)];
  if (isWindow(waiting.for)) return [words.waiting.window[waiting.for], ...stakeLines(context)];
  if (waiting.for === 'discard') return discardLines(context, waiting.seat);
  if (waiting.for === 'scar' || waiting.for === 'relocate' || waiting.for === 'panic')
    return [words.legacy.waiting[waiting.for]];
  const cards = choices(view, waiting.seat, { verb: waiting.for })?.options ?? [];
  return [words.waiting[waiting.for](cards.map((card) => markedCard(context, card as never)))];
}

/** When the wait ends by itself, or turns overdue. */
export function deadlineLine(context: MatchViewContext): string | null {
  const { match, words, room } = context;
  const deadline = deadlineOf(context, room.world);
  if (deadline === null) return null;
  if (match.pending.wait.kind === 'window') return words.waiting.windowCloses(when(deadline));
  if (match.pending.wait.kind === 'consent') return words.waiting.consentCloses(when(deadline));
  if (awaitedSeats(match).every((seat) => playerOf(match, seat) === null)) return words.waiting.vacant;
  return isOverdue(context, room.world)
    ? words.waiting.overdueSince(when(deadline))
    : words.waiting.overdueAt(when(deadline));
}

function awaitedLine(context: MatchViewContext, asks: readonly string[], isNamed: boolean): string {
  const { match, words } = context;
  if (match.clock.pause) return `⏸️ ${words.waiting.paused[match.clock.pause.why](when(match.clock.pause.since))}`;
  const names = [...new Set(awaitedSeats(match).map((seat) => nameOf(context, playerOf(match, seat))))];
  return ['⏳', isNamed && `**${words.list(names)}** ·`, ...asks, deadlineLine(context)].filter(Boolean).join(' ');
}

/** Every unfinished state names a person, a choice and a time. */
export const waitingLine = (context: MatchViewContext): string => awaitedLine(context, askLines(context), true);

/** The same on the board, whose first line has named the active player. A window's call repeats what is at stake. */
export function boardWaitingLine(context: MatchViewContext): RankedLine {
  const { call, wait } = context.match.pending;
  const asks = askLines(context);
  const isNamed = wait.kind !== 'turn';
  const ending = willEnd(context.match) ? [context.words.waiting.thenEnds] : [];
  const text = awaitedLine(context, [...(call ? asks.slice(0, 1) : asks), ...ending], isNamed);
  // The buttons name the cards too.
  const isOrder = !context.match.pending.consent && waitingFor(context.match.view)?.for === 'order';
  const short = isOrder ? awaitedLine(context, [context.words.steps.pickNext(1)], true) : `-# ${text}`;
  return isNamed ? { text, short, rank: 10 } : { text, rank: 10 };
}

/** What a window asks about: each card with the seat that holds it. */
export const askedCards = ({ match }: MatchViewContext): { seat: Seat; card: Verb }[] =>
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
