import { rehearse } from '../../advisor/index.js';
import { formatMove } from '../../notation/index.js';
import type { Denial } from '../denial.js';
import type { MatchInPlay } from '../play/match.js';
import type { Proposal } from './proposal.js';
import { boardFor, openProposals, proposersOf } from './proposal.js';

// Whether there is room for one more proposal.

const MAX_OPEN = 3;
const MAX_IN_POLL = 5;
/** A crowd may be any size, and every seconder is saved with the game. */
const MAX_SECONDERS = 100;

/** The order of a hand, a pile of discards or a map's keys tells only how a position came about. */
function inOneOrder(_key: string, value: unknown): unknown {
  if (Array.isArray(value)) return value.every((each) => typeof each === 'string') ? value.toSorted() : value;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)));
}

/** The same for two proposals that come to the same. A crowd's plan ends the turn whether or not it says so. */
function gistOf({ match, settings }: MatchInPlay, proposal: Proposal): string {
  const { moves, aim, turn } = proposal;
  if (moves.length === 0) return JSON.stringify(aim, inOneOrder);
  const said = moves.filter(({ verb }) => verb !== 'end' || settings.votes !== 'crowd');
  const { view, failure, reachesUnseen } = rehearse(boardFor(match, proposal), said);
  const untried = failure ? said.slice(failure.index) : reachesUnseen ? said.slice(-1) : [];
  return JSON.stringify([turn, view, untried.map(formatMove).join('; ')], inOneOrder);
}

const othersThan = ({ match }: MatchInPlay, proposal: Proposal): Proposal[] =>
  openProposals(match).filter(({ id }) => id !== proposal.id);

/** The open proposal that comes to the same as this one. */
export function twinOf(playing: MatchInPlay, proposal: Proposal): Proposal | undefined {
  if (proposal.playsItself) return undefined;
  const gist = gistOf(playing, proposal);
  return othersThan(playing, proposal).find((other) => gistOf(playing, other) === gist);
}

function canSecond({ settings }: MatchInPlay, { by }: Proposal, twin: Proposal): boolean {
  const proposers = proposersOf(twin);
  return settings.votes === 'crowd' && !proposers.includes(by) && proposers.length <= MAX_SECONDERS;
}

/** Why there is no room, if there is none. In a crowd, one with a twin is merged into it and needs no place. */
export function limitReached(playing: MatchInPlay, proposal: Proposal, twin: Proposal | undefined): Denial | null {
  if (twin && !canSecond(playing, proposal, twin)) return { why: 'same-proposal' };
  const others = othersThan(playing, proposal);
  const isOwn = (other: Proposal): boolean => proposersOf(other).includes(proposal.by);
  if (others.filter(isOwn).length >= MAX_OPEN) return { why: 'too-many-proposals', limit: MAX_OPEN };
  if (playing.settings.votes !== 'crowd') return null;
  // Aims with no moves cannot win a poll, so they have a list of their own and take no place in one.
  const pollOf = ({ moves, turn }: Proposal): number | null => (moves.length > 0 ? turn : null);
  const poll = others.filter((other) => pollOf(other) === pollOf(proposal));
  if (poll.some(isOwn)) return { why: 'one-in-poll' };
  return !twin && poll.length >= MAX_IN_POLL ? { why: 'poll-full', limit: MAX_IN_POLL } : null;
}
