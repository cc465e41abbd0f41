import type { SystemRequest } from '../table/index.js';
import type { Database } from './database.js';
import { readSave, SAVE_VERSION } from './saves.js';
import { inShard, type Shard } from './shards.js';

export interface ForwardedRequest {
  readonly id: number;
  readonly channelId: string;
  /** Throws for one that cannot be read, which must not hold up the others. */
  read(): SystemRequest;
}

interface Row {
  readonly id: number;
  readonly channelId: string;
  readonly version: number;
  readonly request: string;
  readonly retryAt: Date | null;
}

/** Requests for tables of any shard. Only a table's own shard decides on it, since only that knows its outages. */
export class ForwardedRequests {
  constructor(
    private readonly db: Database,
    private readonly shard: Shard,
  ) {}

  async leave(channelId: string, request: SystemRequest): Promise<void> {
    await this.db.forwardedRequest.createMany({
      data: { channelId, version: SAVE_VERSION, request: JSON.stringify(request) },
    });
  }

  /** This shard's, oldest first. */
  async due(now: number): Promise<ForwardedRequest[]> {
    // A subquery, so that no planner starts from the tables, of which there are far more.
    const rows = await this.db.$queryRaw<Row[]>`
      SELECT "id", "channelId", "version", "request", "retryAt" FROM "ForwardedRequest"
      WHERE (SELECT ${inShard(this.shard)} FROM "Table" WHERE "Table"."channelId" = "ForwardedRequest"."channelId")
      ORDER BY "id"`;
    return rows
      .filter(({ retryAt }) => !retryAt || retryAt.getTime() <= now)
      .map(({ id, channelId, version, request }) => ({
        id: Number(id),
        channelId,
        read: () => readSave('request', Number(version), request),
      }));
  }

  async finish({ id }: ForwardedRequest): Promise<void> {
    await this.db.forwardedRequest.deleteMany({ where: { id } });
  }

  async postpone({ id }: ForwardedRequest, until: number): Promise<void> {
    await this.db.forwardedRequest.updateMany({ where: { id }, data: { retryAt: new Date(until) } });
  }
}
