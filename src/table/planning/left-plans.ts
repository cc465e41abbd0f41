import { costOf, shortfallOf } from '../../advisor/bot/index.js';
import { type Concern, concernKey, concernsOf, rehearse } from '../../advisor/index.js';
import { type Move, seatsOf, waitingFor } from '../../engine/index.js';
import type { MatchChange } from '../change.js';
import { type PersonKey, personOf } from '../person.js';
import { playWithConsent } from '../play/consent.js';
import type { MatchState } from '../play/match.js';
import {
  boardFor,
  type Closing,
  duePlans,
  type Known,
  openProposals,
  type Proposal,
  type Slot,
} from '../proposals/proposal.js';
import { holderAt, isPerson, isSolo, speaksFor } from '../seats/holders.js';
import { isAsleep } from '../time/quiet-hours.js';
import { teamPlanOf } from './team-plan.js';

// A plan that a player leaves for their own next turn.

/** How much of the chance of winning a plan may lose as the game moves on. Any more costs wins, and any less costs hours. */
const MOST_FALL = 0.005;
/** The same for leaving a teammate out, even knowingly: a card that is not passed is how left plans lose games. */
const MOST_FORGONE = 0.02;

export const planLeftFor = (match: MatchState, turn: number): Proposal | undefined =>
  openProposals(match).find((proposal) => proposal.playsItself && proposal.turn === turn);

/** The plan that was held back at this turn's start, until its player moves instead. */
export const waitingPlan = (match: MatchState): Proposal | undefined =>
  isAtFirstAction(match) ? duePlans(match).find(({ heldBack }) => heldBack) : undefined;

/** What ended the last plan that was left for a turn, if that was the game and not its player. */
export function lapseOf(match: MatchState, turn: number): Closing | null {
  const closed = match.planning.proposals.findLast((each) => each.playsItself && each.turn === turn)?.closed;
  return closed && ['illegal', 'changed', 'disturbed'].includes(closed.why) ? closed : null;
}

/** What the player could see the plan passing over as they left it. Null if they want the strict rule. */
export function knownOf(
  { match, world }: MatchChange,
  person: PersonKey,
  slot: Slot,
  moves: readonly Move[],
): Known | null {
  if (personOf(world, person).plans === 'strict') return null;
  const [board, teamPlan] = [boardFor(match, slot), teamPlanOf(match)];
  const shortfall = shortfallOf(board, moves, teamPlan, seatsOf(board));
  const shortfallAlone = shortfallOf(board, moves, teamPlan, []).by;
  return {
    concerns: concernsOf(board, moves, teamPlan).map(concernKey),
    shortfall: shortfall.by,
    shortfallAlone,
    forgone: costOf(shortfall, shortfallAlone) > MOST_FORGONE ? shortfall.concern : null,
  };
}

/** What has come to bear on a plan. It is held against itself as it was left, since its player chose it then. */
function newsFor(match: MatchState, { known, moves }: Proposal): Concern | undefined {
  if (!known) return undefined;
  const { view } = match;
  const teamPlan = teamPlanOf(match);
  const news = concernsOf(view, moves, teamPlan).find((it) => !known.concerns.includes(concernKey(it)));
  if (news) return news;
  const now = shortfallOf(view, moves, teamPlan, seatsOf(view));
  const isBehind = costOf(now, known.shortfall) > MOST_FALL || costOf(now, known.shortfallAlone) > MOST_FORGONE;
  // A cure is not kept waiting for a finer point that cannot be named.
  const isNicety = now.concern.kind === 'outdated' && rehearse(view, moves).facts.some(({ kind }) => kind === 'cured');
  return isBehind && !isNicety ? now.concern : undefined;
}

/** A turn may open with a scar to choose, and with the discard that the scar causes. */
export const isAtFirstAction = ({ view, turn }: MatchState): boolean =>
  waitingFor(view)?.for === 'action' &&
  turn.entries.every(({ moves }) => moves.every((line) => /^(scar|discard) /.test(line)));

/** Plays the plan left for this turn, and says whether it did. If something new bears on it, it waits for a tap instead. */
export function playLeftPlan(change: MatchChange): boolean {
  const { match } = change;
  const plan = duePlans(match).find(({ playsItself, by, seat }) => playsItself && speaksFor(match, by, seat));
  if (!plan || match.pending.consent || match.clock.pause || !isAtFirstAction(match)) return false;
  const { moves, by, id } = plan;
  const news = newsFor(match, plan);
  if (news) {
    Object.assign(plan, { playsItself: false, heldBack: news });
    return false;
  }
  match.clock.touchedInTurn = match.view.turn;
  playWithConsent(change, { moves, by, proposal: id, endsTurn: 'when-spent' }, [by]);
  return true;
}

/** Tells the next player that now is the time to leave a plan: if they have asked for that, or count on one that is gone. */
export function callNextPlayer({ match, world, by, turns }: MatchChange): void {
  const { active, turn } = match.view;
  const next = holderAt(match, (active + 1) % match.seats.length);
  if (!isPerson(next) || planLeftFor(match, turn + 1)) match.thisTurn.calledNext = null;
  else if (turns.length > 0 && !isSolo(match) && next !== by && next !== holderAt(match, active)) {
    const person = personOf(world, next);
    const isWanted = person.next === 'on' || lapseOf(match, turn + 1) !== null;
    if (isWanted && !isAsleep(person, world.now)) match.thisTurn.calledNext = next;
  }
}
