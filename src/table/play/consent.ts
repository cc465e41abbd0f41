import { rehearse } from '../../advisor/index.js';
import { actorOf, type Move, type Seat, seatsOf } from '../../engine/index.js';
import type { MatchChange } from '../change.js';
import { deny } from '../denial.js';
import { isTrusting, type PersonKey, personOf, type World } from '../person.js';
import { closeProposal, notePlayed } from '../proposals/proposal.js';
import type { PersonRequest } from '../request.js';
import { holderAt, isPerson, isSolo, mayMoveFor, playerOf, speaksFor } from '../seats/holders.js';
import { endCovers, noteProgress, updateWait } from '../time/waits.js';
import { spoilsLesson } from './lessons.js';
import type { MatchInPlay } from './match.js';
import { nextId } from './match.js';
import { noteDecision, playMoves } from './moves.js';
import type { Play } from './turn.js';

/** The seats whose pawns and cards may be used without asking. */
export function willingSeats({ match, settings }: MatchInPlay, world: World): Seat[] {
  return seatsOf(match.view).filter((seat) => {
    const holder = holderAt(match, seat);
    return (
      !isPerson(holder) || match.thisTurn.consenting.includes(seat) || isTrusting(personOf(world, holder), settings)
    );
  });
}

/** The seats that need not be asked about a play. Trust does not reach to another player's events. */
export function agreedSeats(change: MatchChange, { moves, proposal }: Play): Seat[] {
  const { match, world } = change;
  const willing = isSolo(match) ? seatsOf(match.view) : willingSeats(change, world);
  if (proposal === undefined) return willing;
  const { interrupters } = rehearse(match.view, moves);
  return [
    match.view.active,
    ...willing.filter((seat) => !interrupters.includes(seat) || !isPerson(playerOf(match, seat))),
  ];
}

function carryOut(change: MatchChange, play: Play): void {
  playMoves(change, play);
  if (play.proposal !== undefined) notePlayed(change.match, play.proposal);
}

/** Plays the moves, or first asks those whose pawn or cards they use. `backers` have agreed already. */
export function playWithConsent(change: MatchChange, play: Play, backers: readonly PersonKey[]): void {
  const { match } = change;
  const { seats, failure } = rehearse(match.view, play.moves);
  if (failure) deny({ why: 'illegal', move: failure.move, refusal: failure.refusal });
  const agreed = agreedSeats(change, play);
  const toAsk = seats.filter(
    (seat) => !agreed.includes(seat) && !backers.some((person) => mayMoveFor(match, person, seat)),
  );
  if (toAsk.length > 0) {
    match.pending.consent = { id: nextId(match), play, seats: toAsk };
    return;
  }
  const waiting = match.pending.consent;
  carryOut(change, play);
  // A request outlasts someone else's event, as long as it can still be carried out.
  if (waiting && (waiting.play.by === play.by || rehearse(match.view, waiting.play.moves).failure))
    match.pending.consent = null;
}

/** A person's own move or route. */
export function playOwn(change: MatchChange, person: PersonKey, moves: readonly Move[]): void {
  const { match } = change;
  if (moves.length === 0 || moves.some(({ verb }) => verb === 'continue')) deny('stale');
  for (const move of moves) {
    const seat = actorOf(match.view, move.verb, move);
    if (!mayMoveFor(match, person, seat)) deny({ why: 'not-yours', seat });
  }
  if (spoilsLesson(match, match.view, moves)) deny('needed-for-lesson');
  if (match.pending.consent) endCovers(match, person);
  else noteProgress(change, person);
  playWithConsent(change, { moves, by: person }, [person]);
}

/** Drops the request. Silence and a change of mind are no refusals, and are not told as such. */
export function dropConsent(change: MatchChange, why: 'denied' | 'unanswered' | 'withdrawn'): void {
  const { match } = change;
  const proposal = match.planning.proposals.find(({ id }) => id === match.pending.consent?.play.proposal);
  if (proposal) closeProposal(proposal, { why });
  match.pending.consent = null;
  updateWait(change, why);
}

/** Takes seats off the request, and plays it once none is left. */
export function grantConsent(change: MatchChange, seats: readonly Seat[]): void {
  const { match } = change;
  const { consent } = match.pending;
  if (!consent) return;
  consent.seats = consent.seats.filter((seat) => !seats.includes(seat));
  if (consent.seats.length > 0) return;
  match.pending.consent = null;
  carryOut(change, consent.play);
}

export function answerConsent(
  change: MatchChange,
  person: PersonKey,
  { answer, request }: Extract<PersonRequest, { kind: 'consent' }>,
): void {
  const { match } = change;
  const consent = match.pending.consent?.id === request ? match.pending.consent : deny('stale');
  if (answer === 'withdraw') {
    if (consent.play.by !== person && !speaksFor(match, person, match.view.active)) deny('not-your-consent');
    dropConsent(change, 'withdrawn');
    return;
  }
  const seats = consent.seats.filter((seat) => speaksFor(match, person, seat));
  if (seats.length === 0) deny('not-your-consent');
  noteDecision(match, person);
  if (answer === 'turn') match.thisTurn.consenting.push(...seats);
  if (answer === 'deny') dropConsent(change, 'denied');
  else grantConsent(change, seats);
}
