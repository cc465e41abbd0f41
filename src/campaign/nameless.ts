import type { Campaign, CampaignBoard } from './campaign.js';
import type { Answers } from './sheet.js';

/** The ids of the questions that are answered in a player's own words. */
const ASKS_FOR_A_NAME = /^(name|disease)\./;

const namelessBoard = (board: CampaignBoard): CampaignBoard => ({
  ...board,
  diseaseNames: {},
  characters: Object.fromEntries(
    Object.entries(board.characters).map(([role, each]) => [role, { ...each, name: null }]),
  ),
});

export function withoutNames(campaign: Campaign): Campaign {
  const chronicle = campaign.chronicle.map((chapter) => ({
    ...chapter,
    board: namelessBoard(chapter.board),
    characters: chapter.characters.map((fate) => ({ ...fate, name: null })),
  }));
  return { ...campaign, board: namelessBoard(campaign.board), chronicle };
}

export const answersWithoutNames = (answers: Answers): Answers =>
  Object.fromEntries(Object.entries(answers).filter(([id]) => !ASKS_FOR_A_NAME.test(id)));
