import type { PersonKey, World } from './person.js';
import { isPerson } from './seats.js';
import type { OpenTable, Turn } from './table.js';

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
export function peopleNamed({ round, season }: OpenTable, turns: readonly Turn[] = []): PersonKey[] {
  const keys =
    round?.phase === 'play'
      ? [
          ...round.chairs.flatMap(({ person, offer }) => [person, offer?.to ?? null]),
          ...[round.turn, ...turns].flatMap(({ entries }) => entries.map(({ by }) => by)),
          ...[...round.covers, ...round.proposals].map(({ by }) => by),
        ]
      : (round?.seats ?? []).map(({ person }) => person);
  const inSeason = season
    ? [...season.people, ...season.council.accepted, ...(season.abandon?.yes ?? []), ...(season.abandon?.no ?? [])]
    : [];
  return [...new Set([...keys, ...inSeason].filter(isPerson))];
}
