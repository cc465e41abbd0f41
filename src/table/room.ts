import type { PersonKey, World } from './person.js';
import type { Turn } from './play/turn.js';
import { isPerson } from './seats/holders.js';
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

/** Everyone whom a table, and some of its turns, may have to name. */
export function peopleNamed({ current, campaign }: OpenTable, turns: readonly Turn[] = []): PersonKey[] {
  const keys =
    current?.phase === 'play'
      ? [
          ...current.seats.flatMap(({ person, offer }) => [person, offer?.to ?? null]),
          ...[current.turn, ...turns].flatMap(({ entries }) => entries.map(({ by }) => by)),
          ...[...current.thisTurn.covers, ...current.planning.proposals].map(({ by }) => by),
        ]
      : (current?.seats ?? []).map(({ person }) => person);
  const inCampaign = campaign
    ? [
        ...campaign.people,
        ...campaign.choices.accepted,
        ...(campaign.abandon?.yes ?? []),
        ...(campaign.abandon?.no ?? []),
      ]
    : [];
  return [...new Set([...keys, ...inCampaign].filter(isPerson))];
}
