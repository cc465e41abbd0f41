export {
  type AnyCommand,
  type CommandName,
  type CommandOption,
  command,
  type Input,
  type Suggestion,
} from './command.js';
export { type GameContext, type InteractionContext, runningGame } from './context.js';
export { askToAbandonCampaign, showChronicle } from './handlers/campaign.js';
export { giveHint } from './handlers/hints.js';
export { exportGame, showBoard, showHistory } from './handlers/looks.js';
export { changePreferences } from './handlers/preferences.js';
export { showReview } from './handlers/review.js';
export { askToAbandon, takeSeats } from './handlers/seats.js';
export { needServerManager, showSetup } from './handlers/setup.js';
export { showGames } from './handlers/threads.js';
export { showWeek } from './handlers/weekly.js';
export type { Acknowledgement, Intent } from './intent.js';
export { discardAll } from './moves/discards.js';
export { needRight } from './moves/mover.js';
export { playTyped, showActions } from './moves/steps.js';
export { driveTo, takeRoute } from './moves/travel.js';
export { isAskedToPass, passWindow } from './moves/windows.js';
export type { Asker, Interaction, TypedCommand } from './router.js';
export { ownWords, Router } from './router.js';
export type { ChannelView, PickedUser, ServerView } from './server.js';
export type { Threads } from './threads/opener.js';
export { explainingCards } from './typing/card-lists.js';
export { cardsListed, readDetails } from './typing/details.js';
export { NOTE_MARK, readSlot, resolve, Unclear, unclear } from './typing/names.js';
export { isPass, readPlan } from './typing/plan.js';
export { suggestPlan } from './typing/plan-suggestions.js';
export { quietHoursIn, zoneIn } from './typing/preferences.js';
export * from './typing/suggestions.js';
