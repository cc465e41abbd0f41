export { settle } from './after.js';
export { autoAnswers } from './auto-answers.js';
export { characterQuestion, dealOf } from './before.js';
export { holds } from './branches.js';
export {
  type Campaign,
  type Chapter,
  type Character,
  characterOf,
  type Improvement,
  isRetried,
  newCampaign,
} from './campaign.js';
export { sheetOf } from './choices.js';
export type { Content, Decision, Side } from './content.js';
export {
  boardWith,
  decisionsTaken,
  lastingChanges,
  openDecision,
  takenAfter,
  takeSide,
} from './decisions.js';
export { briefing, debriefing, survivorsOf, twistText, unlockedOf } from './deck.js';
export { endingOf, epiloguesOf, fallenCities, namedDiseases, type Veteran, veteransOf } from './ending.js';
export { InvalidContent } from './invalid-content.js';
export { answersWithoutNames, withoutNames } from './nameless.js';
export { parseContent } from './parse-content.js';
export { afterGame } from './result.js';
export { scoreOf } from './score.js';
export {
  type Answers,
  MAX_NAME_LENGTH,
  type QuestionKind,
  type Sheet,
  type SheetOption,
  type SheetQuestion,
  tidyName,
} from './sheet.js';
export { inLanguage } from './wording.js';
