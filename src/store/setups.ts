import { HOUR, MAX_ROLE_PINGS_AN_HOUR, NO_SETUP, type ServerSetup } from '../table/index.js';
import type { Database } from './database.js';
import { notSaved } from './errors.js';

const read = (json = '{}'): ServerSetup => ({ ...NO_SETUP, ...JSON.parse(json) });

/** What is kept of each server as a whole: its managers' choices, its welcome, and its role's pings. */
export class Setups {
  constructor(private readonly db: Database) {}

  async of(guildId: string): Promise<ServerSetup> {
    return read((await this.db.server.findUnique({ where: { guildId }, select: { setup: true } }))?.setup);
  }

  /** `defaults` are added to those that there are. */
  change(guildId: string, change: Partial<ServerSetup>): Promise<ServerSetup> {
    return this.db
      .$transaction(async (tx) => {
        // Reading by a write locks the row, so that two changes at once both count.
        const old = read(
          (await tx.server.upsert({ where: { guildId }, create: { guildId }, update: { guildId } })).setup,
        );
        const setup = { ...old, ...change, defaults: { ...old.defaults, ...change.defaults } };
        await tx.server.update({ where: { guildId }, data: { setup: JSON.stringify(setup) } });
        return setup;
      })
      .catch(notSaved);
  }

  /** Uses up one of the hour's pings. If none is left, gives the time when one will be. */
  takeRolePing(guildId: string, now: number): Promise<number | null> {
    return this.db
      .$transaction(async (tx) => {
        const row = await tx.server.upsert({ where: { guildId }, create: { guildId }, update: { guildId } });
        const recent = row.rolePings
          .split(' ')
          .map(Number)
          .filter((time) => time > now - HOUR && time <= now);
        if (recent.length >= MAX_ROLE_PINGS_AN_HOUR) return Math.min(...recent) + HOUR;
        await tx.server.update({ where: { guildId }, data: { rolePings: [...recent, now].join(' ') } });
        return null;
      })
      .catch(notSaved);
  }

  /** A server that already plays needs none. */
  async needsWelcome(guildId: string): Promise<boolean> {
    const [where, select] = [{ guildId }, { guildId: true }];
    if (await this.db.server.findFirst({ where: { guildId, welcomedAt: { not: null } }, select })) return false;
    return !(await this.db.table.findFirst({ where, select }));
  }

  async noteWelcome(guildId: string, now: number): Promise<void> {
    const update = { welcomedAt: new Date(now) };
    await this.db.server.upsert({ where: { guildId }, create: { guildId, ...update }, update });
  }
}
