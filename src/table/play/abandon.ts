import { castVote, dropVote, openVote, verdictOf } from '../abandon-vote.js';
import { shelveGame } from '../campaign/shelved-game.js';
import type { MatchChange } from '../change.js';
import { deny } from '../denial.js';
import type { World } from '../person.js';
import { personOf } from '../person.js';
import type { Actor } from '../request.js';
import { isSeated, peopleAt } from '../seats/holders.js';
import type { Terms } from '../time/countdown.js';
import { endOf } from '../time/countdown.js';
import { paceOf } from '../time/deadlines.js';
import { finish } from './end.js';
import type { MatchInPlay, MatchState } from './match.js';
import { nextId } from './match.js';

/** Everyone gets a turn's time to answer, so that no game is abandoned while its players sleep. */
export const abandonTerms = (playing: MatchInPlay, world: World): Terms => ({
  duration: paceOf(playing).overdue,
  people: peopleAt(playing.match).map((key) => personOf(world, key)),
  gaps: [...world.outages, ...playing.match.clock.breaks],
});

export const abandonClosesAt = (playing: MatchInPlay, world: World): number | null =>
  playing.match.abandon && endOf(playing.match.abandon, abandonTerms(playing, world));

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
  if (match.setup.occasion === 'campaign') {
    // Ending it would cost the team a month, and dropping it would spare them a loss.
    if (!isUnattended(match)) deny('no-conceding');
    shelveGame(change);
  } else if (agrees && ((actor.isManager && vote === null) || isUnattended(match))) {
    finish(change, 'abandoned');
  } else {
    if (!isSeated(match, actor.key)) deny('not-seated');
    match.abandon ??= openVote(nextId(match), world, peopleAt(match));
    castVote(match.abandon, actor.key, agrees);
  }
}
