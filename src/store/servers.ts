import { DAY } from '../table/index.js';
import type { Database } from './database.js';
import { inShard, owns, type Shard } from './shards.js';

/** Long enough to undo a removal by mistake without losing a game. */
export const KEPT_AFTER_REMOVAL = 30 * DAY;

const UNATTACHED = { names: { none: {} }, memberships: { none: {} } };

/** This shard's servers, and which of them have removed the bot. */
export class Servers {
  constructor(
    private readonly db: Database,
    private readonly shard: Shard,
  ) {}

  /** Those of which anything is stored. */
  async known(): Promise<string[]> {
    const tables = await this.db.$queryRaw<{ guildId: string }[]>`
      SELECT DISTINCT "guildId" FROM "Table" WHERE ${inShard(this.shard)}`;
    const memberships = await this.db.membership.groupBy({ by: 'guildId' });
    const setups = await this.db.server.findMany({ select: { guildId: true } });
    const weeks = await this.db.week.groupBy({ by: 'guildId' });
    const all = [
      ...tables,
      ...[...memberships, ...setups, ...weeks].filter(({ guildId }) => owns(this.shard, guildId)),
    ];
    return [...new Set(all.map(({ guildId }) => guildId))];
  }

  /** Since when each has been gone. */
  async departures(): Promise<Map<string, number>> {
    const rows = (await this.db.departure.findMany()).filter(({ guildId }) => owns(this.shard, guildId));
    return new Map(rows.map(({ guildId, at }) => [guildId, at.getTime()]));
  }

  /** For servers that are not yet noted as gone. */
  async noteGone(guildIds: readonly string[], now: number): Promise<void> {
    await this.db.departure.createMany({ data: guildIds.map((guildId) => ({ guildId, at: new Date(now) })) });
  }

  async noteBack(guildId: string): Promise<void> {
    await this.db.departure.deleteMany({ where: { guildId } });
  }

  /** Deletes its tables with all that hangs on them, and the people known from nowhere else: they cannot `/forget`. */
  async purge(guildId: string, now: number): Promise<void> {
    // One transaction a table, so that live games get their turn in between.
    for (const { channelId } of await this.db.table.findMany({ where: { guildId }, select: { channelId: true } })) {
      await this.db.$transaction(async (tx) => {
        const names = await tx.name.findMany({ where: { channelId }, select: { personKey: true } });
        await tx.table.deleteMany({ where: { channelId } });
        for (const { personKey } of names) await tx.person.deleteMany({ where: { key: personKey, ...UNATTACHED } });
      });
    }
    await this.db.$transaction(async (tx) => {
      await tx.person.deleteMany({
        where: { names: { none: {} }, memberships: { some: { guildId }, every: { guildId } } },
      });
      await tx.membership.deleteMany({ where: { guildId } });
      await tx.week.deleteMany({ where: { guildId } });
      await tx.server.deleteMany({ where: { guildId } });
      // Preferences that were set in a direct message tell of no server, so they may have come from this one.
      const isOld = [{ preferredAt: null }, { preferredAt: { lte: new Date(now - KEPT_AFTER_REMOVAL) } }];
      await tx.person.deleteMany({ where: { ...UNATTACHED, OR: isOld } });
    });
    await this.noteBack(guildId);
  }
}
