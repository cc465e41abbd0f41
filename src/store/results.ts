import type { Role } from '../engine/index.js';
import type { PersonKey, Result, Standing } from '../table/index.js';
import type { Database } from './database.js';

export class Results {
  constructor(private readonly db: Database) {}

  /** A person's games in one server, oldest first. */
  async of(guildId: string, personKey: PersonKey): Promise<Result[]> {
    const rows = await this.db.result.findMany({ where: { guildId, personKey }, orderBy: { endedAt: 'asc' } });
    return rows.map(({ level, roles, isWin, points, isAssisted }) => ({
      person: personKey,
      level: level as Result['level'],
      roles: roles.split(' ') as Role[],
      isWin,
      points,
      isAssisted,
    }));
  }

  /** Games with a bot or a hint do not count here. */
  async leaders(guildId: string, limit: number): Promise<Standing[]> {
    const groups = await this.db.result.groupBy({
      by: 'personKey',
      where: { guildId, isAssisted: false, isWin: true },
      _sum: { points: true },
      _count: true,
      orderBy: [{ _sum: { points: 'desc' } }, { personKey: 'asc' }],
      take: limit,
    });
    const names = await this.db.name.findMany({
      where: { personKey: { in: groups.map(({ personKey }) => personKey) }, table: { guildId } },
    });
    return groups.map(({ personKey, _sum, _count }) => ({
      name: names.findLast((row) => row.personKey === personKey)?.name ?? null,
      points: _sum.points ?? 0,
      wins: _count,
    }));
  }
}
