import type { Campaign } from '../../campaign/index.js';
import type { Room, Season } from '../../table/index.js';

type Board = Campaign['board'];

/** The ids of the council's questions that are answered in a player's own words. */
const ASKS_FOR_A_NAME = /^(name|disease)\./;

const namelessBoard = (board: Board): Board => ({
  ...board,
  diseaseNames: {},
  characters: Object.fromEntries(
    Object.entries(board.characters).map(([role, each]) => [role, { ...each, name: null }]),
  ),
});

function namelessSeason(season: Season): Season {
  const { campaign, council } = season;
  const chronicle = campaign.chronicle.map((chapter) => ({
    ...chapter,
    board: namelessBoard(chapter.board),
    characters: chapter.characters.map((fate) => ({ ...fate, name: null })),
  }));
  const answers = Object.fromEntries(Object.entries(council.answers).filter(([id]) => !ASKS_FOR_A_NAME.test(id)));
  return {
    ...season,
    campaign: { ...campaign, board: namelessBoard(campaign.board), chronicle },
    council: { ...council, answers },
  };
}

/** For a server whose AutoMod objects to a name or a note. */
export function withoutPlayersWords(room: Room): Room {
  const { round, season } = room;
  return {
    ...room,
    members: Object.fromEntries(
      Object.entries(room.members).map(([key, member], index) => [key, { ...member, name: `#${index + 1}` }]),
    ),
    season: season && namelessSeason(season),
    round:
      round?.phase === 'play'
        ? {
            ...round,
            campaign: round.campaign && { ...round.campaign, names: {}, diseaseNames: {} },
            proposals: round.proposals.map((proposal) => ({ ...proposal, note: '' })),
          }
        : round,
  };
}
