import { type Member, type Outcome, openProposals, openTable, type PersonKey, type Table } from '../table/index.js';
import type { Database } from './database.js';
import { readSave, SAVE_VERSION } from './saves.js';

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

export interface Commit {
  readonly before: StoredTable;
  readonly outcome: Outcome;
  readonly now: number;
  readonly hasJobs: boolean;
  readonly interactionId: string | null;
  /** The people whom the request names, the one who made it first. */
  readonly members: readonly (Member & { readonly key: PersonKey })[];
}

/** Someone else wrote the table first. */
export class Conflict extends Error {}

const HANDLED_KEPT = 32;

type Transaction = Parameters<Parameters<Database['$transaction']>[0]>[0];

async function writeSnapshot(tx: Transaction, { before, outcome, hasJobs, interactionId }: Commit): Promise<void> {
  const { channelId, guildId, revision } = before;
  const { round } = outcome.table;
  const data = {
    revision: revision + 1,
    version: SAVE_VERSION,
    state: JSON.stringify(outcome.table),
    handled: [...before.handled, ...(interactionId ? [interactionId] : [])].slice(-HANDLED_KEPT).join(' '),
    isOpen: outcome.table.season !== null || (round !== null && (round.phase === 'lobby' || !round.ending)),
    dueAt: outcome.dueAt === null ? null : new Date(outcome.dueAt),
    hasJobs,
    hasVotes: round?.phase === 'play' && round.pause?.why !== 'parked' && openProposals(round).length > 0,
  };
  if (revision === 0) await tx.table.create({ data: { channelId, guildId, ...data }, select: { revision: true } });
  else if ((await tx.table.updateMany({ where: { channelId, revision }, data })).count === 0) throw new Conflict();
}

async function writeLog(tx: Transaction, { before, outcome, now }: Commit): Promise<void> {
  const { channelId, guildId } = before;
  const table = openTable(outcome.table);
  const { round } = table;
  if (round?.phase !== 'play' || outcome.turns.length === 0) return;
  const gameId = round.id;
  const saved = { channelId, version: SAVE_VERSION };
  await tx.turn.createMany({
    data: outcome.turns.map((turn) => ({ ...saved, gameId, number: turn.number, record: JSON.stringify(turn) })),
  });
  if (!round.ending) return;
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

async function writeMembers(tx: Transaction, { before: { channelId }, members, now }: Commit): Promise<void> {
  for (const [index, { key: personKey, name }] of members.entries()) {
    if (index === 0) await tx.person.updateMany({ where: { key: personKey }, data: { activeAt: new Date(now) } });
    await tx.name.upsert({
      where: { channelId_personKey: { channelId, personKey } },
      create: { channelId, personKey, name },
      update: { name },
    });
  }
}

async function markPosts(tx: Transaction, { before: { channelId, revision }, outcome }: Commit): Promise<void> {
  const mark = { isDirty: true, revision: revision + 1 };
  for (const key of outcome.posts) {
    await tx.post.upsert({
      where: { channelId_key: { channelId, key } },
      create: { channelId, key, ...mark },
      update: mark,
      select: { id: true },
    });
  }
}

export class Tables {
  constructor(private readonly db: Database) {}

  async load(channelId: string): Promise<StoredTable | null> {
    const row = await this.db.table.findUnique({ where: { channelId } });
    if (!row) return null;
    const table = readSave<Table>(row.version, row.state, 'settings', 'round');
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
    await this.db.$transaction(
      async (tx) => {
        await writeSnapshot(tx, commit);
        await writeLog(tx, commit);
        await writeMembers(tx, commit);
        await markPosts(tx, commit);
      },
      { maxWait: 20_000, timeout: 20_000 },
    );
  }

  async nextDueAt(): Promise<number | null> {
    const row = await this.db.table.findFirst({
      where: { dueAt: { not: null } },
      orderBy: { dueAt: 'asc' },
      select: { dueAt: true },
    });
    return row?.dueAt?.getTime() ?? null;
  }

  async due(now: number, limit: number): Promise<string[]> {
    const where = { dueAt: { lte: new Date(now) } };
    const rows = await this.db.table.findMany({
      where,
      orderBy: { dueAt: 'asc' },
      take: limit,
      select: { channelId: true },
    });
    return rows.map(({ channelId }) => channelId);
  }

  async postpone(channelId: string, until: number): Promise<void> {
    await this.db.table.updateMany({ where: { channelId }, data: { dueAt: new Date(until) } });
  }

  async channelsWith(flag: 'hasJobs' | 'hasVotes'): Promise<string[]> {
    const rows = await this.db.table.findMany({ where: { [flag]: true }, select: { channelId: true } });
    return rows.map(({ channelId }) => channelId);
  }

  /** The channels whose lobby or running game a person has had a hand in. */
  async openFor(personKey: PersonKey): Promise<string[]> {
    const rows = await this.db.name.findMany({
      where: { personKey, table: { isOpen: true } },
      select: { channelId: true },
    });
    return rows.map(({ channelId }) => channelId);
  }
}
