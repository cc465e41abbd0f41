export type { AbandonVote } from './abandon-vote.js';
export * from './campaign/campaign.js';
export { wouldSettle } from './campaign/decisions.js';
export { askedToAdmit } from './campaign/joining.js';
export { isIdle } from './campaign/team.js';
export type { Fresh, Result } from './change.js';
export { type Decision, decide, isCurrent, type Outcome } from './decide.js';
export { type Denial, Denied, deny, type PlainDenial } from './denial.js';
export * from './person.js';
export { isAtFirstAction, lapseOf, planLeftFor, waitingPlan } from './planning/left-plans.js';
export { heldBackDiscards } from './planning/named-discards.js';
export { cardsHeld, MAX_OWN_NOTE, nextOwnTurn, preparationOf, STAND_INS } from './planning/preparation.js';
export { MAX_TEAM_NOTE, planToKeep, teamPlanOf } from './planning/team-plan.js';
export type { Wish } from './planning/wishes.js';
export { abandonClosesAt, isUnattended } from './play/abandon.js';
export { willingSeats } from './play/consent.js';
export { pointsOf } from './play/end.js';
export { isHeldUp, willEnd } from './play/end-ahead.js';
export { type Job, jobsOf } from './play/jobs.js';
export { isToldToEnd, lessonFor, spoilsLesson } from './play/lessons.js';
export * from './play/match.js';
export * from './play/turn.js';
export { TUTORIAL } from './play/tutorial.js';
export * from './posts.js';
export type { Closing, PlanDraft, Proposal, Votes } from './proposals/proposal.js';
export {
  boardFor,
  draftOf,
  isActing,
  isOpenToVotes,
  openProposals,
  proposersOf,
  turnFor,
} from './proposals/proposal.js';
export { MAX_NOTE, MAX_PLAN_MOVES } from './proposals/submit.js';
export { hasVotes, tallyOf, votersOf } from './proposals/votes.js';
export * from './request.js';
export { canPlayOn } from './review/play-on.js';
export { movesIn, replayOf } from './review/record.js';
export { lackOfRight } from './rights.js';
export * from './room.js';
export { isCoverable } from './seats/covers.js';
export * from './seats/holders.js';
export { seatsIn } from './seats/lobby.js';
export * from './seats/seat.js';
export * from './settings.js';
export * from './stats.js';
export * from './table.js';
export { isUnstartedBy, openSeats } from './threads/open-seats.js';
export * from './threads/thread.js';
export { deadlineOf, isOverdue, parksAt, pollClosesAt } from './time/deadlines.js';
export { sleepersAmong } from './time/notice.js';
export { asleepFrom, isAsleep, MAX_QUIET_HOURS, quietMinutes, wakesAt } from './time/quiet-hours.js';
export * from './time/wait.js';
export { WEEKLY_RULES, WEEKLY_SETTINGS, weekToDeal } from './weekly/attempt.js';
export * from './weekly/score.js';
export { isSealed, needUnsealed } from './weekly/seal.js';
export * from './weekly/week.js';
