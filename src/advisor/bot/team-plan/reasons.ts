import { ACTIONS_A_TURN, type Board, holderOf, playerAt, type Seat, waitingFor } from '../../../engine/index.js';
import { progressOf, uncured } from '../../cures.js';
import { isIn, type Meeting, partnerIn, type TeamPlan } from '../../team-plan.js';
import type { Reason } from '../advice.js';
import { numberOf } from '../model/atlas.js';
import { type BotContext, outlookOf } from '../model/outlook.js';
import { ModelPosition } from '../model/position.js';

function meetingReason(before: Board, after: Board, meeting: Meeting, context: BotContext): Reason | null {
  const { seat } = context;
  const { city, from, to, passesCard } = meeting;
  const partner = partnerIn(meeting, seat);
  if (passesCard && holderOf(after, city) === to) return null;
  if (passesCard && holderOf(after, city) !== from)
    return after.playerDiscard.includes(city) && from === seat ? { kind: 'gives-up-meeting', city } : null;
  if (before.active !== seat || waitingFor(before)?.for !== 'action') return null;
  const { network } = ModelPosition.of(outlookOf(after, context));
  const steps = (board: Board, pawn: Seat): number =>
    network.distance(numberOf(playerAt(board, pawn).city), numberOf(city));
  const [was, is] = [steps(before, seat), steps(after, seat)];
  if (is === 0 || was - is >= before.actionsLeft - 1) return { kind: 'keeps-meeting', city, other: partner };
  const hasTime = is < ACTIONS_A_TURN && steps(after, partner) > ACTIONS_A_TURN;
  return hasTime ? null : { kind: 'puts-off-meeting', city };
}

const claimsSetBack = (before: Board, after: Board, { claims }: TeamPlan): Reason[] =>
  uncured(after).flatMap((colour) => {
    const seat = claims[colour];
    const isSetBack =
      seat !== undefined && progressOf(after, seat, colour).held < progressOf(before, seat, colour).held;
    return isSetBack ? [{ kind: 'sets-back', seat, colour }] : [];
  });

/** The reasons for some moves, with the team's plan among them: first where it is kept, and last where it is not. */
export function withTeamPlan(reasons: readonly Reason[], before: Board, after: Board, context: BotContext): Reason[] {
  const { teamPlan, seat } = context;
  if (!teamPlan || after.status !== 'playing') return [...reasons];
  const ofMeetings = teamPlan.meetings
    .filter((meeting) => isIn(meeting, seat))
    .flatMap((meeting) => meetingReason(before, after, meeting, context) ?? []);
  const kept = ofMeetings.find(({ kind }) => kind === 'keeps-meeting');
  const broken = ofMeetings.find(({ kind }) => kind !== 'keeps-meeting') ?? claimsSetBack(before, after, teamPlan)[0];
  const others = reasons.filter(({ kind }) => !kept || (kind !== 'meets' && kind !== 'holds'));
  if (broken) return [...(kept ? [kept] : others.slice(0, 1)), broken];
  return kept ? [kept, ...others.slice(0, 1)] : others;
}
