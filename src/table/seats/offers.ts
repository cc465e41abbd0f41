import type { Seat } from '../../engine/index.js';
import { type MatchChange, needSay } from '../change.js';
import { deny } from '../denial.js';
import { BOT, type PersonKey } from '../person.js';
import { nextId } from '../play/match.js';
import type { Actor } from '../request.js';
import { deadlineOf, isOverdue } from '../time/deadlines.js';
import { pauseFor, unpause } from '../time/pauses.js';
import { announceWait } from '../time/waits.js';
import { isPerson, isSeated, owingSeat, peopleAt, seatsHeld } from './holders.js';
import type { MatchSeat } from './seat.js';

// Seats that change hands while a game runs.

function reseat(change: MatchChange, seat: Seat, taken: MatchSeat): void {
  const { match } = change;
  match.seats[seat] = taken;
  match.thisTurn.covers = match.thisTurn.covers.filter((cover) => cover.seat !== seat);
  if (taken.person === BOT && match.standing === 'ranked') match.standing = 'assisted';
  if (owingSeat(match) === seat) restartWait(change);
}

/** What is owed has passed to someone else, who gets a ping and a whole clock. */
function restartWait(change: MatchChange): void {
  if (change.match.clock.pause) change.match.pending.wait = { ...change.match.pending.wait, since: null, post: null };
  else announceWait(change, 'asked');
}

/** Empties a person's seats. The game goes on: teammates may cover at once, and anyone may sit down. */
export function vacate(change: MatchChange, person: PersonKey): void {
  const { match } = change;
  const wasStandingIn = match.thisTurn.covers.some(({ seat, by }) => by === person && seat === owingSeat(match));
  match.thisTurn.covers = match.thisTurn.covers.map((cover) => (cover.by === person ? { ...cover, by: null } : cover));
  for (const taken of match.seats) {
    if (taken.lender === person) taken.lender = null;
    if (taken.offer?.to === person) taken.offer = null;
  }
  for (const seat of seatsHeld(match, person)) {
    reseat(change, seat, { person: null, lender: null, offer: { id: nextId(match), to: null, isForLateness: false } });
  }
  if (wasStandingIn) restartWait(change);
  if (peopleAt(match).length === 0) pauseFor(change, 'deserted');
}

function seatMeant(change: MatchChange, actor: Actor): Seat {
  const { match, world } = change;
  const owing = owingSeat(match);
  const mine = seatsHeld(match, actor.key);
  const vacant = match.seats.findIndex(({ person }) => person === null);
  const isOthersLate = owing !== null && !mine.includes(owing) && isOverdue(change, world);
  // With another seat in want of a player, giving up one's own must be asked for by name.
  if (isOthersLate || vacant >= 0) return isOthersLate ? owing : vacant;
  return mine.length === 1 ? (mine[0] as Seat) : deny('which-seat');
}

/** Invites a person, or anyone, to take a seat over. The bot takes it at once. */
export function offerSeat(change: MatchChange, actor: Actor, named: Seat | null, to: PersonKey | null): void {
  const { match, world } = change;
  needSay(change, actor);
  const seat = named ?? seatMeant(change, actor);
  const taken = match.seats[seat] ?? deny('which-seat');
  const isLate = owingSeat(match) === seat && isOverdue(change, world);
  if (isPerson(taken.person) && taken.person !== actor.key && !isLate) {
    deny({ why: 'not-overdue', seat, at: owingSeat(match) === seat ? deadlineOf(change, world) : null });
  }
  if (to === taken.person && to !== null) deny('already-seated');
  if (to === BOT) {
    if (!match.seats.some((other) => other !== taken && isPerson(other.person))) deny('needs-person');
    reseat(change, seat, { person: BOT, lender: taken.person, offer: null });
  } else if (to === actor.key) {
    reseat(change, seat, { person: to, lender: null, offer: null });
  } else {
    const isForLateness = isPerson(taken.person) && taken.person !== actor.key;
    taken.offer = { id: nextId(match), to, isForLateness };
  }
}

const isOpenTo = ({ offer, lender }: MatchSeat, person: PersonKey): boolean =>
  lender === person || (offer !== null && (offer.to ?? person) === person);

/** The holder takes an offer back. */
export function keepSeat({ match }: MatchChange, actor: Actor, seat: Seat): void {
  const taken = match.seats[seat] ?? deny('not-offered');
  if (taken.person !== actor.key) deny('not-your-consent');
  taken.offer = null;
}

export function takeSeat(change: MatchChange, actor: Actor, seat: Seat): void {
  const { match } = change;
  const taken = match.seats[seat] ?? deny('not-offered');
  if (taken.person === actor.key) deny('already-seated');
  if (!isOpenTo(taken, actor.key) && taken.person !== null) deny('not-offered');
  reseat(change, seat, { person: actor.key, lender: null, offer: null });
  if (match.clock.pause?.why === 'deserted') unpause(change);
}

/** `/join` during a game takes back a seat lent to the bot, or takes one that is free. */
export function joinMatch(change: MatchChange, actor: Actor): void {
  const { seats } = change.match;
  const lent = seats.findIndex(({ lender }) => lender === actor.key);
  const free = seats.findIndex(
    (taken) => taken.person !== actor.key && (taken.person === null || isOpenTo(taken, actor.key)),
  );
  if (lent < 0 && isSeated(change.match, actor.key)) deny('already-seated');
  if (free < 0) deny('game-running');
  takeSeat(change, actor, lent < 0 ? free : lent);
}
