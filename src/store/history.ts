import type { Reviewed } from '../advisor/index.js';
import type { FinishedTurn, OpenTable } from '../table/index.js';
import type { Database } from './database.js';
import { readSave, SAVE_VERSION } from './saves.js';

/** Finished turns and games. They are read as they were written. */
export class History {
  constructor(private readonly db: Database) {}

  /** Oldest first. */
  async turns(gameId: string, first = 0, last?: number): Promise<FinishedTurn[]> {
    const number = { gte: first, ...(last !== undefined && { lte: last }) };
    const rows = await this.db.turn.findMany({ where: { gameId, number }, orderBy: { number: 'asc' } });
    return rows.map(({ version, record }) => readSave('turn', version, record));
  }

  /** A channel's table as one of its games ended: the given one, or the latest but so many. */
  async game(channelId: string, id?: string, skip = 0): Promise<OpenTable | null> {
    const row = await this.db.game.findFirst({
      where: { channelId, ...(id && { id }) },
      orderBy: { endedAt: 'desc' },
      skip,
      omit: { review: true },
    });
    return row && readSave('game', row.version, row.state);
  }

  /** A review can be worked out again, so one of another save version is dropped and not upgraded. */
  async review(gameId: string): Promise<Reviewed | null> {
    const row = await this.db.game.findUnique({ where: { id: gameId }, select: { review: true } });
    const kept: { version: number; reviewed: Reviewed } | null = JSON.parse(row?.review ?? 'null');
    return kept?.version === SAVE_VERSION ? kept.reviewed : null;
  }

  async keepReview(gameId: string, reviewed: Reviewed): Promise<void> {
    const review = JSON.stringify({ version: SAVE_VERSION, reviewed });
    await this.db.game.updateMany({ where: { id: gameId }, data: { review } });
  }
}
