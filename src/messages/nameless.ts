import { answersWithoutNames, withoutNames } from '../campaign/index.js';
import type { Room, Season } from '../table/index.js';

const namelessSeason = (season: Season): Season => ({
  ...season,
  campaign: withoutNames(season.campaign),
  council: { ...season.council, answers: answersWithoutNames(season.council.answers) },
});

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
