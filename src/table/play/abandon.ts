import { castVote, dropVote, verdictOf } from '../abandon-vote.js';
import { type MatchChange, needSeat } from '../change.js';
import { deny } from '../denial.js';
import type { Actor } from '../request.js';
import { peopleAt } from '../seats/holders.js';
import { finish } from './end.js';
import type { MatchState } from './match.js';
import { nextId } from './match.js';

/** Ends the vote on abandoning once it is decided. */
export function countAbandonVote(change: MatchChange, isDeadline: boolean): void {
  const { match } = change;
  if (!match.abandon) return;
  const people = peopleAt(match);
  // Whoever has left the table has no vote.
  for (const key of match.abandon.yes) if (!people.includes(key)) dropVote(match.abandon, key);
  const verdict = verdictOf(match.abandon, people, isDeadline);
  if (verdict === 'carried') finish(change, 'abandoned');
  else if (verdict === 'failed') match.abandon = null;
}

/** A game that nobody is playing may be put away by anyone, to free the channel. */
export const isUnattended = (match: MatchState): boolean =>
  match.clock.pause?.why === 'parked' || peopleAt(match).length === 0;

export function abandon(change: MatchChange, actor: Actor, agrees: boolean, vote: number | null): void {
  const { match, world } = change;
  if (vote !== null && vote !== match.abandon?.id) deny('stale');
  if (match.setup.occasion === 'campaign' && !isUnattended(match)) deny('no-conceding');
  if (agrees && ((actor.isManager && vote === null) || isUnattended(match))) {
    finish(change, 'abandoned');
    return;
  }
  needSeat(change, actor);
  match.abandon ??= { id: nextId(match), since: world.now, repostedAt: null, yes: [], no: [] };
  castVote(match.abandon, actor.key, agrees);
}
