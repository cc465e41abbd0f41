import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { createDatabase } from '../../scripts/postgres-server.js';
import { openDatabase } from '../../src/store/database.js';
import { type Commit, openStore, type Shard, type Store } from '../../src/store/index.js';
import { decide, defaultSettings, type Table } from '../../src/table/index.js';
import { scratchFolder } from '../scratch-folder.js';

export const NOW = Date.UTC(2027, 0, 4, 12);

export const scratchFile = () => join(scratchFolder(), 'test.db');

/** An empty database: PostgreSQL under `npm run test:postgres`, and otherwise SQLite. */
export const scratchUrl = async () => (inject('postgres') ? createDatabase(inject('postgres')) : scratchFile());

export async function storeAt(url: string, shard?: Shard) {
  const store = await openStore(url, shard);
  onTestFinished(() => store.close());
  return store;
}

export async function rowsAt(url: string) {
  const db = await openDatabase(url);
  onTestFinished(() => db.$disconnect());
  return db;
}

/** The id of a server that is on shard `n % count`. */
export const guild = (n: number) => String((BigInt(n) + 300_000_000_000n) * 2n ** 22n + 77n);

/** What `/join` by this user would commit. */
export async function joining(store: Store, channelId: string, userId = 'ann', guildId = guild(0)): Promise<Commit> {
  const known = await store.people.find(userId);
  const key = known?.key ?? `key-${userId}`;
  const table: Table = {
    settings: defaultSettings('en'),
    current: null,
    campaign: null,
    pastCampaigns: [],
    shelvedGames: {},
  };
  const before = (await store.tables.load(channelId)) ?? { channelId, guildId, revision: 0, handled: [], table };
  const world = { now: NOW, people: {}, outages: [] };
  const request = { by: { key, isManager: false }, asks: { kind: 'join', seats: 1 } } as const;
  const outcome = decide(before.table, request, world, { id: `game-${channelId}`, seed: 'test' });
  if (!outcome.ok) throw new Error(outcome.denial.why);
  const members = [{ key, userId, isNew: !known, name: `Zoë "${userId}"; 🦠 --` }];
  return { before, outcome, now: NOW, hasJobs: true, interactionId: `by-${userId}`, members };
}

export const seat = async (...args: Parameters<typeof joining>) => args[0].tables.commit(await joining(...args));

/** A finished game with a turn, and a win for one user. */
export async function addGame(url: string, channelId: string, userId = 'ann') {
  const db = await rowsAt(url);
  const { guildId } = await db.table.findUniqueOrThrow({ where: { channelId } });
  const { key: personKey } = await db.person.findUniqueOrThrow({ where: { userId } });
  const [id, endedAt] = [`old-${channelId}-${userId}`, new Date(NOW)];
  await db.game.create({
    data: { id, channelId, endedAt, version: 1, state: '{"settings":{},"round":null,"season":null,"shelved":[]}' },
  });
  await db.turn.create({ data: { gameId: id, channelId, number: 1, version: 1, record: '{"entries":[],"view":{}}' } });
  const score = { level: 'normal', roles: 'medic scientist', isWin: true, points: 4, isAssisted: false };
  await db.result.create({ data: { gameId: id, personKey, guildId, endedAt, ...score } });
}
