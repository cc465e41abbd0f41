import type { Role } from '../engine/index.js';
import type { PersonKey, Rate, Result, ServerStats, Standing } from '../table/index.js';
import type { Database } from './database.js';

function ratesOf<K>(counts: readonly { key: K; isWin: boolean; count: number }[]): Map<K, Rate> {
  const rates = new Map<K, Rate>();
  for (const { key, isWin, count } of counts) {
    const { games = 0, wins = 0 } = rates.get(key) ?? {};
    rates.set(key, { games: games + count, wins: wins + (isWin ? count : 0) });
  }
  return rates;
}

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

  /** Of all ranked games in a server. Each counts once, however many played it. */
  async rates(guildId: string): Promise<Pick<ServerStats, 'byLevel' | 'byRole'>> {
    const where = { guildId, isAssisted: false };
    const games = await this.db.result.groupBy({ by: ['gameId', 'level', 'isWin'], where });
    const seats = await this.db.result.groupBy({ by: ['roles', 'isWin'], where, _count: true });
    return {
      byLevel: ratesOf(games.map(({ level, isWin }) => ({ key: level as Result['level'], isWin, count: 1 }))),
      byRole: ratesOf(
        seats.flatMap(({ roles, isWin, _count }) =>
          roles.split(' ').map((role) => ({ key: role as Role, isWin, count: _count })),
        ),
      ),
    };
  }

  /** Games with a bot or a hint do not count here. */
  async leaders(guildId: string, limit: number, since = 0): Promise<Standing[]> {
    const groups = await this.db.result.groupBy({
      by: 'personKey',
      where: { guildId, isAssisted: false, isWin: true, endedAt: { gte: new Date(since) } },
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
