import { movesToward } from '../../advisor/index.js';
import { waitingFor } from '../../engine/index.js';
import type { MatchChange } from '../change.js';
import { deny } from '../denial.js';
import { BOT, type PersonKey } from '../person.js';
import { playWithConsent } from '../play/consent.js';
import type { MatchInPlay, MatchState } from '../play/match.js';
import { nextId } from '../play/match.js';
import type { Play } from '../play/turn.js';
import { isSolo, peopleAt, playerOf, speaksFor } from '../seats/holders.js';
import { isOverdue, pollClosesAt } from '../time/deadlines.js';
import { noteProgress } from '../time/waits.js';
import type { Proposal, Votes } from './proposal.js';
import { duePlans, findOpen, openProposals, proposersOf } from './proposal.js';

export interface Tally {
  readonly up: number;
  readonly down: number;
}

/** A table of one person has no votes, unless a crowd is watching. */
export const hasVotes = ({ match, settings }: MatchInPlay): boolean =>
  settings.votes === 'crowd' || !isSolo(match) || match.seats.some(({ person }) => person === BOT);

export function tallyOf({ match, settings }: MatchInPlay, { up, down, othersUp, othersDown }: Votes): Tally {
  if (settings.votes === 'crowd') return { up: up.length + othersUp, down: down.length + othersDown };
  const seated = (voters: readonly PersonKey[]): number => voters.filter((key) => peopleAt(match).includes(key)).length;
  return { up: seated(up), down: seated(down) };
}

/** The highest net vote of at least `least`; the oldest on a tie. */
function bestVoted(playing: MatchInPlay, proposals: readonly Proposal[], least: number): Proposal | undefined {
  const net = ({ votes }: Proposal): number => tallyOf(playing, votes).up - tallyOf(playing, votes).down;
  return proposals.filter((proposal) => net(proposal) >= least).sort((a, b) => net(b) - net(a))[0];
}

function hasMajority(playing: MatchInPlay, { votes }: Proposal): boolean {
  const { match } = playing;
  const isVetoed = votes.down.some((person) => speaksFor(match, person, match.view.active));
  return !isSolo(match) && !isVetoed && tallyOf(playing, votes).up * 2 > peopleAt(match).length;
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
  const plans = duePlans(match);
  const contests = [
    {
      isOn: (pollClosesAt(change, world) ?? Infinity) <= world.now,
      among: () => plans,
      least: -Infinity,
      endsTurn: 'always',
    },
    {
      isOn: settings.votes === 'majority',
      among: () => plans.filter((plan) => hasMajority(change, plan)),
      least: 0,
      endsTurn: 'when-spent',
    },
    {
      isOn: playerOf(match, match.view.active) === BOT,
      among: () => [...plans, ...aimsForBot(change)],
      least: 1,
      endsTurn: 'when-spent',
    },
    {
      isOn: settings.overdue === 'top-plan' && isOverdue(change, world),
      among: () => plans,
      least: 0,
      endsTurn: 'always',
    },
  ] as const;
  for (const { isOn, among, least, endsTurn } of contests) {
    const proposal = isOn && bestVoted(change, among(), least);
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
  const isPolling = settings.votes === 'crowd' && duePlans(match).length > 0;
  match.planning.pollSince = isPolling ? (match.planning.pollSince ?? world.now) : null;
  if (winner(change)) askRecount(change);
}

/** Takes in votes. Only the answer to a recount, `job`, can play a plan. */
export function tally(change: MatchChange, job: number | null, votes: Readonly<Record<number, Votes>>): void {
  const { match } = change;
  for (const proposal of openProposals(match)) proposal.votes = votes[proposal.id] ?? proposal.votes;
  if (job === null || job !== match.planning.recount) return;
  match.planning.recount = null;
  const won = winner(change);
  if (!won || !votes[won.proposal.id]) return;
  const { id, moves, votes: counted } = won.proposal;
  playWithConsent(change, { moves, by: null, proposal: id, endsTurn: won.endsTurn }, [
    ...proposersOf(won.proposal),
    ...counted.up,
  ]);
}

/** The active player takes a proposal up. */
export function playPlan(change: MatchChange, person: PersonKey, id: number): void {
  const { match } = change;
  const proposal = findOpen(match, id);
  if (!duePlans(match).includes(proposal)) deny('plan-not-due');
  if (!speaksFor(match, person, proposal.seat)) deny({ why: 'not-yours', seat: proposal.seat });
  // A second tap must not ask for consent a second time.
  if (match.pending.consent?.play.proposal === id) return;
  if (!match.pending.consent) noteProgress(change, person);
  playWithConsent(change, { moves: proposal.moves, by: person, proposal: id }, [person, ...proposersOf(proposal)]);
}

/** A turn may open with a scar to choose, and with the discard that the scar causes. */
const isAtFirstAction = ({ view, turn }: MatchState): boolean =>
  waitingFor(view)?.for === 'action' &&
  turn.entries.every(({ moves }) => moves.every((line) => /^(scar|discard) /.test(line)));

/** Plays the plan that the active player left for this turn, and says whether there was one. */
export function playLeftPlan(change: MatchChange): boolean {
  const { match } = change;
  const plan = duePlans(match).find(({ playsItself, by, seat }) => playsItself && speaksFor(match, by, seat));
  if (!plan || match.pending.consent || match.clock.pause || !isAtFirstAction(match)) return false;
  match.clock.touchedInTurn = match.view.turn;
  playWithConsent(change, { moves: plan.moves, by: plan.by, proposal: plan.id, endsTurn: 'when-spent' }, [plan.by]);
  return true;
}
