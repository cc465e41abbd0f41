import { type Aim, isMet, movesToward, obstacleTo, rehearse } from '../../advisor/index.js';
import { type Move, waitingFor } from '../../engine/index.js';
import { formatMove } from '../../notation/index.js';
import type { MatchChange } from '../change.js';
import { BOT } from '../person.js';
import type { MatchState } from '../play/match.js';
import { nextId } from '../play/match.js';
import { playerOf } from '../seats/holders.js';
import { limitReached, twinOf } from './limits.js';
import type { Closing, Proposal } from './proposal.js';
import {
  boardFor,
  closeProposal,
  courseOf,
  dropOrphanConsent,
  isActing,
  NO_VOTES,
  openProposals,
  turnFor,
} from './proposal.js';

const MAX_CLOSED = 50;

function reviewPlan({ match, facts }: MatchChange, proposal: Proposal): Closing | null {
  if (proposal.playsItself && !proposal.known && facts.some(({ kind }) => kind === 'epidemic' || kind === 'outbreak'))
    return { why: 'disturbed' };
  if (proposal.turn === match.view.turn && !isActing(match)) return { why: 'expired' };
  const board = boardFor(match, proposal);
  // A discard or a Forecast in between only delays a plan.
  if (waitingFor(board)?.for !== 'action') return null;
  const rehearsal = rehearse(board, proposal.moves);
  if (rehearsal.failure) return { why: 'illegal', index: rehearsal.failure.index, refusal: rehearsal.failure.refusal };
  return courseOf(rehearsal) === proposal.course ? null : { why: 'changed' };
}

/** What is left of an aim's moves, if they still reach it, or do without those that were just made by hand. */
function movesLeft({ view, turn }: MatchState, { moves }: Proposal, aim: Aim): readonly Move[] {
  const made = turn.entries.at(-1)?.moves ?? [];
  const isFollowed = made.every((line, index) => moves[index] && formatMove(moves[index]) === line);
  const reaches = (plan: readonly Move[]): boolean => {
    const after = rehearse(view, plan);
    return !after.failure && (aim.kind === 'event' || isMet(after.view, aim, after.facts));
  };
  return [moves, ...(isFollowed ? [moves.slice(made.length)] : [])].find(reaches) ?? [];
}

/** Keeps an aim's moves while they reach it. New moves get a new message, since the old votes were not for them. */
function reviewAim(change: MatchChange, proposal: Proposal, aim: Aim): void {
  const { match } = change;
  if (proposal.turn > match.view.turn) return;
  if (proposal.turn < match.view.turn || !isActing(match)) proposal.moves = [];
  if (waitingFor(match.view)?.for !== 'action') return;
  proposal.moves = movesLeft(match, proposal, aim);
  // The bot follows an aim by the votes that it has, and finds the moves itself.
  if (proposal.moves.length > 0 || playerOf(match, match.view.active) === BOT) return;
  const moves = movesToward(match.view, aim);
  const refilled = moves && { ...proposal, ...turnFor(match, null), moves, votes: NO_VOTES };
  if (!refilled || twinOf(change, refilled) || limitReached(change, refilled, undefined)) return;
  match.planning.proposals = [
    ...match.planning.proposals.filter((other) => other !== proposal),
    { ...refilled, id: nextId(match) },
  ];
}

/** Holds every proposal against the game as it now is. */
export function reviewProposals(change: MatchChange): void {
  const { match, facts } = change;
  const { turn } = match.view;
  // A closed one is kept for a while, so that its message can still say why.
  const kept = match.planning.proposals
    .filter(({ closed, expiresAfterTurn }) => closed && expiresAfterTurn >= turn - 2)
    .slice(-MAX_CLOSED);
  match.planning.proposals = match.planning.proposals.filter((each) => !each.closed || kept.includes(each));
  match.planning.drafts = match.planning.drafts.filter((draft) => draft.turn >= turn);
  for (const proposal of openProposals(match)) {
    const { aim } = proposal;
    if (aim) proposal.expiresAfterTurn = Math.max(proposal.expiresAfterTurn, turn);
    const refusal = aim && obstacleTo(match.view, aim)?.refusal;
    if (aim && isMet(match.view, aim, facts)) closeProposal(proposal, { why: 'met' });
    else if (proposal.expiresAfterTurn < turn) closeProposal(proposal, { why: 'expired' });
    else if (refusal) closeProposal(proposal, { why: 'illegal', index: 0, refusal });
    else if (aim) reviewAim(change, proposal, aim);
    else proposal.closed = reviewPlan(change, proposal);
  }
  dropOrphanConsent(match);
}
