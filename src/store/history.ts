import type { FinishedTurn, OpenTable } from '../table/index.js';
import type { Database } from './database.js';
import { readSave } from './saves.js';

/** Finished turns and games. They are read as they were written; the rules never run on them again. */
export class History {
  constructor(private readonly db: Database) {}

  /** Oldest first. */
  async turns(gameId: string, first = 0, last?: number): Promise<FinishedTurn[]> {
    const number = { gte: first, ...(last !== undefined && { lte: last }) };
    const rows = await this.db.turn.findMany({ where: { gameId, number }, orderBy: { number: 'asc' } });
    return rows.map(({ version, record }) => readSave('turn', version, record));
  }

  /** A channel's table as one of its games ended: the given one, or the latest. */
  async game(channelId: string, id?: string): Promise<OpenTable | null> {
    const row = await this.db.game.findFirst({ where: { channelId, ...(id && { id }) }, orderBy: { endedAt: 'desc' } });
    return row && readSave('game', row.version, row.state);
  }
}
