import { isWindow, waitingFor } from '../engine/index.js';
import type { MatchChange } from './change.js';
import type { PersonKey } from './person.js';
import { postKey, turnPost } from './posts.js';
import { awaitedPeople, holderAt, isSolo } from './seats.js';
import { type Call, type MatchState, nextId, type Wait } from './table.js';

export const newWait = (id: number, kind: Wait['kind'], subject: string, post: string | null): Wait => ({
  id,
  kind,
  subject,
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
  match.call = { id: nextId(match), why, people };
  const post = postKey('call', match.id, match.call.id);
  // The call that was to start the clock may never be sent now.
  if (match.wait.since === null && match.wait.post?.startsWith('call')) match.wait.post = post;
  return post;
}

function describe(match: MatchState): Pick<Wait, 'kind' | 'subject'> {
  const waiting = waitingFor(match.view);
  const { turn } = match.view;
  if (match.consent) return { kind: 'consent', subject: `${turn} consent ${match.consent.id}` };
  if (waiting && isWindow(waiting.for)) return { kind: 'window', subject: `${turn} window ${match.window?.id}` };
  return { kind: waiting?.for === 'action' ? 'turn' : 'choice', subject: `${turn} ${waiting?.for} ${waiting?.seat}` };
}

/** Starts the clock afresh, and tells those who are waited for with a new message if they need one. */
export function announceWait({ match, by, world }: MatchChange, via: 'board' | Call['why']): void {
  const { kind, subject } = describe(match);
  match.wait = newWait(nextId(match), kind, subject, null);
  const people = awaitedPeople(match);
  const others = people.filter((person) => person !== by);
  const { call } = match;
  match.call = null;
  if (via === 'board') match.wait.post = turnPost(match);
  else if (others.length > 0 && !isSolo(match)) match.wait.post = callOn(match, via, others);
  else {
    match.wait.since = world.now;
    // Whoever has just answered a call is looking at it, so their next question takes its place.
    if (call && kind !== 'turn' && people.length > 0) match.call = { id: call.id, why: 'asked', people: [] };
  }
}

/** Notices when the game has come to wait for something else. */
export function updateWait(change: MatchChange, via: Call['why'] = 'asked'): void {
  const { match } = change;
  if (describe(match).subject === match.wait.subject) return;
  const isNewTurn = !match.wait.subject.startsWith(`${match.view.turn} `);
  // Off turn, a cover is for one choice, and not for the seat's events and cards.
  match.covers = match.covers.filter(({ seat }) => seat === match.view.active);
  announceWait(change, isNewTurn ? 'board' : via);
}

/** A player who is back takes their seats over again. */
export function endCovers(match: MatchState, person: PersonKey): void {
  match.covers = match.covers.filter(({ seat }) => holderAt(match, seat) !== person);
  for (const chair of match.chairs) if (chair.person === person && chair.offer?.isForLateness) chair.offer = null;
}

/** Someone who is making their moves is neither late nor in need of a reminder. */
export function noteProgress({ match, world }: MatchChange, person: PersonKey): void {
  endCovers(match, person);
  if (match.wait.kind === 'window' || !awaitedPeople(match).includes(person)) return;
  match.wait = { ...match.wait, since: world.now, unpinged: [], remindedAt: null, overdue: null };
  // A call for a choice holds its controls, and the choice may take several taps.
  if (match.wait.kind === 'turn' || match.call?.why !== 'asked') match.call = null;
}

export function noteDelivery({ match, world }: MatchChange, post: string, pinged: readonly PersonKey[]): void {
  const { wait } = match;
  if (wait.post !== post || wait.since !== null) return;
  wait.since = world.now;
  if (wait.kind === 'window' || match.call?.why === 'cover-wanted') return;
  wait.unpinged = (match.call?.people ?? awaitedPeople(match)).filter((person) => !pinged.includes(person));
}

/** Moves the board down the channel. */
export function repostBoard(match: MatchState): void {
  const wasAnnouncing = match.wait.post === turnPost(match);
  match.turn.copy += 1;
  if (wasAnnouncing) match.wait.post = turnPost(match);
}
