import { randomBytes } from 'node:crypto';
import { closeSync, fsyncSync, openSync } from 'node:fs';
import { type Dice, isWindow, waitingFor } from '../../src/engine/index.js';
import { randomFresh } from '../../src/host/index.js';
import type { Channel, User } from '../../src/playground/index.js';
import { openStore, type Store } from '../../src/store/index.js';
import { newPersonKey } from '../../src/store/people.js';
import {
  awaitedPeople,
  type Choice,
  decide,
  type Match,
  newTable,
  type Outcome,
  openPosts,
  type PersonRequest,
} from '../../src/table/index.js';
import { completeMove, diceFor } from '../../test/support/random-player.js';
import type { Rig } from '../rig/rig.js';

export interface LiveGame {
  readonly channel: Channel;
  readonly users: readonly User[];
}

const LATEST_TURN = 6;
/** A turn is four actions and its end. The games are spread evenly over those. */
const TAPS_A_TURN = 5;
/** The finished game that all the stored ones are copies of. */
const MODEL = 'model';

function nextRequest(match: Match, dice: Dice, isLastTurn: (match: Match) => boolean): PersonRequest {
  const { view } = match;
  const { seat = 0, for: wait = 'action' } = waitingFor(view) ?? {};
  if (isWindow(wait)) return { kind: 'pass' };
  const action = isLastTurn(match) && view.actionsLeft > 0 ? 'drive' : 'end';
  return { kind: 'play', moves: [completeMove(view, seat, wait === 'action' ? action : wait, dice)] };
}

/** Plays in memory until the last turn has `actionsLeft`, and saves the lot in one commit. */
async function saveGame(
  store: Store,
  { channel, users }: LiveGame,
  pace: Choice<'pace'>,
  now: number,
  isLastTurn: (match: Match) => boolean,
  actionsLeft = 0,
): Promise<void> {
  const dice = diceFor(channel.id);
  const members = [];
  for (const { id: userId, name } of users) {
    const known = await store.people.find(userId);
    members.push({ userId, name, key: known?.key ?? newPersonKey(), isNew: !known });
  }
  const keys = members.map(({ key }) => key);
  const table = newTable('en', { pace });
  let outcome: Outcome = { table, facts: [], turns: [], results: [], posts: [], dropped: [], dueAt: null };
  const ask = (key = '', asks: PersonRequest): Match => {
    const request = { by: { key, isManager: false }, asks };
    const next = decide(
      outcome.table,
      request,
      { now, people: {}, outages: [] },
      { ...randomFresh(), seed: channel.id },
    );
    if (!next.ok) throw new Error(`A game could not be set up: ${JSON.stringify(next.denial)}`);
    outcome = { ...next, turns: [...outcome.turns, ...next.turns], posts: openPosts(next.table.current) };
    return next.table.current as Match;
  };
  for (const key of keys) ask(key, { kind: 'join', seats: null });
  let match = ask(keys[0], { kind: 'start', fill: null });
  while (!match.ending && !(isLastTurn(match) && match.view.actionsLeft <= actionsLeft))
    match = ask(awaitedPeople(match)[0], nextRequest(match, dice, isLastTurn));
  const before = { channelId: channel.id, guildId: channel.state.guildId ?? '', revision: 0, handled: [], table };
  await store.tables.commit({ before, outcome, now, hasJobs: false, interactionId: null, members });
}

/** Each in a server of its own, a few turns in. The first `reminded` have a reminder due in two hours, the rest in a day. */
export async function seedLive(rig: Rig, count: number, reminded: number): Promise<LiveGame[]> {
  const { discord } = rig;
  const store = await openStore(rig.databaseUrl);
  const lay = (): LiveGame => ({
    channel: discord.addChannel('game', { guild: discord.addGuild() }),
    users: ['Ann', 'Bob', 'Cyd'].map((name) => discord.addUser(name)),
  });
  const games = Array.from({ length: count }, lay);
  for (const [index, game] of games.entries()) {
    const isLastTurn = ({ view }: Match): boolean =>
      waitingFor(view)?.for === 'action' && (view.turn > index % LATEST_TURN || view.outbreaks > 0);
    await saveGame(store, game, index < reminded ? 'day' : 'slow', rig.now(), isLastTurn, index % TAPS_A_TURN);
  }
  const model = lay();
  await saveGame(
    store,
    { ...model, channel: Object.assign(model.channel, { id: MODEL }) },
    'day',
    rig.now(),
    () => false,
  );
  for (const post of await store.outbox.postsIn(MODEL)) await store.outbox.drop(post);
  await store.close();
  return games;
}

/** Copies the finished game's rows until there are so many games in all. Logs, which nothing here reads, are left empty. */
export function storeUpTo(rig: Rig, total: number): void {
  const batch = `'${randomBytes(4).toString('hex')}' || n`;
  const own = { channelId: batch, gameId: batch, id: batch, record: "'{}'" } as Record<string, string>;
  rig.withDatabase((db) => {
    const [{ games }] = db.prepare('SELECT count(*) AS games FROM "Table"').all() as [{ games: number }];
    if (games >= total) return;
    db.exec(`PRAGMA synchronous = OFF; CREATE TEMP TABLE copies AS
      WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < ${total - games}) SELECT n FROM up`);
    for (const table of ['Table', 'Game', 'Turn', 'Name', 'Result']) {
      const columns = db.prepare(`SELECT name FROM pragma_table_info('${table}')`).all() as { name: string }[];
      const isModel =
        table === 'Result' ? `gameId IN (SELECT id FROM Game WHERE channelId = '${MODEL}')` : `channelId = '${MODEL}'`;
      db.exec(`INSERT INTO "${table}" SELECT ${columns.map(({ name }) => own[name] ?? `"${name}"`)}
        FROM copies CROSS JOIN (SELECT * FROM "${table}" WHERE ${isModel})`);
    }
    db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  });
  // Or the bot's first checkpoint would have to write all these copies to the disk.
  const file = openSync(rig.databaseUrl, 'r+');
  fsyncSync(file);
  closeSync(file);
}
