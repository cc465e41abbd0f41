import type { SystemRequest } from '../table/index.js';
import type { Database } from './database.js';
import { inShard, type Shard } from './shards.js';

export interface Errand {
  readonly id: number;
  readonly channelId: string;
  readonly request: SystemRequest;
}

interface Row {
  readonly id: number;
  readonly channelId: string;
  readonly request: string;
  readonly retryAt: Date | null;
}

/** Requests for tables of any shard. Only a table's own shard decides on it, since only that knows its outages. */
export class Errands {
  constructor(
    private readonly db: Database,
    private readonly shard: Shard,
  ) {}

  async leave(channelId: string, request: SystemRequest): Promise<void> {
    await this.db.errand.createMany({ data: { channelId, request: JSON.stringify(request) } });
  }

  /** This shard's, oldest first. */
  async due(now: number): Promise<Errand[]> {
    // A subquery, so that no planner starts from the tables, of which there are far more.
    const rows = await this.db.$queryRaw<Row[]>`
      SELECT "id", "channelId", "request", "retryAt" FROM "Errand"
      WHERE (SELECT ${inShard(this.shard)} FROM "Table" WHERE "Table"."channelId" = "Errand"."channelId")
      ORDER BY "id"`;
    return rows
      .filter(({ retryAt }) => !retryAt || retryAt.getTime() <= now)
      .map(({ id, channelId, request }) => ({ id: Number(id), channelId, request: JSON.parse(request) }));
  }

  async finish({ id }: Errand): Promise<void> {
    await this.db.errand.deleteMany({ where: { id } });
  }

  async postpone({ id }: Errand, until: number): Promise<void> {
    await this.db.errand.updateMany({ where: { id }, data: { retryAt: new Date(until) } });
  }
}
