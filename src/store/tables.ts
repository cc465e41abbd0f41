import { Prisma } from '../generated/sqlite/client.js';
import {
  type Member,
  type Outcome,
  openProposals,
  openSeats,
  openTable,
  type PersonKey,
  peopleNamed,
  type Table,
} from '../table/index.js';
import type { Database, Transaction } from './database.js';
import { ALREADY_THERE, errorCode, Unconfirmed } from './errors.js';
import type { Lease } from './lease.js';
import { readSave, SAVE_VERSION } from './saves.js';
import { inShard, shardKeyOf } from './shards.js';
import { writeAttempt } from './weeks.js';

export interface Place {
  readonly channelId: string;
  readonly guildId: string;
}

export interface StoredTable extends Place {
  /** 0 for a table that has never been saved. */
  readonly revision: number;
  readonly table: Table;
  readonly handled: readonly string[];
}

interface NamedPerson extends Member {
  readonly key: PersonKey;
  readonly isNew: boolean;
  /** The table knows them by this name already. */
  readonly isNameStored?: boolean;
}

export interface Commit {
  readonly before: StoredTable;
  readonly outcome: Outcome;
  readonly now: number;
  readonly hasJobs: boolean;
  readonly interactionId: string | null;
  /** The people whom the request names, the one who made it first. */
  readonly members: readonly NamedPerson[];
}

export interface Deadline {
  readonly channelId: string;
  readonly dueAt: number;
}

/** Someone else wrote the table first, or stored or deleted one of its people. */
export class Conflict extends Error {}

const HANDLED_KEPT = 32;

export const handledAfter = ({ before, interactionId }: Commit): string[] =>
  [...before.handled, ...(interactionId ? [interactionId] : [])].slice(-HANDLED_KEPT);

/** What tables are looked up by, without reading their saves. */
export const flagsOf = ({
  campaign,
  current,
  ...rest
}: Table): Record<'isOpen' | 'hasVotes' | 'hasSeats', boolean> => ({
  hasSeats: openSeats({ ...rest, campaign, current }) > 0,
  isOpen: campaign !== null || (current !== null && (current.phase === 'lobby' || !current.ending)),
  hasVotes: current?.phase === 'play' && current.clock.pause?.why !== 'parked' && openProposals(current).length > 0,
});

async function writeSnapshot(tx: Transaction, commit: Commit): Promise<void> {
  const { before, outcome, hasJobs } = commit;
  const { channelId, guildId, revision } = before;
  const data = {
    revision: revision + 1,
    version: SAVE_VERSION,
    state: JSON.stringify(outcome.table),
    handled: handledAfter(commit).join(' '),
    dueAt: outcome.dueAt === null ? null : new Date(outcome.dueAt),
    hasJobs,
    ...flagsOf(outcome.table),
  };
  if (revision > 0) {
    if ((await tx.table.updateMany({ where: { channelId, revision }, data })).count === 0) throw new Conflict();
    return;
  }
  await tx.table
    .createMany({ data: { channelId, guildId, shardKey: shardKeyOf(guildId), ...data } })
    .catch(conflictIfThere);
}

async function writeLog(tx: Transaction, { before, outcome, now }: Commit): Promise<void> {
  const { channelId, guildId } = before;
  const table = openTable(outcome.table);
  const { current } = table;
  if (outcome.dropped.length > 0) await tx.turn.deleteMany({ where: { gameId: { in: [...outcome.dropped] } } });
  if (current?.phase !== 'play' || outcome.turns.length === 0) return;
  const gameId = current.id;
  const saved = { channelId, version: SAVE_VERSION };
  await tx.turn.createMany({
    data: outcome.turns.map((turn) => ({ ...saved, gameId, number: turn.number, record: JSON.stringify(turn) })),
  });
  if (!current.ending) return;
  const endedAt = new Date(now);
  await tx.game.create({ data: { ...saved, id: gameId, endedAt, state: JSON.stringify(table) }, select: { id: true } });
  for (const { person, roles, ...result } of outcome.results) {
    // Someone may have asked to be forgotten a moment ago.
    if ((await tx.person.count({ where: { key: person } })) === 0) continue;
    await tx.result.create({
      data: { ...result, gameId, guildId, endedAt, personKey: person, roles: roles.join(' ') },
    });
  }
}

const conflictIfThere = (error: unknown): never => {
  throw errorCode(error) === ALREADY_THERE ? new Conflict() : error;
};

/** Only those whom the table names are stored, with what they are called there. */
async function writeMembers(tx: Transaction, { before: { channelId }, outcome, members, now }: Commit): Promise<void> {
  const named = peopleNamed(openTable(outcome.table), outcome.turns);
  for (const [index, { key, userId, name, isNew, isNameStored }] of members.entries()) {
    const data = { key, ...(index === 0 && { activeAt: new Date(now) }) };
    const isStored = !isNew && (await tx.person.updateMany({ where: { key }, data })).count > 0;
    if (!named.includes(key)) continue;
    if (isNew) await tx.person.createMany({ data: { ...data, userId } }).catch(conflictIfThere);
    else if (!isStored) throw new Conflict();
    if (isNameStored) continue;
    await tx.$executeRaw`
      INSERT INTO "Name" ("channelId", "personKey", "name") VALUES (${channelId}, ${key}, ${name})
      ON CONFLICT ("channelId", "personKey") DO UPDATE SET "name" = excluded."name" WHERE "Name"."name" <> excluded."name"`;
  }
}

async function markPosts(tx: Transaction, { before: { channelId, revision }, outcome }: Commit): Promise<void> {
  const mark = { isDirty: true, revision: revision + 1 };
  for (const key of outcome.posts) {
    // An upsert would use up a number of PostgreSQL's sequence on every change, and there are only two billion.
    const { count } = await tx.post.updateMany({ where: { channelId, key }, data: mark });
    if (count === 0) await tx.post.createMany({ data: { channelId, key, ...mark } });
  }
}

export class Tables {
  constructor(
    private readonly db: Database,
    private readonly lease: Lease,
  ) {}

  async load(channelId: string): Promise<StoredTable | null> {
    const row = await this.db.table.findUnique({ where: { channelId } });
    if (!row) return null;
    const table = readSave('table', row.version, row.state);
    return {
      channelId,
      guildId: row.guildId,
      revision: row.revision,
      table,
      handled: row.handled.split(' ').filter(Boolean),
    };
  }

  /** The snapshot, the log, the results, the next deadline and the outbox: all of them, or none. */
  async commit(commit: Commit): Promise<void> {
    let isCommitting = false;
    try {
      await this.db.$transaction(async (tx) => {
        await this.lease.check(tx);
        await writeSnapshot(tx, commit);
        await writeMembers(tx, commit);
        await writeLog(tx, commit);
        await writeAttempt(tx, commit.before, commit.outcome);
        await markPosts(tx, commit);
        isCommitting = true;
      });
    } catch (error) {
      // A connection can break after the commit and before its answer.
      if (!isCommitting || !(await this.holds(commit))) throw error;
    }
  }

  private async holds({ before: { channelId, revision }, outcome }: Commit): Promise<boolean> {
    try {
      // It changes nothing, but waits for a commit that the server is still making.
      await this.db.table.updateMany({ where: { channelId }, data: { channelId } });
      const where = { channelId, revision: revision + 1, state: JSON.stringify(outcome.table) };
      return (await this.db.table.count({ where })) > 0;
    } catch (cause) {
      throw new Unconfirmed('The table may not have been written', { cause });
    }
  }

  /** This shard's next deadlines, the earliest first. */
  async deadlines(limit: number): Promise<Deadline[]> {
    const rows = await this.db.$queryRaw<{ channelId: string; dueAt: Date }[]>`
      SELECT "channelId", "dueAt" FROM "Table"
      WHERE "dueAt" IS NOT NULL AND ${inShard(this.lease.shard)} ORDER BY "dueAt" LIMIT ${limit}`;
    return rows.map(({ channelId, dueAt }) => ({ channelId, dueAt: dueAt.getTime() }));
  }

  async nextDueAt(): Promise<number | null> {
    return (await this.deadlines(1))[0]?.dueAt ?? null;
  }

  async postpone(channelId: string, until: number): Promise<void> {
    await this.db.table.updateMany({ where: { channelId }, data: { dueAt: new Date(until) } });
  }

  /** Has each of this shard's tables work its next deadline out again. */
  async makeAllDue(now: number): Promise<void> {
    const rows = await this.deadlines(2 ** 31 - 1);
    for (const { channelId, dueAt } of rows) if (dueAt > now) await this.postpone(channelId, now);
  }

  /** Only this shard's. */
  async channelsWith(flag: 'hasJobs' | 'hasVotes'): Promise<string[]> {
    const rows = await this.db.$queryRaw<{ channelId: string }[]>`
      SELECT "channelId" FROM "Table" WHERE ${Prisma.raw(`"${flag}"`)} = TRUE AND ${inShard(this.lease.shard)}`;
    return rows.map(({ channelId }) => channelId);
  }

  async withOpenSeats(guildId: string): Promise<string[]> {
    const rows = await this.db.table.findMany({ where: { guildId, hasSeats: true }, select: { channelId: true } });
    return rows.map(({ channelId }) => channelId);
  }

  /** Those of the channels that have a table. */
  async among(channelIds: readonly string[]): Promise<string[]> {
    const where = { channelId: { in: [...channelIds] } };
    return (await this.db.table.findMany({ where, select: { channelId: true } })).map(({ channelId }) => channelId);
  }

  /** The channels whose lobby or running game a person has had a hand in, on any shard. */
  async openFor(personKey: PersonKey): Promise<string[]> {
    const rows = await this.db.name.findMany({
      where: { personKey, table: { isOpen: true } },
      select: { channelId: true },
    });
    return rows.map(({ channelId }) => channelId);
  }

  /** Every channel whose table may name a person. */
  async allFor(personKey: PersonKey): Promise<string[]> {
    const rows = await this.db.name.findMany({ where: { personKey }, select: { channelId: true } });
    return rows.map(({ channelId }) => channelId);
  }
}
