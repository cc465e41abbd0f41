import { concernKey, concernsOf } from '../../advisor/index.js';
import { type Move, waitingFor } from '../../engine/index.js';
import type { MatchChange } from '../change.js';
import { type PersonKey, personOf } from '../person.js';
import { playWithConsent } from '../play/consent.js';
import type { MatchState } from '../play/match.js';
import { boardFor, duePlans, openProposals, type Proposal, type Slot } from '../proposals/proposal.js';
import { holderAt, isPerson, isSolo, speaksFor } from '../seats/holders.js';
import { isAsleep } from '../time/quiet-hours.js';
import { teamPlanOf } from './team-plan.js';

// A plan that a player leaves for their own next turn.

export const planLeftFor = (match: MatchState, turn: number): Proposal | undefined =>
  openProposals(match).find((proposal) => proposal.playsItself && proposal.turn === turn);

/** What the player could see the plan passing over as they left it. Null if they want the strict rule. */
export function knownConcerns(
  { match, world }: MatchChange,
  person: PersonKey,
  slot: Slot,
  moves: readonly Move[],
): string[] | null {
  if (personOf(world, person).plans === 'strict') return null;
  return concernsOf(boardFor(match, slot), moves, teamPlanOf(match)).map(concernKey);
}

/** A turn may open with a scar to choose, and with the discard that the scar causes. */
const isAtFirstAction = ({ view, turn }: MatchState): boolean =>
  waitingFor(view)?.for === 'action' &&
  turn.entries.every(({ moves }) => moves.every((line) => /^(scar|discard) /.test(line)));

/** Plays the plan left for this turn, and says whether it did. If something new bears on it, it waits for a tap instead. */
export function playLeftPlan(change: MatchChange): boolean {
  const { match } = change;
  const plan = duePlans(match).find(({ playsItself, by, seat }) => playsItself && speaksFor(match, by, seat));
  if (!plan || match.pending.consent || match.clock.pause || !isAtFirstAction(match)) return false;
  const { known, moves, by, id } = plan;
  const news = known && concernsOf(match.view, moves, teamPlanOf(match)).find((it) => !known.includes(concernKey(it)));
  if (news) {
    Object.assign(plan, { playsItself: false, heldBack: news });
    return false;
  }
  match.clock.touchedInTurn = match.view.turn;
  playWithConsent(change, { moves, by, proposal: id, endsTurn: 'when-spent' }, [by]);
  return true;
}

/** Tells the next player, if they want to be told, that now is the time to leave a plan. */
export function callNextPlayer({ match, world, by, turns }: MatchChange): void {
  const { active, turn } = match.view;
  const next = holderAt(match, (active + 1) % match.seats.length);
  if (!isPerson(next) || planLeftFor(match, turn + 1)) match.thisTurn.calledNext = null;
  else if (turns.length > 0 && !isSolo(match) && next !== by && next !== holderAt(match, active)) {
    const person = personOf(world, next);
    if (person.next === 'on' && !isAsleep(person, world.now)) match.thisTurn.calledNext = next;
  }
}
