import type { Transaction } from './database.js';

const PEOPLE_AT_ONCE = 500;
const TABLES_AT_ONCE = 100;
const GAMES_AT_ONCE = 50;

export interface Copied {
  readonly tables: number;
  readonly games: number;
  readonly people: number;
}

async function* pages<T>(read: (after: string) => Promise<T[]>, keyOf: (row: T) => string): AsyncGenerator<T[]> {
  for (let page = await read(''); page.length > 0; page = await read(keyOf(page.at(-1) as T))) yield page;
}

async function copyChannels(from: Transaction, to: Transaction, channelIds: string[]): Promise<void> {
  const where = { channelId: { in: channelIds } };
  await to.name.createMany({ data: await from.name.findMany({ where }) });
  // These get new ids in the old order, which keeps PostgreSQL's sequences right.
  const renumbered = { where, orderBy: { id: 'asc' }, omit: { id: true } } as const;
  await to.post.createMany({ data: await from.post.findMany(renumbered) });
  await to.forwardedRequest.createMany({ data: await from.forwardedRequest.findMany(renumbered) });

  const logged = await from.turn.groupBy({ by: 'gameId', where });
  const ended = await from.game.findMany({ where, select: { id: true } });
  const gameIds = [...new Set([...logged.map(({ gameId }) => gameId), ...ended.map(({ id }) => id)])];
  while (gameIds.length > 0) {
    const some = { in: gameIds.splice(0, GAMES_AT_ONCE) };
    await to.game.createMany({ data: await from.game.findMany({ where: { id: some } }) });
    await to.turn.createMany({ data: await from.turn.findMany({ where: { gameId: some } }) });
    await to.result.createMany({ data: await from.result.findMany({ where: { gameId: some } }) });
  }
}

async function copyWeeks(from: Transaction, to: Transaction): Promise<void> {
  for (const where of await from.week.groupBy({ by: 'guildId' })) {
    await to.week.createMany({ data: await from.week.findMany({ where }) });
    await to.attempt.createMany({ data: await from.attempt.findMany({ where }) });
    await to.entrant.createMany({ data: await from.entrant.findMany({ where }) });
  }
}

export async function countRows(db: Transaction): Promise<Copied> {
  return { tables: await db.table.count(), games: await db.game.count(), people: await db.person.count() };
}

/** Copies every row, a page at a time, into a database of either kind that has no tables or people. */
export async function copyRows(from: Transaction, to: Transaction): Promise<void> {
  const people = pages(
    (gt) => from.person.findMany({ where: { key: { gt } }, orderBy: { key: 'asc' }, take: PEOPLE_AT_ONCE }),
    ({ key }) => key,
  );
  for await (const data of people) {
    await to.person.createMany({ data });
    const where = { personKey: { in: data.map(({ key }) => key) } };
    await to.membership.createMany({ data: await from.membership.findMany({ where }) });
  }

  const tables = pages(
    (gt) => from.table.findMany({ where: { channelId: { gt } }, orderBy: { channelId: 'asc' }, take: TABLES_AT_ONCE }),
    ({ channelId }) => channelId,
  );
  for await (const data of tables) {
    await to.table.createMany({ data });
    await copyChannels(
      from,
      to,
      data.map(({ channelId }) => channelId),
    );
  }

  await copyWeeks(from, to);

  // A bot may have been started on the empty database. With the old heartbeats, the time since counts as an outage.
  await to.server.deleteMany();
  await to.server.createMany({ data: await from.server.findMany() });
  await to.departure.deleteMany();
  await to.departure.createMany({ data: await from.departure.findMany() });
  await to.lease.deleteMany();
  await to.lease.createMany({ data: await from.lease.findMany() });
  await to.outage.deleteMany();
  await to.outage.createMany({ data: await from.outage.findMany() });
}
