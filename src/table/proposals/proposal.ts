import type { Aim, Concern, Rehearsal } from '../../advisor/index.js';
import type { Move, Refusal } from '../../engine/index.js';
import { asTurnOf, type Fact, type PublicView, type Seat } from '../../engine/index.js';
import { deny } from '../denial.js';
import type { PersonKey } from '../person.js';
import type { MatchState } from '../play/match.js';

export interface Votes {
  /** The seated people for and against. */
  readonly up: readonly PersonKey[];
  readonly down: readonly PersonKey[];
  /** How many others are for and against. They count only in a crowd. */
  readonly othersUp: number;
  readonly othersDown: number;
}

export type Closing =
  | {
      readonly why:
        | 'played'
        | 'withdrawn'
        | 'met'
        | 'expired'
        | 'outvoted'
        | 'changed'
        | 'disturbed'
        | 'denied'
        | 'unanswered';
    }
  | { readonly why: 'illegal'; readonly index: number; readonly refusal: Refusal };

/** How a plan stood when it was left. */
export interface Known {
  readonly concerns: readonly string[];
  /** How far it was behind the best turn, and behind the best one that needs no teammate. */
  readonly shortfall: number;
  readonly shortfallAlone: number;
  /** What would have held it back even then, which its player is told. */
  readonly forgone: Concern | null;
}

export interface Proposal {
  readonly id: number;
  by: PersonKey;
  /** Those in a crowd who proposed the same later. */
  seconders: PersonKey[];
  /** The turn that it is for, and whose that is. */
  readonly turn: number;
  readonly seat: Seat;
  /** Votes are cast for these, so they never change; only an aim may lose them. */
  moves: readonly Move[];
  /** Where the moves take effect, to notice when the same words come to mean something else. */
  readonly course: string;
  readonly aim: Aim | null;
  /** The last turn in which it is open. An aim's moves on with the game. */
  expiresAfterTurn: number;
  note: string;
  playsItself: boolean;
  /** Of one that plays itself. With null, any epidemic or outbreak ends it. */
  readonly known: Known | null;
  /** Why it did not play itself after all. */
  heldBack: Concern | null;
  /** It has had a 👍 since it was held back. */
  isBackedAgain?: true;
  votes: Votes;
  closed: Closing | null;
}

/** A plan that a person is putting together with the controls. */
export interface PlanDraft {
  readonly id: number;
  readonly by: PersonKey;
  readonly turn: number;
  readonly seat: Seat;
  /** One list of moves a tap, so that Undo takes back a whole route. */
  readonly steps: readonly (readonly Move[])[];
  readonly note: string;
}

export const NO_VOTES: Votes = { up: [], down: [], othersUp: 0, othersDown: 0 };

export type Slot = Pick<Proposal, 'turn' | 'seat'>;

export const isActing = ({ view }: MatchState): boolean => view.agenda.some(({ kind }) => kind === 'actions');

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

export const openProposals = (match: MatchState): Proposal[] =>
  match.planning.proposals.filter(({ closed }) => !closed);

/** The plans that could be played now, oldest first. */
export const duePlans = (match: MatchState): Proposal[] =>
  openProposals(match).filter(({ turn, moves }) => turn === match.view.turn && moves.length > 0);

/** The votes that a plan had when it was held back were cast without the news that held it. */
export const isOpenToVotes = ({ heldBack, isBackedAgain }: Proposal): boolean => !heldBack || isBackedAgain === true;

export function closeProposal(proposal: Proposal, closing: Closing): void {
  proposal.closed ??= closing;
}

export const proposersOf = ({ by, seconders }: Proposal): PersonKey[] => [by, ...seconders];

/** Takes a person's name off a proposal. It stands for as long as anyone else has proposed it. */
export function disown(proposal: Proposal, person: PersonKey): void {
  const [by, ...seconders] = proposersOf(proposal).filter((other) => other !== person);
  if (!by) closeProposal(proposal, { why: 'withdrawn' });
  else Object.assign(proposal, { by, seconders, note: by === proposal.by ? proposal.note : '' });
}

/** A played plan ends its rivals, even those that would still be legal after it. An aim only loses its moves. */
export function notePlayed(match: MatchState, id: number): void {
  const played = match.planning.proposals.find((proposal) => proposal.id === id);
  if (!played) return;
  closeProposal(played, { why: 'played' });
  for (const rival of openProposals(match).filter(({ turn }) => turn === played.turn)) {
    if (rival.aim) rival.moves = [];
    else closeProposal(rival, { why: 'outvoted' });
  }
  match.planning.pollSince = null;
}

/** A plan that is taken back is open again, but waits for a tap. */
export function noteUndone(match: MatchState, id: number): void {
  const undone = match.planning.proposals.find((proposal) => proposal.id === id);
  if (undone?.closed?.why === 'played') Object.assign(undone, { closed: null, playsItself: false });
}

/** What a move's words leave to the position: where it treats or builds, and which card a flight takes. */
function unsaid(fact: Fact): string[] {
  if (fact.kind === 'moved') return fact.spent ? [fact.spent] : [];
  return fact.kind === 'treated' || fact.kind === 'built' ? [fact.city] : [];
}

export const courseOf = ({ facts }: Rehearsal): string => facts.flatMap(unsaid).join(' ');

export const draftOf = (match: MatchState, person: PersonKey): PlanDraft | undefined =>
  match.planning.drafts.find(({ by }) => by === person);

export const findOpen = (match: MatchState, id: number): Proposal =>
  openProposals(match).find((proposal) => proposal.id === id) ?? deny('proposal-closed');

/** Consent that comes after a plan has closed must not play it. */
export function dropOrphanConsent(match: MatchState): void {
  const id = match.pending.consent?.play.proposal;
  if (id !== undefined && !openProposals(match).some((proposal) => proposal.id === id)) match.pending.consent = null;
}
