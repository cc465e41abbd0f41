import { review } from './after.js';
import { prepare } from './before.js';
import type { Campaign } from './campaign.js';
import type { Content } from './content.js';
import type { Answers, Sheet } from './sheet.js';

/** The choices that the campaign waits for. `seats` counts only before a game, where fewer than 2 is never complete. */
export function sheetOf(content: Content, campaign: Campaign, seats: number, answers: Answers): Sheet {
  if (campaign.stage === 'before') return prepare(content, campaign, seats, answers).sheet;
  if (campaign.stage === 'after') return review(content, campaign, answers).sheet;
  throw new RangeError(`There is nothing to choose at the stage "${campaign.stage}"`);
}
