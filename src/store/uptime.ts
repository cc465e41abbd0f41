import { DAY, type Span } from '../table/index.js';
import type { Database } from './database.js';

/** Longer than any clock runs. */
const OUTAGES_KEPT = 60 * DAY;

export class Uptime {
  constructor(private readonly db: Database) {}

  async beat(now: number): Promise<void> {
    const at = new Date(now);
    await this.db.heartbeat.upsert({ where: { id: 0 }, create: { id: 0, at }, update: { at } });
  }

  /** Records the time since the last beat as an outage, and gives all the recent ones. */
  async comeBack(now: number): Promise<Span[]> {
    const to = new Date(now);
    const from = (await this.db.heartbeat.findUnique({ where: { id: 0 } }))?.at;
    if (from && from < to) await this.db.outage.upsert({ where: { from }, create: { from, to }, update: { to } });
    await this.beat(now);
    await this.db.outage.deleteMany({ where: { to: { lt: new Date(now - OUTAGES_KEPT) } } });
    const rows = await this.db.outage.findMany({ orderBy: { from: 'asc' } });
    return rows.map((row) => ({ from: row.from.getTime(), to: row.to.getTime() }));
  }
}
