import { isMet, movesToward, obstacleTo, type Rehearsal, rehearse } from '../../advisor/index.js';
import type { Move, PublicView } from '../../engine/index.js';
import type { MatchChange } from '../change.js';
import { checkNote, deny } from '../denial.js';
import { knownOf } from '../planning/left-plans.js';
import { spoilsLesson } from '../play/lessons.js';
import type { MatchState } from '../play/match.js';
import { nextId } from '../play/match.js';
import type { Actor, PersonRequest } from '../request.js';
import { holderAt, isSeated } from '../seats/holders.js';
import { limitReached, twinOf } from './limits.js';
import type { Proposal } from './proposal.js';
import {
  boardFor,
  closeProposal,
  courseOf,
  disown,
  draftOf,
  dropOrphanConsent,
  findOpen,
  NO_VOTES,
  openProposals,
  proposersOf,
  type Slot,
  turnFor,
} from './proposal.js';

export const MAX_NOTE = 300;
export const MAX_PLAN_MOVES = 16;

function checkPlan(match: MatchState, actor: Actor, view: PublicView, moves: readonly Move[]): Rehearsal {
  if (moves.length > MAX_PLAN_MOVES) deny({ why: 'plan-too-long', limit: MAX_PLAN_MOVES });
  const rehearsal = rehearse(view, moves);
  if (rehearsal.failure) deny({ why: 'illegal-plan', ...rehearsal.failure });
  if (rehearsal.runsPastUnseen || moves.some(({ verb }) => verb === 'continue')) deny('past-unseen-card');
  // A crowd chooses actions, and not what its hosts throw away.
  if (rehearsal.discarder !== null && !isSeated(match, actor.key))
    deny({ why: 'not-yours', seat: rehearsal.discarder });
  return rehearsal;
}

/** Moves that were chosen for one turn must not slip into that seat's next one. */
function checkDraft(match: MatchState, actor: Actor, id: number | null, { turn }: Slot): void {
  const draft = draftOf(match, actor.key);
  if (id !== null && (id !== draft?.id || draft.turn !== turn)) deny('stale');
}

/** A crowd may be any size, and every draft is saved with the game. */
const MAX_DRAFTS = 40;

export function saveDraft(change: MatchChange, actor: Actor, request: Extract<PersonRequest, { kind: 'draft' }>): void {
  const { match } = change;
  const slot = turnFor(match, request.seat);
  checkDraft(match, actor, request.replaces, slot);
  checkPlan(match, actor, boardFor(match, slot), request.steps.flat());
  const note = request.note ?? draftOf(match, actor.key)?.note ?? '';
  checkNote(note, MAX_NOTE);
  const others = match.planning.drafts.filter(({ by }) => by !== actor.key).slice(1 - MAX_DRAFTS);
  match.planning.drafts = [...others, { id: nextId(match), by: actor.key, ...slot, steps: request.steps, note }];
}

export function propose(change: MatchChange, actor: Actor, request: Extract<PersonRequest, { kind: 'propose' }>): void {
  const { match } = change;
  const { idea, note, playsItself, draft } = request;
  checkNote(note, MAX_NOTE);
  const slot = turnFor(match, request.seat);
  checkDraft(match, actor, draft, slot);
  const view = boardFor(match, slot);
  const aim = 'aim' in idea ? idea.aim : null;
  if (aim && isMet(match.view, aim)) deny('aim-met');
  const obstacle = aim && obstacleTo(match.view, aim);
  if (obstacle) deny({ why: 'illegal', ...obstacle });
  const moves = 'aim' in idea ? (movesToward(view, idea.aim) ?? []) : idea.moves;
  if (spoilsLesson(match, view, moves)) deny('needed-for-lesson');
  if (moves.length === 0 && (!aim || playsItself)) deny('empty-plan');
  if (playsItself && (holderAt(match, slot.seat) !== actor.key || slot.turn === match.view.turn)) deny('not-own-turn');
  // Only one plan can play itself, so a new one takes the old one's place.
  for (const old of openProposals(match))
    if (playsItself && old.playsItself && old.turn === slot.turn) closeProposal(old, { why: 'withdrawn' });

  const proposal: Proposal = {
    id: nextId(match),
    by: actor.key,
    seconders: [],
    ...slot,
    moves,
    course: courseOf(checkPlan(match, actor, view, moves)),
    aim: playsItself ? null : aim,
    expiresAfterTurn: slot.turn,
    note,
    playsItself,
    known: playsItself ? knownOf(change, actor.key, slot, moves) : null,
    heldBack: null,
    votes: NO_VOTES,
    closed: null,
  };
  const twin = twinOf(change, proposal);
  const denial = limitReached(change, proposal, twin);
  if (denial) deny(denial);
  if (twin) twin.seconders = [...twin.seconders, actor.key];
  else match.planning.proposals.push(proposal);
  if (draft !== null) match.planning.drafts = match.planning.drafts.filter(({ id }) => id !== draft);
}

export function withdraw({ match }: MatchChange, actor: Actor, id: number): void {
  const proposal = findOpen(match, id);
  if (proposersOf(proposal).includes(actor.key)) disown(proposal, actor.key);
  else if (actor.isManager) closeProposal(proposal, { why: 'withdrawn' });
  else deny('not-your-proposal');
  dropOrphanConsent(match);
}
