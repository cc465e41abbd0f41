import { playableEvents, playerAt, type Seat, seatsOf, type Window } from '../../engine/index.js';
import type { MatchChange } from '../change.js';
import { deny } from '../denial.js';
import { BOT, isTrusting, type PersonKey, personOf } from '../person.js';
import {
  awaitedPeople,
  deciderOf,
  interruptsOf,
  isPerson,
  isSolo,
  openAsks,
  playerOf,
  seatsHeld,
  speaksFor,
} from '../seats/holders.js';
import { isAsleep } from '../time/quiet-hours.js';
import { callOn } from '../time/waits.js';
import { nextId } from './match.js';
import { noteDecision } from './moves.js';
import { isMoot, smartAsk } from './smart-windows.js';
import type { Ask, EventWindow } from './turn.js';

function canAnswer({ match, world, by }: MatchChange, seat: Seat): boolean {
  const player = playerOf(match, seat);
  return (
    player !== null &&
    (player === BOT || player === by || isSolo(match) || !isAsleep(personOf(world, player), world.now))
  );
}

/** What happens to the events of someone who is asleep or gone. */
function standingChoice(change: MatchChange, seat: Seat): Ask['state'] {
  const { match, world, settings } = change;
  const person = personOf(world, playerOf(match, seat));
  const handsOver = person.asleep === 'table' ? isTrusting(person, settings) : person.asleep === 'hand-over';
  return handsOver && canAnswer(change, match.view.active) ? 'handed-over' : 'passed';
}

const wantsAll = ({ match, world, settings }: MatchChange, window: Window, seat: Seat): boolean =>
  settings.interrupts === 'always' ||
  playerOf(match, seat) === BOT ||
  personOf(world, playerOf(match, seat)).events === 'always' ||
  (window === 'infection' && match.thisTurn.watching.includes(seat));

function leaveToActive({ match }: MatchChange, asks: readonly Ask[]): void {
  const active = playerOf(match, match.view.active);
  const isNews = isPerson(active) && !awaitedPeople(match).includes(active);
  for (const ask of asks) ask.state = 'handed-over';
  if (isNews) callOn(match, 'asked', [active]);
}

/** Drops the questions that a teammate's event has settled. Those of someone who has left go the way of a sleeper's. */
export function reviewAsks(change: MatchChange, window: Window): void {
  const { match } = change;
  for (const ask of openAsks(match)) {
    const isSettled = !wantsAll(change, window, ask.seat) && isMoot(match, window, ask.cards);
    if (isSettled) ask.state = 'passed';
    else if (playerOf(match, deciderOf(match, ask)) !== null) continue;
    else if (standingChoice(change, ask.seat) === 'handed-over') leaveToActive(change, [ask]);
    else ask.state = 'passed';
  }
}

/** Decides whom to ask. It reads public facts only, so a stop tells nothing about the decks. */
export function openWindow(change: MatchChange, window: Window): EventWindow {
  const { match } = change;
  const asks = seatsOf(match.view).flatMap((seat): Ask[] => {
    const playable = interruptsOf(match, seat);
    const ask = wantsAll(change, window, seat)
      ? { cards: playable, isBrief: false }
      : smartAsk(match, window, seat, playable);
    if (ask.cards.length === 0) return [];
    return [{ seat, ...ask, state: canAnswer(change, seat) ? 'open' : standingChoice(change, seat) }];
  });
  return { id: nextId(match), asks, isExtended: false };
}

function asksOf({ match }: MatchChange, person: PersonKey): Ask[] {
  if (match.pending.wait.kind !== 'window') deny('no-window');
  const asks = openAsks(match).filter(
    (ask) => speaksFor(match, person, deciderOf(match, ask)) || speaksFor(match, person, ask.seat),
  );
  return asks.length > 0 ? asks : deny('not-asked');
}

export function pass(change: MatchChange, person: PersonKey): void {
  for (const ask of asksOf(change, person)) ask.state = 'passed';
  noteDecision(change.match, person);
}

export function handOver(change: MatchChange, person: PersonKey): void {
  const { match } = change;
  const asks = asksOf(change, person).filter(({ state }) => state === 'open');
  const active = playerOf(match, match.view.active);
  if (asks.length === 0) deny('not-asked');
  if (active === null || active === person || !canAnswer(change, match.view.active)) deny('nobody-to-hand-to');
  leaveToActive(change, asks);
}

export function moreTime(change: MatchChange, person: PersonKey): void {
  const { window } = change.match.pending;
  asksOf(change, person);
  if (!window || window.isExtended) deny('already-extended');
  window.isExtended = true;
}

/** Turns on, or off, being asked before each card of this turn's infection step. */
export function watch({ match }: MatchChange, person: PersonKey, isOn: boolean): void {
  const seats = seatsHeld(match, person).filter(
    (seat) => playableEvents(match.view, playerAt(match.view, seat)).length > 0,
  );
  if (seats.length === 0) deny('no-events');
  const others = match.thisTurn.watching.filter((seat) => !seats.includes(seat));
  match.thisTurn.watching = isOn ? [...others, ...seats] : others;
}
