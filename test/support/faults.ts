import Sqlite from 'libsql';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import type { ApiRequest, User } from '../../src/playground/index.js';
import type { Painter } from '../../src/render/index.js';
import type { PersonRequest } from '../../src/table/index.js';
import { type Options, sketcher, TestTable } from './table.js';

/** Ann is to play, with three cubes to treat and the card for a charter flight. */
export const POSITION = {
  players: [{ role: 'scientist', hand: ['atlanta', 'chicago'] }, { role: 'researcher' }],
  cubes: { atlanta: { blue: 3 } },
};

export const EDIT = /^PATCH \/(channels|webhooks)\/.*\/messages\//;
export const SEND = /^POST \/channels\/\d+\/messages$/;

export function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/**
 * One bot for a whole file, since starting it costs more than most of these tests. Each call of the result gives a game
 * in a new channel with new people. `t.logged()` takes what the bot has logged; the test fails on anything left.
 */
export function sharedBot(options: Options = {}) {
  const painter: Painter = { ...sketcher };
  let table: TestTable;
  beforeAll(async () => {
    table = await TestTable.open({ painter, ...options });
  });
  afterAll(() => table.close());

  const extras = {
    /** A test may swap its methods. */
    painter,
    logged: () => table.errors.splice(0).map((line) => JSON.parse(line).msg),
    sent: (pattern: RegExp): ApiRequest[] =>
      table.discord.requests.filter(({ method, path }) => pattern.test(`${method} ${path}`)),
    actionsLeft: async () => (await table.match()).view.actionsLeft,
    boardsOf: (user: User) => table.messages.filter(({ content }) => content.startsWith(`<@${user.id}> your turn`)),
    /** Straight through the host, at a fraction of the cost of three commands. */
    async start(_players: number, change = {}, channel = table.channel) {
      const place = { channelId: channel.id, guildId: table.discord.guild.id, language: 'en' };
      const ask = ({ id, name }: User, asks: PersonRequest) =>
        table.bot?.host.submit(place, {
          interactionId: asks.kind + id,
          member: { userId: id, name },
          isManager: true,
          asks,
        });
      const [ann] = table.users as [User];
      await Promise.all([
        ...table.users.map((user) => ask(user, { kind: 'join', seats: null })),
        Object.keys(change).length > 0 && ask(ann, { kind: 'settings', change }),
        ask(ann, { kind: 'start', fill: null }),
      ]);
      await table.settle();
    },
    async abandon() {
      const manager = table.discord.addUser('Mo', { manageChannels: true });
      await table.tap(manager, 'Abandon', await table.command(manager, 'game abandon'));
    },
    /** Through a connection of its own, as another program would. */
    sql(statement: string) {
      const db = new Sqlite(table.databaseUrl);
      try {
        return statement.startsWith('SELECT') ? db.prepare(statement).all() : void db.exec(statement);
      } finally {
        db.close();
      }
    },
    /** Until the returned function is called. */
    failWrites(to: string) {
      const kinds = ['INSERT', 'UPDATE', 'DELETE'];
      for (const kind of kinds)
        extras.sql(`CREATE TRIGGER fail_${kind} BEFORE ${kind} ON "${to}" BEGIN SELECT RAISE(ABORT, 'disk full'); END`);
      const mend = () => void extras.sql(kinds.map((kind) => `DROP TRIGGER IF EXISTS fail_${kind};`).join(''));
      onTestFinished(mend);
      return mend;
    },
  };

  return async ({ inThread = false, position = POSITION as typeof POSITION | object, settings = {} } = {}) => {
    const { discord } = table;
    const parent = discord.addChannel();
    const [ann, bob] = ['Ann', 'Bob'].map((name) => discord.addUser(name)) as [User, User];
    const t = Object.assign(table, extras, { channel: inThread ? discord.addThread(parent) : parent, ann, bob });
    t.users = [ann, bob];
    await t.startAt(position as typeof POSITION, settings);
    discord.requests.length = 0;
    discord.pings.length = 0;
    onTestFinished(async () => {
      Object.assign(painter, sketcher);
      discord.faults.clear();
      await t.settle();
      // Or its reminders would run into the next test's faults.
      extras.sql('PRAGMA foreign_keys = ON; DELETE FROM "Table"');
      expect([...discord.refusals.splice(0), ...t.logged()]).toEqual([]);
    });
    return t;
  };
}
