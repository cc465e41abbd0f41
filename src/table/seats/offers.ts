import type { Seat } from '../../engine/index.js';
import type { MatchChange } from '../change.js';
import { deny } from '../denial.js';
import { BOT, type PersonKey } from '../person.js';
import type { MatchState } from '../play/match.js';
import { nextId } from '../play/match.js';
import { sealUndo } from '../play/moves.js';
import { postKey } from '../posts.js';
import { closeProposal, disown, openProposals, proposersOf } from '../proposals/proposal.js';
import type { Actor } from '../request.js';
import { deadlineOf, isHolderLate } from '../time/deadlines.js';
import { sleepersAmong } from '../time/notice.js';
import { pauseFor, unpause } from '../time/pauses.js';
import { announceWait } from '../time/waits.js';
import { isPerson, isSeated, isSolo, owingSeat, peopleAt, playerOf, seatsHeld } from './holders.js';
import type { MatchSeat } from './seat.js';
import { vacancy } from './seat.js';

// Seats that change hands while a game runs.

/** What a person asked for, planned or could undo does not outlast their last seat. */
function withdrawAll({ match, settings }: MatchChange, person: PersonKey): void {
  if (match.pending.consent?.play.by === person) match.pending.consent = null;
  if (match.undoer === person) sealUndo(match);
  delete match.planning.preparations[person];
  if (settings.votes === 'crowd') return;
  match.planning.drafts = match.planning.drafts.filter(({ by }) => by !== person);
  for (const proposal of openProposals(match)) if (proposersOf(proposal).includes(person)) disown(proposal, person);
}

function reseat(change: MatchChange, seat: Seat, person: PersonKey | null): void {
  const { match } = change;
  const { thisTurn } = match;
  const old = match.seats[seat] ?? deny('which-seat');
  const wasSolo = isSolo(match);
  const lastHolder = isPerson(person) ? null : isPerson(old.person) ? old.person : old.lastHolder;
  match.seats[seat] = { person, lastHolder, offer: person === null ? vacancy(nextId(match)) : null };
  thisTurn.covers = thisTurn.covers.filter((cover) => cover.seat !== seat);
  thisTurn.consenting = thisTurn.consenting.filter((other) => other !== seat);
  thisTurn.watching = thisTurn.watching.filter((other) => other !== seat);
  if (seat === match.view.active) match.pending.consent = null;
  for (const plan of openProposals(match))
    if (plan.playsItself && plan.seat === seat) closeProposal(plan, { why: 'withdrawn' });
  if (isPerson(old.person) && !isSeated(match, old.person)) {
    withdrawAll(change, old.person);
    endStandingIn(change, old.person);
  }
  // The same seat may change hands again, which is news of its own.
  if (person !== null) change.announcements.push(postKey('seated', match.id, seat, nextId(match)));
  if (person === BOT && match.standing === 'ranked') match.standing = 'assisted';
  // Someone who was alone had no deadline, so theirs starts with the newcomer.
  if (owingSeat(match) === seat || (wasSolo && !isSolo(match))) restartWait(change);
}

function endStandingIn(change: MatchChange, person: PersonKey): void {
  const { match } = change;
  const isOwed = match.thisTurn.covers.some(({ seat, by }) => by === person && seat === owingSeat(match));
  match.thisTurn.covers = match.thisTurn.covers.map((cover) => (cover.by === person ? { ...cover, by: null } : cover));
  if (isOwed) restartWait(change);
}

/** What is owed has passed to someone else, who gets a ping and a whole clock. */
function restartWait(change: MatchChange): void {
  if (change.match.clock.pause) change.match.pending.wait = { ...change.match.pending.wait, since: null, post: null };
  else announceWait(change, 'asked');
}

/** Empties a person's seats. The game goes on: teammates may cover at once, and the seats are on offer. */
export function vacate(change: MatchChange, person: PersonKey): void {
  const { match } = change;
  for (const taken of match.seats)
    if (taken.offer?.to === person) taken.offer = taken.person === null ? vacancy(nextId(match)) : null;
  if (!isSeated(match, person)) return;
  for (const seat of seatsHeld(match, person)) reseat(change, seat, null);
  if (peopleAt(match).length === 0) pauseFor(change, 'deserted');
}

function seatMeant(change: MatchChange, actor: Actor): Seat {
  const { match, world } = change;
  const owing = owingSeat(match);
  const mine = seatsHeld(match, actor.key);
  const vacant = match.seats.findIndex(({ person }) => person === null);
  const isOthersLate = owing !== null && !mine.includes(owing) && isHolderLate(change, world, owing);
  // With another seat in want of a player, giving up one's own must be asked for by name.
  if (isOthersLate || vacant >= 0) return isOthersLate ? owing : vacant;
  return mine.length === 1 ? (mine[0] as Seat) : deny('which-seat');
}

/** Invites a person, or anyone, to take a seat over. The bot takes it at once. */
export function offerSeat(change: MatchChange, actor: Actor, named: Seat | null, to: PersonKey | null): void {
  const { match, world } = change;
  const seat = named ?? seatMeant(change, actor);
  const taken = match.seats[seat] ?? deny('which-seat');
  const isOthers = isPerson(taken.person) && taken.person !== actor.key;
  if (isOthers && !isHolderLate(change, world, seat)) {
    const isOwing = owingSeat(match) === seat && playerOf(match, seat) === taken.person;
    deny({ why: 'not-overdue', seat, at: isOwing ? deadlineOf(change, world) : null });
  }
  if (to === taken.person && to !== null) deny('seat-is-theirs');
  if (to === BOT && !match.seats.some((other) => other !== taken && isPerson(other.person))) deny('needs-person');
  if (to === BOT) reseat(change, seat, BOT);
  else if (to === actor.key) sitDown(change, seat, to);
  else {
    const unpinged = sleepersAmong(world, to ? [to] : []);
    taken.offer = { id: nextId(match), unpinged, to, why: isOthers ? 'late' : 'invited' };
  }
}

export const isOpenTo = ({ person: holder, offer, lastHolder }: MatchSeat, person: PersonKey): boolean =>
  holder !== person &&
  (holder === null || lastHolder === person || (offer !== null && (offer.to ?? person) === person));

/** Whether a player or a manager has offered the seat, which lets a newcomer into a campaign. */
export const isInvitedTo = ({ offer }: MatchSeat, person: PersonKey): boolean =>
  offer !== null && offer.why !== 'vacant' && (offer.to ?? person) === person;

export function sitDown(change: MatchChange, seat: Seat, person: PersonKey): void {
  reseat(change, seat, person);
  if (change.match.clock.pause?.why === 'deserted') unpause(change);
}

/** The holder takes an offer back. */
export function keepSeat({ match }: MatchChange, actor: Actor, seat: Seat): void {
  const taken = match.seats[seat] ?? deny('not-offered');
  if (taken.person !== actor.key) deny('not-your-consent');
  taken.offer = null;
}

/** The seat that `/join` means: the person's own old one, one offered to them, or else a free one. */
export function seatFor(match: MatchState, person: PersonKey): Seat | null {
  const claims: ((seat: MatchSeat) => boolean)[] = [
    ({ lastHolder }) => lastHolder === person,
    (seat) => !isSeated(match, person) && isInvitedTo(seat, person),
    (seat) => !isSeated(match, person) && isOpenTo(seat, person),
  ];
  return claims.map((isMeant) => match.seats.findIndex(isMeant)).find((seat) => seat >= 0) ?? null;
}
