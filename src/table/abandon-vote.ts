import type { PersonKey, World } from './person.js';
import type { Countdown } from './time/countdown.js';
import type { Notice } from './time/notice.js';
import { sleepersAmong } from './time/notice.js';

export interface AbandonVote extends Notice, Countdown {
  yes: PersonKey[];
  no: PersonKey[];
}

// The vote on giving up, which a game and a campaign hold in the same way.

export const openVote = (id: number, world: World, voters: readonly PersonKey[]): AbandonVote => ({
  id,
  unpinged: sleepersAmong(world, voters),
  since: world.now,
  lasts: 0,
  yes: [],
  no: [],
});

export const hasVoted = ({ yes, no }: AbandonVote, person: PersonKey): boolean =>
  yes.includes(person) || no.includes(person);

export function dropVote(vote: AbandonVote, person: PersonKey): void {
  vote.yes = vote.yes.filter((other) => other !== person);
  vote.no = vote.no.filter((other) => other !== person);
}

export function castVote(vote: AbandonVote, person: PersonKey, agrees: boolean): void {
  dropVote(vote, person);
  vote[agrees ? 'yes' : 'no'].push(person);
}

/** It takes more than half of the voters or, at the deadline, of those who answered. Null while it is open. */
export function verdictOf(
  vote: AbandonVote,
  voters: readonly PersonKey[],
  isDeadline: boolean,
): 'carried' | 'failed' | null {
  const [yes = 0, no = 0] = [vote.yes, vote.no].map((side) => side.filter((key) => voters.includes(key)).length);
  const all = isDeadline ? yes + no : voters.length;
  if (yes * 2 > all) return 'carried';
  return no * 2 >= all || vote.yes.length === 0 ? 'failed' : null;
}
