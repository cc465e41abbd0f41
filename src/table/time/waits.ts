import { isWindow, waitingFor } from '../../engine/index.js';
import type { MatchChange } from '../change.js';
import type { PersonKey } from '../person.js';
import type { MatchState } from '../play/match.js';
import { nextId } from '../play/match.js';
import { postKey, readPostKey, turnPost } from '../posts.js';
import { awaitedPeople, holderAt, isSolo } from '../seats/holders.js';
import { sleepersAmong } from './notice.js';
import type { Call, Wait } from './wait.js';

type Awaited = Pick<Wait, 'kind' | 'turn' | 'subject'>;

export const newWait = (id: number, awaited: Awaited, post: string | null): Wait => ({
  id,
  ...awaited,
  post,
  since: null,
  unpinged: [],
  reminders: 0,
  remindedAt: null,
  isNudged: false,
  overdue: null,
});

/** Replaces the call under the board, and gives the new one's post. */
export function callOn(match: MatchState, why: Call['why'], people: readonly PersonKey[]): string {
  match.pending.call = { id: nextId(match), why, people };
  const post = postKey('call', match.id, match.pending.call.id);
  // The call that was to start the clock may never be sent now.
  if (
    match.pending.wait.since === null &&
    match.pending.wait.post !== null &&
    readPostKey(match.pending.wait.post).kind === 'call'
  )
    match.pending.wait.post = post;
  return post;
}

/** Asks the team for help. Whoever is asleep is asked on waking. */
export function callOnTeam(
  { match, world }: MatchChange,
  why: 'overdue' | 'cover-wanted',
  people: readonly PersonKey[],
): void {
  callOn(match, why, people);
  match.pending.wait.unpinged = sleepersAmong(world, people);
}

function describe(match: MatchState): Awaited {
  const waiting = waitingFor(match.view);
  const { turn } = match.view;
  if (match.pending.consent) return { kind: 'consent', turn, subject: `${turn} consent ${match.pending.consent.id}` };
  if (waiting && isWindow(waiting.for))
    return { kind: 'window', turn, subject: `${turn} window ${match.pending.window?.id}` };
  return {
    kind: waiting?.for === 'action' ? 'turn' : 'choice',
    turn,
    subject: `${turn} ${waiting?.for} ${waiting?.seat}`,
  };
}

/** Starts the clock afresh, and tells those who are waited for with a new message if they need one. */
export function announceWait({ match, by, world }: MatchChange, via: 'board' | Call['why']): void {
  const awaited = describe(match);
  match.pending.wait = newWait(nextId(match), awaited, null);
  const people = awaitedPeople(match);
  const others = people.filter((person) => person !== by);
  const { call } = match.pending;
  match.pending.call = null;
  if (via === 'board') match.pending.wait.post = turnPost(match);
  else if (others.length > 0 && !isSolo(match)) match.pending.wait.post = callOn(match, via, others);
  else {
    match.pending.wait.since = world.now;
    // Whoever has just answered a call is looking at it, so their next question takes its place.
    if (call && awaited.kind !== 'turn' && people.length > 0)
      match.pending.call = { id: call.id, why: 'asked', people: [] };
  }
}

/** Notices when the game has come to wait for something else. */
export function updateWait(change: MatchChange, via: Call['why'] = 'asked'): void {
  const { match } = change;
  if (describe(match).subject === match.pending.wait.subject) return;
  const isNewTurn = match.pending.wait.turn !== match.view.turn;
  // Off turn, a cover is for one choice, and not for the seat's events and cards.
  match.thisTurn.covers = match.thisTurn.covers.filter(({ seat }) => seat === match.view.active);
  announceWait(change, isNewTurn ? 'board' : via);
}

/** A player who is back takes their seats over again. */
export function endCovers(match: MatchState, person: PersonKey): void {
  match.thisTurn.covers = match.thisTurn.covers.filter(({ seat }) => holderAt(match, seat) !== person);
  for (const seat of match.seats) if (seat.person === person && seat.offer?.why === 'late') seat.offer = null;
}

/** Someone who is making their moves is neither late nor in need of a reminder. */
export function noteProgress({ match, world }: MatchChange, person: PersonKey): void {
  endCovers(match, person);
  if (match.pending.wait.kind === 'window' || !awaitedPeople(match).includes(person)) return;
  match.pending.wait = { ...match.pending.wait, since: world.now, unpinged: [], remindedAt: null, overdue: null };
  // A call for a choice holds its controls, and the choice may take several taps.
  if (match.pending.wait.kind === 'turn' || match.pending.call?.why !== 'asked') match.pending.call = null;
}

export function noteDelivery({ match, world }: MatchChange, post: string, pinged: readonly PersonKey[]): void {
  const { wait } = match.pending;
  if (wait.post !== post || wait.since !== null) return;
  wait.since = world.now;
  if (wait.kind === 'window' || match.pending.call?.why === 'cover-wanted') return;
  wait.unpinged = (match.pending.call?.people ?? awaitedPeople(match)).filter((person) => !pinged.includes(person));
}

/** Moves the board down the channel. */
export function repostBoard(match: MatchState): void {
  const wasAnnouncing = match.pending.wait.post === turnPost(match);
  match.turn.copy += 1;
  if (wasAnnouncing) match.pending.wait.post = turnPost(match);
}
