import { answersWithoutNames, withoutNames } from '../../campaign/index.js';
import type { Room, TableCampaign } from '../../table/index.js';

const namelessCampaign = (campaign: TableCampaign): TableCampaign => ({
  ...campaign,
  progress: withoutNames(campaign.progress),
  choices: { ...campaign.choices, answers: answersWithoutNames(campaign.choices.answers) },
});

/** For a server whose AutoMod objects to a name or a note. */
export function withoutPlayersWords(room: Room): Room {
  const { current, campaign } = room;
  return {
    ...room,
    members: Object.fromEntries(
      Object.entries(room.members).map(([key, member], index) => [key, { ...member, name: `#${index + 1}` }]),
    ),
    campaign: campaign && namelessCampaign(campaign),
    current:
      current?.phase === 'play'
        ? {
            ...current,
            setup: {
              ...current.setup,
              campaign: current.setup.campaign && { ...current.setup.campaign, names: {}, diseaseNames: {} },
            },
            planning: {
              ...current.planning,
              team: { ...current.planning.team, note: null },
              proposals: current.planning.proposals.map((proposal) => ({ ...proposal, note: '' })),
            },
          }
        : current,
  };
}
