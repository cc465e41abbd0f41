import { type Aim, isMet, movesToward, obstacleTo, type Rehearsal, rehearse } from '../advisor/index.js';
import { asTurnOf, type Fact, type Move, type PublicView, type Seat, waitingFor } from '../engine/index.js';
import { formatMove } from '../notation/index.js';
import { type MatchChange, needSeat } from './change.js';
import { type Denial, deny } from './denial.js';
import { BOT } from './person.js';
import type { Actor, PersonRequest } from './request.js';
import { holderAt, playerOf } from './seats.js';
import {
  type Closing,
  type MatchState,
  nextId,
  type PlanDraft,
  type Proposal,
  type Sitting,
  type Votes,
} from './table.js';

export const MAX_NOTE = 300;
export const MAX_PLAN_MOVES = 16;
const MAX_OPEN = 3;
const MAX_IN_POLL = 5;
const MAX_CLOSED = 50;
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

/** A played plan ends its rivals, even those that would still be legal after it. An aim only loses its moves. */
export function notePlayed(match: MatchState, id: number): void {
  const played = match.proposals.find((proposal) => proposal.id === id);
  if (!played) return;
  closeProposal(played, { why: 'played' });
  for (const rival of openProposals(match).filter(({ turn }) => turn === played.turn)) {
    if (rival.aim) rival.moves = [];
    else closeProposal(rival, { why: 'outvoted' });
  }
  match.pollSince = null;
}

/** What a move's words leave to the position: where it treats or builds, and which card a flight takes. */
function unsaid(fact: Fact): string[] {
  if (fact.kind === 'moved') return fact.spent ? [fact.spent] : [];
  return fact.kind === 'treated' || fact.kind === 'built' ? [fact.city] : [];
}

const courseOf = ({ facts }: Rehearsal): string => facts.flatMap(unsaid).join(' ');

/** The same for two proposals that come to the same. A crowd's plan ends the turn whether or not it says so. */
function gistOf({ settings }: Sitting, { moves, aim, turn, seat }: Proposal): string {
  if (moves.length === 0) return JSON.stringify(aim);
  const said = moves.filter(({ verb }) => verb !== 'end' || settings.votes !== 'crowd');
  return [turn, ...said.map((move) => formatMove({ pawn: seat, ...move }))].join('; ');
}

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

/** Moves that were chosen for one turn must not slip into that seat's next one. */
function checkDraft(match: MatchState, actor: Actor, id: number | null, { turn }: Slot): void {
  const draft = draftOf(match, actor.key);
  if (id !== null && (id !== draft?.id || draft.turn !== turn)) deny('stale');
}

function checkNote(note: string): void {
  if ([...note].length > MAX_NOTE) deny({ why: 'note-too-long', limit: MAX_NOTE });
}

/** A crowd may be any size, and every draft is saved with the game. */
const MAX_DRAFTS = 40;

export function saveDraft(change: MatchChange, actor: Actor, request: Extract<PersonRequest, { kind: 'draft' }>): void {
  const { match } = change;
  needVoice(change, actor);
  const slot = turnFor(match, request.seat);
  checkDraft(match, actor, request.replaces, slot);
  checkPlan(boardFor(match, slot), request.steps.flat());
  const note = request.note ?? draftOf(match, actor.key)?.note ?? '';
  checkNote(note);
  const others = match.drafts.filter(({ by }) => by !== actor.key).slice(1 - MAX_DRAFTS);
  match.drafts = [...others, { id: nextId(match), by: actor.key, ...slot, steps: request.steps, note }];
}

/** Why there is no room for one more proposal, if there is none. */
function crowding(sitting: Sitting, proposal: Proposal): Denial | null {
  const others = openProposals(sitting.match).filter(({ id }) => id !== proposal.id);
  const gist = gistOf(sitting, proposal);
  if (!proposal.playsItself && others.some((other) => gistOf(sitting, other) === gist)) return { why: 'same-proposal' };
  if (others.filter(({ by }) => by === proposal.by).length >= MAX_OPEN)
    return { why: 'too-many-proposals', limit: MAX_OPEN };
  if (sitting.settings.votes !== 'crowd') return null;
  // Aims with no moves cannot win a poll, so they have a list of their own and take no place in one.
  const pollOf = ({ moves, turn }: Proposal): number | null => (moves.length > 0 ? turn : null);
  const poll = others.filter((other) => pollOf(other) === pollOf(proposal));
  if (poll.some(({ by }) => by === proposal.by)) return { why: 'one-in-poll' };
  return poll.length >= MAX_IN_POLL ? { why: 'poll-full', limit: MAX_IN_POLL } : null;
}

export function propose(change: MatchChange, actor: Actor, request: Extract<PersonRequest, { kind: 'propose' }>): void {
  const { match } = change;
  const { idea, note, playsItself, draft } = request;
  needVoice(change, actor);
  checkNote(note);
  const slot = turnFor(match, request.seat);
  checkDraft(match, actor, draft, slot);
  const view = boardFor(match, slot);
  const aim = 'aim' in idea ? idea.aim : null;
  if (aim && isMet(match.view, aim)) deny('aim-met');
  const obstacle = aim && obstacleTo(match.view, aim);
  if (obstacle) deny({ why: 'illegal', ...obstacle });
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
  const denial = crowding(change, proposal);
  if (denial) deny(denial);
  match.proposals.push(proposal);
  if (draft !== null) match.drafts = match.drafts.filter(({ id }) => id !== draft);
}

export const findOpen = (match: MatchState, id: number): Proposal =>
  openProposals(match).find((proposal) => proposal.id === id) ?? deny('proposal-closed');

/** Consent that comes after a plan has closed must not play it. */
function dropOrphanConsent(match: MatchState): void {
  const id = match.consent?.play.proposal;
  if (id !== undefined && !openProposals(match).some((proposal) => proposal.id === id)) match.consent = null;
}

export function withdraw({ match }: MatchChange, actor: Actor, id: number): void {
  const proposal = findOpen(match, id);
  if (proposal.by !== actor.key && !actor.isManager) deny('not-your-proposal');
  closeProposal(proposal, { why: 'withdrawn' });
  dropOrphanConsent(match);
}

function reviewPlan({ match, facts }: MatchChange, proposal: Proposal): Closing | null {
  if (proposal.playsItself && facts.some(({ kind }) => kind === 'epidemic' || kind === 'outbreak'))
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
  if (!refilled || crowding(change, refilled)) return;
  match.proposals = [...match.proposals.filter((other) => other !== proposal), { ...refilled, id: nextId(match) }];
}

/** Holds every proposal against the game as it now is. */
export function reviewProposals(change: MatchChange): void {
  const { match, facts } = change;
  const { turn } = match.view;
  // A closed one is kept for a while, so that its message can still say why.
  const kept = match.proposals
    .filter(({ closed, expiresAfterTurn }) => closed && expiresAfterTurn >= turn - 2)
    .slice(-MAX_CLOSED);
  match.proposals = match.proposals.filter((each) => !each.closed || kept.includes(each));
  match.drafts = match.drafts.filter((draft) => draft.turn >= turn);
  for (const proposal of openProposals(match)) {
    const { aim } = proposal;
    const refusal = aim && obstacleTo(match.view, aim)?.refusal;
    if (aim && isMet(match.view, aim, facts)) closeProposal(proposal, { why: 'met' });
    else if (proposal.expiresAfterTurn < turn) closeProposal(proposal, { why: 'expired' });
    else if (refusal) closeProposal(proposal, { why: 'illegal', index: 0, refusal });
    else if (aim) reviewAim(change, proposal, aim);
    else proposal.closed = reviewPlan(change, proposal);
  }
  dropOrphanConsent(match);
}
