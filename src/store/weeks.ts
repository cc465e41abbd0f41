import {
  deny,
  type Outcome,
  peopleAt,
  type WeeklyScore,
  type WeekStandings,
  weekEnd,
  weeklyScoreOf,
} from '../table/index.js';
import type { Database, Transaction } from './database.js';
import { ALREADY_THERE, errorCode } from './errors.js';
import { owns, type Shard } from './shards.js';

export interface WeekId {
  readonly guildId: string;
  readonly number: number;
}

const idOf = ({ guildId, number }: WeekId): { guildId_number: WeekId } => ({ guildId_number: { guildId, number } });

const scoreIn = (json: string | null): WeeklyScore | null => (json === null ? null : JSON.parse(json));

/** Part of a table's commit: a deal enters its players, and an end within the week gives the score. */
export async function writeAttempt(
  tx: Transaction,
  { channelId, guildId }: { readonly channelId: string; readonly guildId: string },
  { table: { current: match }, turns }: Outcome,
): Promise<void> {
  if (match?.phase !== 'play' || match.setup.week === undefined || turns.length === 0) return;
  const entry = { guildId, number: match.setup.week, gameId: match.id };
  if (turns[0]?.number === 0) {
    const people = peopleAt(match);
    await tx.attempt.createMany({ data: { ...entry, channelId, players: people.length } });
    await tx.entrant
      .createMany({ data: people.map((personKey) => ({ ...entry, personKey })) })
      .catch((error) => (errorCode(error) === ALREADY_THERE ? deny('weekly-played') : Promise.reject(error)));
  }
  if (match.ending && match.standing === 'ranked')
    await tx.attempt.updateMany({ where: entry, data: { score: JSON.stringify(weeklyScoreOf(match.view)) } });
}

/** Each server's deals of the week. */
export class Weeks {
  constructor(
    private readonly db: Database,
    private readonly shard: Shard,
  ) {}

  /** The first seed that is offered for a week stays. */
  async seedOf(id: WeekId, offered: string): Promise<string> {
    await this.db.week
      .createMany({ data: { ...id, seed: offered } })
      .catch((error) => errorCode(error) === ALREADY_THERE || Promise.reject(error));
    return (await this.db.week.findUniqueOrThrow({ where: idOf(id) })).seed;
  }

  /** This shard's weeks whose end is still to be dealt with. */
  async unclosed(): Promise<WeekId[]> {
    const rows = await this.db.week.findMany({ where: { isClosed: false }, select: { guildId: true, number: true } });
    return rows.filter(({ guildId }) => owns(this.shard, guildId));
  }

  /** Null once there is a par. */
  async seedForPar(id: WeekId): Promise<string | null> {
    return (await this.db.week.findFirst({ where: { ...id, par: null } }))?.seed ?? null;
  }

  async notePar(id: WeekId, par: WeeklyScore): Promise<void> {
    await this.db.week.updateMany({ where: id, data: { par: JSON.stringify(par) } });
  }

  async close(id: WeekId): Promise<void> {
    await this.db.week.updateMany({ where: id, data: { isClosed: true } });
  }

  /** The latest week before this one in which a team finished. */
  async lastPlayed({ guildId, number }: WeekId): Promise<number | null> {
    const where = { guildId, number: { lt: number }, score: { not: null } };
    return (await this.db.attempt.findFirst({ where, orderBy: { number: 'desc' } }))?.number ?? null;
  }

  async standings(id: WeekId, now: number): Promise<WeekStandings> {
    const week = await this.db.week.findUnique({
      where: idOf(id),
      include: { attempts: { include: { entrants: true }, orderBy: { channelId: 'asc' } } },
    });
    const attempts = week?.attempts ?? [];
    const names = await this.db.name.findMany({
      where: { channelId: { in: attempts.map(({ channelId }) => channelId) } },
      orderBy: { name: 'asc' },
    });
    return {
      week: id.number,
      seed: week && now >= weekEnd(id.number) ? week.seed : null,
      par: scoreIn(week?.par ?? null),
      attempts: attempts.map(({ gameId, channelId, players, score, entrants }) => ({
        gameId,
        channelId,
        players,
        score: scoreIn(score),
        entrants: names
          .filter((row) => row.channelId === channelId && entrants.some(({ personKey }) => personKey === row.personKey))
          .map(({ personKey, name }) => ({ key: personKey, name })),
      })),
    };
  }
}
