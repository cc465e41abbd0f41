import { type Aim, isMet, movesToward, type Rehearsal, rehearse } from '../advisor/index.js';
import { asTurnOf, type Fact, type Move, type PublicView, type Seat, waitingFor } from '../engine/index.js';
import { formatMove } from '../notation/index.js';
import { type MatchChange, needSeat } from './change.js';
import { deny } from './denial.js';
import { BOT } from './person.js';
import type { Actor, PersonRequest } from './request.js';
import { holderAt, playerOf } from './seats.js';
import { type Closing, type MatchState, nextId, type PlanDraft, type Proposal, type Votes } from './table.js';

export const MAX_NOTE = 300;
export const MAX_PLAN_MOVES = 16;
const MAX_OPEN = 3;
const MAX_IN_POLL = 5;
const NO_VOTES: Votes = { up: [], down: [], othersUp: 0, othersDown: 0 };

type Slot = Pick<Proposal, 'turn' | 'seat'>;

const isActing = ({ view }: MatchState): boolean => view.agenda.some(({ kind }) => kind === 'actions');

/** A seat's next chance to act; with none named, the next chance of anyone. */
export function turnFor(match: MatchState, named: Seat | null): Slot {
  const { active, turn, players } = match.view;
  const seat = named ?? (isActing(match) ? active : (active + 1) % players.length);
  if (!players[seat]) deny('which-seat');
  const ahead = (seat - active + players.length) % players.length;
  return { seat, turn: turn + (ahead === 0 && !isActing(match) ? players.length : ahead) };
}

/** The board that a plan starts from. For a later turn it is today's board, with that seat to move. */
export const boardFor = ({ view }: MatchState, { turn, seat }: Slot): PublicView =>
  turn === view.turn ? view : asTurnOf(view, seat);

export const openProposals = (match: MatchState): Proposal[] => match.proposals.filter(({ closed }) => !closed);

/** The plans that could be played now, oldest first. */
export const duePlans = (match: MatchState): Proposal[] =>
  openProposals(match).filter(({ turn, moves }) => turn === match.view.turn && moves.length > 0);

export function closeProposal(proposal: Proposal, closing: Closing): void {
  proposal.closed ??= closing;
}

/** A played plan ends its rivals, even those that would still be legal after it. */
export function notePlayed(match: MatchState, id: number): void {
  const played = match.proposals.find((proposal) => proposal.id === id);
  if (!played) return;
  closeProposal(played, { why: 'played' });
  for (const rival of openProposals(match))
    if (rival.turn === played.turn && !rival.aim) closeProposal(rival, { why: 'outvoted' });
  match.pollSince = null;
}

const placeOf = (fact: Fact): string[] => (fact.kind === 'treated' || fact.kind === 'built' ? [fact.city] : []);
const courseOf = ({ facts }: Rehearsal): string => facts.flatMap(placeOf).join(' ');
const wordsOf = ({ moves, aim }: Pick<Proposal, 'moves' | 'aim'>): string =>
  moves.length > 0 ? moves.map(formatMove).join('; ') : JSON.stringify(aim);

function checkPlan(view: PublicView, moves: readonly Move[]): Rehearsal {
  if (moves.length > MAX_PLAN_MOVES) deny({ why: 'plan-too-long', limit: MAX_PLAN_MOVES });
  const rehearsal = rehearse(view, moves);
  if (rehearsal.failure) deny({ why: 'illegal-plan', ...rehearsal.failure });
  if (rehearsal.runsPastUnseen || moves.some(({ verb }) => verb === 'continue')) deny('past-unseen-card');
  return rehearsal;
}

function needVoice(change: MatchChange, actor: Actor): void {
  if (change.settings.votes !== 'crowd') needSeat(change, actor);
}

export const draftOf = (match: MatchState, person: string): PlanDraft | undefined =>
  match.drafts.find(({ by }) => by === person);

/** A crowd may be any size, and every draft is saved with the game. */
const MAX_DRAFTS = 40;

export function saveDraft(change: MatchChange, actor: Actor, request: Extract<PersonRequest, { kind: 'draft' }>): void {
  const { match } = change;
  needVoice(change, actor);
  if (request.replaces !== null && request.replaces !== draftOf(match, actor.key)?.id) deny('stale');
  const slot = turnFor(match, request.seat);
  checkPlan(boardFor(match, slot), request.steps.flat());
  const note = request.note ?? draftOf(match, actor.key)?.note ?? '';
  const others = match.drafts.filter(({ by }) => by !== actor.key).slice(1 - MAX_DRAFTS);
  match.drafts = [...others, { id: nextId(match), by: actor.key, ...slot, steps: request.steps, note }];
}

function checkRoom({ match, settings }: MatchChange, proposal: Proposal): void {
  const open = openProposals(match);
  if (
    open.some((other) => other.turn === proposal.turn && wordsOf(other) === wordsOf(proposal) && !proposal.playsItself)
  ) {
    deny('same-proposal');
  }
  if (open.filter(({ by }) => by === proposal.by).length >= MAX_OPEN)
    deny({ why: 'too-many-proposals', limit: MAX_OPEN });
  if (settings.votes !== 'crowd') return;
  const poll = open.filter(({ turn }) => turn === proposal.turn);
  if (poll.some(({ by }) => by === proposal.by)) deny('one-in-poll');
  if (poll.length >= MAX_IN_POLL) deny({ why: 'poll-full', limit: MAX_IN_POLL });
}

export function propose(change: MatchChange, actor: Actor, request: Extract<PersonRequest, { kind: 'propose' }>): void {
  const { match } = change;
  const { idea, note, playsItself, draft } = request;
  needVoice(change, actor);
  if ([...note].length > MAX_NOTE) deny({ why: 'note-too-long', limit: MAX_NOTE });
  if (draft !== null && draft !== draftOf(match, actor.key)?.id) deny('stale');
  const slot = turnFor(match, request.seat);
  const view = boardFor(match, slot);
  const aim = 'aim' in idea ? idea.aim : null;
  if (aim && isMet(match.view, aim)) deny('aim-met');
  const moves = 'aim' in idea ? (movesToward(view, idea.aim) ?? []) : idea.moves;
  if (moves.length === 0 && (!aim || playsItself)) deny('empty-plan');
  if (playsItself && (holderAt(match, slot.seat) !== actor.key || slot.turn === match.view.turn)) deny('not-own-turn');
  // Only one plan can play itself, so a new one takes the old one's place.
  for (const old of openProposals(match))
    if (playsItself && old.playsItself && old.turn === slot.turn) closeProposal(old, { why: 'withdrawn' });

  const proposal: Proposal = {
    id: nextId(match),
    by: actor.key,
    ...slot,
    moves,
    course: courseOf(checkPlan(view, moves)),
    aim: playsItself ? null : aim,
    expiresAfterTurn: aim && !playsItself ? Math.max(slot.turn, match.view.turn + match.chairs.length) : slot.turn,
    note,
    playsItself,
    votes: NO_VOTES,
    closed: null,
  };
  checkRoom(change, proposal);
  match.proposals.push(proposal);
  if (draft !== null) match.drafts = match.drafts.filter(({ id }) => id !== draft);
}

export const findOpen = (match: MatchState, id: number): Proposal =>
  openProposals(match).find((proposal) => proposal.id === id) ?? deny('proposal-closed');

export function withdraw({ match }: MatchChange, actor: Actor, id: number): void {
  const proposal = findOpen(match, id);
  if (proposal.by !== actor.key && !actor.isManager) deny('not-your-proposal');
  closeProposal(proposal, { why: 'withdrawn' });
  if (match.consent?.play.proposal === id) match.consent = null;
}

function reviewPlan({ match, facts }: MatchChange, proposal: Proposal): Closing | null {
  if (proposal.playsItself && facts.some(({ kind }) => kind === 'epidemic' || kind === 'outbreak'))
    return { why: 'disturbed' };
  // A discard or a Forecast in between only delays a plan.
  if (proposal.turn === match.view.turn && waitingFor(match.view)?.for !== 'action')
    return isActing(match) ? null : { why: 'expired' };
  const rehearsal = rehearse(boardFor(match, proposal), proposal.moves);
  if (rehearsal.failure) return { why: 'illegal', index: rehearsal.failure.index, refusal: rehearsal.failure.refusal };
  return courseOf(rehearsal) === proposal.course ? null : { why: 'changed' };
}

/** Keeps an aim's moves while they reach it. New moves get a new message, since the old votes were not for them. */
function reviewAim(change: MatchChange, proposal: Proposal, aim: Aim): void {
  const { match } = change;
  if (proposal.turn > match.view.turn || waitingFor(match.view)?.for !== 'action') return;
  const rehearsal = rehearse(match.view, proposal.moves);
  const stillReaches = !rehearsal.failure && isMet(rehearsal.view, aim, rehearsal.facts);
  if (proposal.turn === match.view.turn && stillReaches) return;
  proposal.moves = [];
  // The bot follows an aim by the votes that it has, and finds the moves itself.
  const moves = playerOf(match, match.view.active) === BOT ? null : movesToward(match.view, aim);
  if (!moves) return;
  const refilled = { ...proposal, ...turnFor(match, null), id: nextId(match), moves, votes: NO_VOTES };
  match.proposals = [...match.proposals.filter((other) => other !== proposal), refilled];
}

/** Holds every proposal against the game as it now is. */
export function reviewProposals(change: MatchChange): void {
  const { match, facts } = change;
  const { turn } = match.view;
  // A closed one is kept for a while, so that its message can still say why.
  match.proposals = match.proposals.filter(({ closed, expiresAfterTurn }) => !closed || expiresAfterTurn >= turn - 2);
  match.drafts = match.drafts.filter((draft) => draft.turn >= turn);
  for (const proposal of openProposals(match)) {
    const { aim } = proposal;
    if (aim && isMet(match.view, aim, facts)) closeProposal(proposal, { why: 'met' });
    else if (proposal.expiresAfterTurn < turn) closeProposal(proposal, { why: 'expired' });
    else if (aim) reviewAim(change, proposal, aim);
    else proposal.closed = reviewPlan(change, proposal);
  }
}
