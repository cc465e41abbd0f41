import { DAY, MINUTE, type Span } from '../table/index.js';
import type { Database, Transaction } from './database.js';
import { overlap, owns, type Shard } from './shards.js';

/** Longer than any clock runs. */
const OUTAGES_KEPT = 60 * DAY;
/** Two machines' clocks may differ by this much. */
const CLOCK_SKEW = MINUTE;

interface ShardColumns {
  readonly shard: number;
  readonly shardCount: number;
}

/** A newer process runs the shard now. */
export class Superseded extends Error {
  constructor(readonly by: string) {
    super(`The shard has been taken over by ${by}`);
  }
}

function merged(rows: readonly { readonly from: Date; readonly to: Date }[]): Span[] {
  const spans = rows.map(({ from, to }) => ({ from: from.getTime(), to: to.getTime() }));
  const result: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.from - b.from)) {
    const last = result.at(-1);
    if (last && span.from <= last.to) result[result.length - 1] = { from: last.from, to: Math.max(last.to, span.to) };
    else result.push(span);
  }
  return result;
}

/** Which process runs a shard, and when none did. */
export class Lease {
  private readonly key: ShardColumns;
  /** Null in a tool, such as a benchmark's loader, that never takes the lease. */
  private owner: string | null = null;

  constructor(
    private readonly db: Database,
    readonly shard: Shard,
  ) {
    this.key = { shard: shard.id, shardCount: shard.count };
  }

  /** The newest process wins at once: waiting for a lease to run out would lengthen every restart after a crash. */
  async take(owner: string): Promise<void> {
    const { db, key } = this;
    await db.lease.upsert({ where: { shard_shardCount: key }, create: { ...key, owner }, update: { owner } });
    for (const { shard, shardCount } of this.overlapping(await db.lease.findMany())) {
      if (shardCount !== key.shardCount) await db.lease.updateMany({ where: { shard, shardCount }, data: { owner } });
    }
    this.owner = owner;
  }

  /** Throws Superseded if the lease is lost. */
  async check(tx: Transaction = this.db): Promise<void> {
    if (this.owner === null) return;
    const row = await tx.lease.findUnique({ where: { shard_shardCount: this.key }, select: { owner: true } });
    if (row?.owner !== this.owner) throw new Superseded(row?.owner ?? 'a restored backup');
  }

  async beat(now: number): Promise<void> {
    const where = { ...this.key, owner: this.owner ?? '' };
    await this.db.lease.updateMany({ where, data: { beatAt: new Date(now) } });
  }

  /** Whether the shard has run by a clock that was ahead of this one. */
  async wasAhead(now: number): Promise<boolean> {
    const later = { gt: new Date(now + CLOCK_SKEW) };
    const leases = await this.db.lease.findMany({ where: { beatAt: later } });
    const outages = await this.db.outage.findMany({ where: { to: later } });
    return this.overlapping<ShardColumns>([...leases, ...outages]).length > 0;
  }

  /** Records the time since the last beat as an outage, and gives all the recent ones, under any shard count. */
  async comeBack(now: number): Promise<Span[]> {
    const { db, key } = this;
    const beats = this.overlapping(await db.lease.findMany()).flatMap(({ beatAt }) => beatAt?.getTime() ?? []);
    const [from, to] = [new Date(beats.length > 0 ? Math.max(...beats) : now), new Date(now)];
    if (from < to) {
      const where = { shard_shardCount_from: { ...key, from } };
      await db.outage.upsert({ where, create: { ...key, from, to }, update: { to } });
    }
    await this.beat(now);
    await this.dropFuture(to);
    // Counted from the last beat, in case it is the present that is wrong.
    await db.outage.deleteMany({ where: { to: { lt: new Date(Math.min(from.getTime(), now) - OUTAGES_KEPT) } } });
    return merged(this.overlapping(await db.outage.findMany()));
  }

  /** For a server that another shard runs. */
  async outagesOf(guildId: string): Promise<Span[]> {
    const rows = await this.db.outage.findMany();
    return merged(rows.filter(({ shard, shardCount }) => owns({ id: shard, count: shardCount }, guildId)));
  }

  /** No outage reaches into the future, or every deadline would wait for its end. */
  private async dropFuture(now: Date): Promise<void> {
    const { db } = this;
    for (const { shard, shardCount } of this.overlapping(await db.lease.findMany())) {
      await db.lease.updateMany({ where: { shard, shardCount, beatAt: { gt: now } }, data: { beatAt: now } });
      await db.outage.deleteMany({ where: { shard, shardCount, from: { gte: now } } });
      await db.outage.updateMany({ where: { shard, shardCount, to: { gt: now } }, data: { to: now } });
    }
  }

  private overlapping<T extends ShardColumns>(rows: readonly T[]): T[] {
    return rows.filter(({ shard, shardCount }) => overlap(this.shard, { id: shard, count: shardCount }));
  }
}
