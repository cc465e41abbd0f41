export { settle } from './after.js';
export { autoAnswers } from './auto-answers.js';
export { characterQuestion, dealOf } from './before.js';
export {
  type Campaign,
  type CampaignBoard,
  type Chapter,
  type Character,
  characterOf,
  type Fate,
  type Improvement,
  type Lineup,
  newCampaign,
} from './campaign.js';
export { sheetOf } from './choices.js';
export * from './content.js';
export { type Briefing, bonusOf, briefing, debriefing, isRetried, survivorsOf, twistText, unlockedOf } from './deck.js';
export { answersWithoutNames, withoutNames } from './nameless.js';
export { afterGame } from './result.js';
export { endingOf, type Score, type ScoreLine, scoreOf } from './score.js';
export {
  type Answers,
  MAX_NAME_LENGTH,
  type QuestionKind,
  type Sheet,
  type SheetOption,
  type SheetQuestion,
  type Subject,
  tidyName,
} from './sheet.js';
