import type { TableCampaign } from './campaign/campaign.js';
import type { PersonKey, World } from './person.js';
import type { MatchState } from './play/match.js';
import type { Turn } from './play/turn.js';
import { proposersOf } from './proposals/proposal.js';
import { isPerson, peopleAt } from './seats/holders.js';
import type { Lobby } from './seats/seat.js';
import type { OpenTable } from './table.js';

export interface Member {
  readonly userId: string;
  readonly name: string;
}

/** A table as its players may see it, with who they are and what time it is. */
export interface Room extends OpenTable {
  readonly channelId: string;
  readonly guildId: string;
  readonly world: World;
  /** Someone who asked to be forgotten is not among them. */
  readonly members: Readonly<Record<PersonKey, Member>>;
}

function namedInMatch({ seats, turn, thisTurn, planning }: MatchState, turns: readonly Turn[]): (PersonKey | null)[] {
  return [
    ...seats.flatMap(({ person, lastHolder, offer }) => [person, lastHolder, offer?.to ?? null]),
    ...[turn, ...turns].flatMap(({ entries }) => entries.map(({ by }) => by)),
    ...[...thisTurn.covers, ...planning.drafts].map(({ by }) => by),
    ...planning.proposals.flatMap(proposersOf),
    planning.team.note?.by ?? null,
  ];
}

const namedInLobby = (lobby: Lobby | null): PersonKey[] => [
  ...peopleAt(lobby),
  ...(lobby?.invited ?? []).map(({ person }) => person),
];

const namedInCampaign = ({ team, characters, joinRequests, choices, abandon }: TableCampaign): PersonKey[] => [
  ...team,
  ...Object.keys(characters),
  ...joinRequests.map(({ person }) => person),
  ...choices.accepted,
  ...(abandon ? [...abandon.yes, ...abandon.no] : []),
];

/** Everyone whom a table, and some of its turns, may have to name. Only they are stored for it. */
export function peopleNamed({ current, campaign, pastCampaigns }: OpenTable, turns: readonly Turn[] = []): PersonKey[] {
  const atTable = current?.phase === 'play' ? namedInMatch(current, turns) : namedInLobby(current);
  const campaigns = [...(campaign ? [campaign] : []), ...pastCampaigns.map((past) => past.campaign)];
  return [...new Set([...atTable, ...campaigns.flatMap(namedInCampaign)].filter(isPerson))];
}

/** The room around a later state of its table, with only those whom that names. Null if it lacks one of them. */
export function withTable({ channelId, guildId, world, members }: Room, table: OpenTable): Room | null {
  const named = peopleNamed(table);
  if (!named.every((key) => key in members)) return null;
  const ofNamed = <T>(all: Readonly<Record<PersonKey, T>>): Record<PersonKey, T> =>
    Object.fromEntries(Object.entries(all).filter(([key]) => named.includes(key)));
  return {
    ...table,
    channelId,
    guildId,
    members: ofNamed(members),
    world: { ...world, people: ofNamed(world.people) },
  };
}
