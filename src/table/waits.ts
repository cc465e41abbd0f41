import { isWindow, waitingFor } from '../engine/index.js';
import type { MatchChange } from './change.js';
import type { PersonKey } from './person.js';
import { postKey, turnPost } from './posts.js';
import { awaitedPeople, isSolo } from './seats.js';
import { type Call, type MatchState, nextId, type Wait } from './table.js';

export const newWait = (id: number, kind: Wait['kind'], subject: string, post: string | null): Wait => ({
  id,
  kind,
  subject,
  post,
  since: null,
  owesPing: false,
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
  match.call = null;
  const others = awaitedPeople(match).filter((person) => person !== by);
  if (via === 'board') match.wait.post = turnPost(match);
  else if (others.length > 0 && !isSolo(match)) match.wait.post = callOn(match, via, others);
  else match.wait.since = world.now;
}

/** Notices when the game has come to wait for something else. */
export function updateWait(change: MatchChange, via: Call['why'] = 'asked'): void {
  const { match } = change;
  if (describe(match).subject === match.wait.subject) return;
  const isNewTurn = !match.wait.subject.startsWith(`${match.view.turn} `);
  announceWait(change, isNewTurn ? 'board' : via);
}

/** Someone who is making their moves is neither late nor in need of a reminder. */
export function noteProgress({ match, world }: MatchChange, person: PersonKey): void {
  if (match.wait.kind === 'window' || !awaitedPeople(match).includes(person)) return;
  match.wait = { ...match.wait, since: world.now, owesPing: false, remindedAt: null, overdue: null };
  match.call = null;
}

export function noteDelivery({ match, world }: MatchChange, post: string, pinged: readonly PersonKey[]): void {
  if (match.wait.post !== post || match.wait.since !== null) return;
  match.wait.since = world.now;
  const called = match.call?.people ?? awaitedPeople(match);
  match.wait.owesPing = match.wait.kind !== 'window' && called.some((person) => !pinged.includes(person));
}

/** Moves the board down the channel. */
export function repostBoard(match: MatchState): void {
  const wasAnnouncing = match.wait.post === turnPost(match);
  match.turn.copy += 1;
  if (wasAnnouncing) match.wait.post = turnPost(match);
}
