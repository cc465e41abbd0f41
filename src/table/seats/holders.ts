import { choices, isEvent, RULES, type Seat, type Verb, waitingFor } from '../../engine/index.js';
import type { AbandonVote } from '../abandon-vote.js';
import { hasVoted } from '../abandon-vote.js';
import { BOT, type PersonKey } from '../person.js';
import type { MatchState } from '../play/match.js';
import type { Ask } from '../play/turn.js';
import type { Lobby } from './seat.js';

type Current = Lobby | MatchState | null;

const holders = (current: Current): (PersonKey | null)[] =>
  (current?.phase === 'play' ? current.seats : (current?.seats ?? [])).map(({ person }) => person);

export const isPerson = (key: PersonKey | null): key is PersonKey => key !== null && key !== BOT;

/** The people at the table, each once. */
export const peopleAt = (current: Current): PersonKey[] => [...new Set(holders(current).filter(isPerson))];

export const isSeated = (current: Current, person: PersonKey): boolean => holders(current).includes(person);

export const seatsHeld = (current: Current, person: PersonKey): Seat[] =>
  holders(current).flatMap((holder, seat) => (holder === person ? [seat] : []));

/** A table of one person has no pings, deadlines or votes. */
export const isSolo = (current: Current): boolean => peopleAt(current).length <= 1;

export const holderAt = (match: MatchState, seat: Seat): PersonKey | null => match.seats[seat]?.person ?? null;

/** Who answers for a seat right now: whoever covers it, or its holder. */
export const playerOf = (match: MatchState, seat: Seat): PersonKey | null =>
  match.thisTurn.covers.find((cover) => cover.seat === seat)?.by ?? holderAt(match, seat);

export const speaksFor = (match: MatchState, person: PersonKey, seat: Seat): boolean =>
  holderAt(match, seat) === person || playerOf(match, seat) === person;

/** A seat's events that can be played now, and its abilities that work like events. */
export const interruptsOf = (match: MatchState, seat: Seat): Verb[] =>
  choices(match.view, seat).options.filter((verb) => isEvent(verb) || RULES[verb].isOffTurn);

/** The questions of the event window that have no answer yet. */
export const openAsks = (match: MatchState): Ask[] =>
  (match.pending.window?.asks ?? []).filter(
    ({ seat, cards, state }) => state !== 'passed' && interruptsOf(match, seat).some((card) => cards.includes(card)),
  );

export const deciderOf = (match: MatchState, ask: Ask): Seat =>
  ask.state === 'handed-over' ? match.view.active : ask.seat;

/** Whether a person may make a seat's moves, which includes playing events that were handed over to them. */
export const mayMoveFor = (match: MatchState, person: PersonKey, seat: Seat): boolean =>
  speaksFor(match, person, seat) ||
  (match.pending.window?.asks ?? []).some(
    (ask) => ask.seat === seat && speaksFor(match, person, deciderOf(match, ask)),
  );

export function awaitedSeats(match: MatchState): Seat[] {
  if (match.ending) return [];
  if (match.pending.consent) return match.pending.consent.seats;
  if (match.pending.wait.kind === 'window') return [...new Set(openAsks(match).map((ask) => deciderOf(match, ask)))];
  return [waitingFor(match.view)?.seat ?? match.view.active];
}

export const awaitedPeople = (match: MatchState): PersonKey[] => [
  ...new Set(
    awaitedSeats(match)
      .map((seat) => playerOf(match, seat))
      .filter(isPerson),
  ),
];

/** The seat that owes a turn or a choice. Windows and consent close by themselves, so nobody owes those. */
export const owingSeat = (match: MatchState): Seat | null =>
  match.pending.wait.kind === 'turn' || match.pending.wait.kind === 'choice' ? (awaitedSeats(match)[0] ?? null) : null;

export const yetToVote = (match: MatchState, vote: AbandonVote): PersonKey[] =>
  peopleAt(match).filter((person) => !hasVoted(vote, person));

export const momentOf = (match: MatchState): number => match.pending.window?.id ?? match.pending.wait.id;
