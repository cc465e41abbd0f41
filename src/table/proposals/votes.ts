import { movesToward } from '../../advisor/index.js';
import type { MatchChange } from '../change.js';
import { deny } from '../denial.js';
import { BOT, type PersonKey } from '../person.js';
import { playWithConsent } from '../play/consent.js';
import type { MatchInPlay, MatchState } from '../play/match.js';
import { nextId } from '../play/match.js';
import type { Play } from '../play/turn.js';
import { isSeated, isSolo, peopleAt, playerOf, speaksFor } from '../seats/holders.js';
import { isOverdue, pollClosesAt } from '../time/deadlines.js';
import { noteProgress } from '../time/waits.js';
import type { Proposal, Votes } from './proposal.js';
import { duePlans, findOpen, isOpenToVotes, openProposals, proposersOf } from './proposal.js';

export interface Tally {
  readonly up: number;
  readonly down: number;
}

/** A table of one person has no votes, unless a crowd is watching. */
export const hasVotes = ({ match, settings }: MatchInPlay): boolean =>
  settings.votes === 'crowd' || !isSolo(match) || match.seats.some(({ person }) => person === BOT);

/** A player counts as for their own proposal, unless they have reacted against it. */
export function votersOf(match: MatchState, proposal: Proposal): Pick<Votes, 'up' | 'down'> {
  const { up, down } = proposal.votes;
  const authors = proposersOf(proposal).filter((key) => isSeated(match, key) && !down.includes(key));
  return { up: [...new Set([...up, ...authors])], down };
}

export function tallyOf({ match, settings }: MatchInPlay, proposal: Proposal): Tally {
  const { othersUp, othersDown } = proposal.votes;
  const { up, down } = votersOf(match, proposal);
  if (settings.votes === 'crowd') return { up: up.length + othersUp, down: down.length + othersDown };
  const seated = (voters: readonly PersonKey[]): number => voters.filter((key) => isSeated(match, key)).length;
  return { up: seated(up), down: seated(down) };
}

export const netVotes = (playing: MatchInPlay, proposal: Proposal): number =>
  tallyOf(playing, proposal).up - tallyOf(playing, proposal).down;

/** The highest net vote, which must be more for than against. On a tie, one that its author gave a 👍, then the oldest. */
function bestVoted(playing: MatchInPlay, proposals: readonly Proposal[]): Proposal | undefined {
  const net = (proposal: Proposal): number => netVotes(playing, proposal);
  const isPicked = ({ by, votes }: Proposal): number => Number(votes.up.includes(by));
  return proposals
    .filter((proposal) => net(proposal) > 0)
    .sort((a, b) => net(b) - net(a) || isPicked(b) - isPicked(a))[0];
}

function hasMajority(playing: MatchInPlay, proposal: Proposal): boolean {
  const { match } = playing;
  const isVetoed = proposal.votes.down.some((person) => speaksFor(match, person, match.view.active));
  return !isSolo(match) && !isVetoed && tallyOf(playing, proposal).up * 2 > peopleAt(match).length;
}

function aimsForBot({ match }: MatchInPlay): Proposal[] {
  return openProposals(match).flatMap((proposal) => {
    const moves = proposal.aim && proposal.turn <= match.view.turn && movesToward(match.view, proposal.aim);
    return moves ? [{ ...proposal, moves }] : [];
  });
}

/** The plan that the votes, as last counted, would play now. */
function winner(change: MatchChange): { proposal: Proposal; endsTurn: NonNullable<Play['endsTurn']> } | null {
  const { match, settings, world } = change;
  if (match.pending.wait.kind !== 'turn' || match.pending.consent || match.clock.pause) return null;
  const plans = duePlans(match).filter(isOpenToVotes);
  const contests = [
    {
      isOn: (pollClosesAt(change, world) ?? Infinity) <= world.now,
      among: () => plans,
      endsTurn: 'always',
    },
    {
      isOn: settings.votes === 'majority',
      among: () => plans.filter((plan) => hasMajority(change, plan)),
      endsTurn: 'when-spent',
    },
    {
      isOn: playerOf(match, match.view.active) === BOT,
      among: () => [...plans, ...aimsForBot(change)],
      endsTurn: 'when-spent',
    },
    {
      isOn: settings.overdue === 'top-plan' && isOverdue(change, world),
      among: () => plans,
      endsTurn: 'always',
    },
  ] as const;
  for (const { isOn, among, endsTurn } of contests) {
    const proposal = isOn && bestVoted(change, among());
    if (proposal) return { proposal, endsTurn };
  }
  return null;
}

/** No plan plays on a remembered tally: the votes are counted again first. */
export function askRecount({ match }: MatchChange): void {
  if (openProposals(match).length > 0) match.planning.recount ??= nextId(match);
}

export function reviewVotes(change: MatchChange): void {
  const { match, settings, world } = change;
  const isPolling = settings.votes === 'crowd' && duePlans(match).some(isOpenToVotes);
  if (!isPolling || match.planning.pollSince === null) match.planning.isPollOver = false;
  match.planning.pollSince = isPolling ? (match.planning.pollSince ?? world.now) : null;
  if (winner(change)) askRecount(change);
}

/** Those who have said yes to a plan, and need not be asked again. */
const backersOf = (proposal: Proposal): PersonKey[] =>
  [...proposersOf(proposal), ...proposal.votes.up].filter((person) => !proposal.votes.down.includes(person));

function noteVotes(playing: MatchInPlay, proposal: Proposal, votes: Votes): void {
  const isNew = (person: PersonKey): boolean => isSeated(playing.match, person) && !proposal.votes.up.includes(person);
  const hasGained =
    votes.up.some(isNew) || (playing.settings.votes === 'crowd' && votes.othersUp > proposal.votes.othersUp);
  if (proposal.heldBack && hasGained) proposal.isBackedAgain = true;
  proposal.votes = votes;
}

/** Takes in votes. Only the answer to a recount, `job`, can play a plan. */
export function tally(change: MatchChange, job: number | null, votes: Readonly<Record<number, Votes>>): void {
  const { match } = change;
  for (const proposal of openProposals(match)) noteVotes(change, proposal, votes[proposal.id] ?? proposal.votes);
  if (job === null || job !== match.planning.recount) return;
  match.planning.recount = null;
  const won = winner(change);
  if (!won || !votes[won.proposal.id]) return;
  const { id, moves } = won.proposal;
  playWithConsent(change, { moves, by: null, proposal: id, endsTurn: won.endsTurn }, backersOf(won.proposal));
}

/** The active player takes a proposal up. */
export function playPlan(change: MatchChange, person: PersonKey, id: number): void {
  const { match } = change;
  const proposal = findOpen(match, id);
  if (!duePlans(match).includes(proposal)) deny('plan-not-due');
  if (!speaksFor(match, person, proposal.seat)) deny({ why: 'not-your-plan', seat: proposal.seat });
  // A second tap must not ask for consent a second time.
  if (match.pending.consent?.play.proposal === id) return;
  if (!match.pending.consent) noteProgress(change, person);
  playWithConsent(change, { moves: proposal.moves, by: person, proposal: id }, [person, ...backersOf(proposal)]);
}
