import { expect, test } from 'vitest';
import { SqliteAdapter } from '../../src/store/sqlite-adapter.js';
import { statsOf } from '../../src/table/index.js';
import { openTable, type TestTable } from '../support/table.js';

const ALMOST_WON = {
  players: [{ role: 'scientist', hand: ['paris', 'london', 'essen', 'milan'] }, { role: 'medic' }],
  cubes: { paris: { blue: 1 } },
  cured: ['yellow', 'black', 'red'],
  eradicated: ['yellow', 'black', 'red'],
};

/** Every row of every table, as text. */
async function everythingIn({ databaseUrl }: TestTable) {
  const db = await new SqliteAdapter(databaseUrl).connect();
  const rowsOf = async (sql: string) => (await db.queryRaw({ sql, args: [], argTypes: [] })).rows;
  const rows = [];
  for (const [name] of await rowsOf("SELECT name FROM sqlite_master WHERE type = 'table'")) {
    rows.push(await rowsOf(`SELECT * FROM "${name}"`));
  }
  await db.dispose();
  return JSON.stringify(rows);
}

test('a game counts once: a win by its level, an abandoned one as a loss, a helped one apart, a retry not at all', async () => {
  const t = await openTable();
  const { ann, bob, cy } = t;
  const boss = t.discord.addUser('Boss', { manageChannels: true });
  const stats = async (values = {}) => (await t.command(ann, 'stats', values)).content;
  const abandon = async () => t.tap(boss, 'Abandon', await t.command(boss, 'game abandon'));
  expect(await stats()).toBe('**Ann**\nNo ranked game in this server yet.');

  await t.startAt(ALMOST_WON, { level: 'legendary' });
  await Promise.all([t.answer(t.startTap(ann, /^Cure/)), t.answer(t.startTap(ann, /^Cure/))]);
  expect(t.last.content).toContain('64 points each.');

  await t.startAt({ ...ALMOST_WON, playerDeck: [] }, { level: 'normal' });
  await t.command(ann, 'end');
  expect(t.last.content).toContain('No points');
  await t.tap(ann, 'Retry this deal', t.last);
  await abandon();
  expect(t.last.content).toContain('not scored');

  await t.startAt(ALMOST_WON);
  await abandon();

  await t.startAt(ALMOST_WON);
  await t.command(bob, 'game add-bot');
  await t.command(ann, 'cure');
  expect(t.last.content).toContain('4 points each, counted apart');

  await t.startAt(ALMOST_WON);
  await t.command(ann, 'cure');

  expect(await stats()).toMatchInlineSnapshot(`
    "**Ann**
    4 games, 2 wins, 68 points
    Winning streak: 1 (best 1)
    Wins by level: Normal 33% of 3, Legendary 100% of 1
    Wins by role: Scientist 50% of 4
    With a bot or a hint: 1 game, 1 win, 4 points
    **This month**
    1\\. Ann · 68 points · 2 wins
    1\\. Bob · 68 points · 2 wins
    **All time**
    1\\. Ann · 68 points · 2 wins
    1\\. Bob · 68 points · 2 wins
    **The whole server**
    -# Wins by level: Normal 33% of 3, Legendary 100% of 1
    -# Wins by role: Medic 50% of 4, Scientist 50% of 4"
  `);
  expect(await stats({ player: bob })).toContain('**Bob**\n4 games, 2 wins, 68 points');
  expect(await stats({ player: cy })).toContain('**Cy**\nNo ranked game');
  const elsewhere = t.discord.addChannel('other', { guild: t.discord.addGuild('Other') });
  expect((await t.command(ann, 'stats', {}, elsewhere)).content).toBe('**Ann**\nNo ranked game in this server yet.');

  await t.clock.advance(Date.UTC(2027, 1) - 1 - t.clock.now());
  expect(await stats()).toContain('**This month**\n1\\. Ann · 68 points');
  await t.clock.advance(1);
  expect(await stats()).toContain('**This month**\nNo ranked win yet.\n**All time**\n1\\. Ann · 68 points');
  await t.startAt(ALMOST_WON);
  await t.command(ann, 'cure');
  expect(await stats()).toMatch(/This month\*\*\n1\\\. Ann · 4 points.*All time\*\*\n1\\\. Ann · 72 points/s);
});

test('a helped game neither breaks a streak nor adds to it', () => {
  const game = (isWin: boolean, isAssisted = false) =>
    ({ person: 'p', level: 'hard', roles: ['medic', 'scientist'], isWin, isAssisted, points: isWin ? 16 : 0 }) as const;
  const stats = statsOf([
    game(true),
    game(false, true),
    game(true),
    game(false),
    game(true, true),
    game(true),
  ] as never);
  expect(stats).toMatchObject({ streak: 1, bestStreak: 2, ranked: { games: 4, wins: 3, points: 48 } });
  expect(stats.byRole.get('medic')).toEqual(stats.ranked);
});

test('/forget leaves nothing of a person in the database, and the others play on', async () => {
  const t = await openTable({ names: ['Ann', 'Bartholomew', 'Cy'] });
  const { ann, bob, cy } = t;
  await t.command(bob, 'preferences', { zone: 'Europe/Lisbon' });
  await t.startAt(ALMOST_WON);
  await t.command(bob, 'propose', { plan: 'go miami', note: 'my finished secret' });
  await t.command(ann, 'cure');

  const lobby = t.discord.addChannel('lobby');
  await t.command(bob, 'join', {}, lobby);
  await t.command(cy, 'join', {}, lobby);
  await t.startAt(ALMOST_WON);
  await t.command(bob, 'propose', { plan: 'go chicago', note: 'my open secret' });
  await t.command(bob, 'propose', { note: 'my drafted secret' });
  await t.command(ann, 'end');

  const traces = async () => {
    const text = await everythingIn(t);
    return ['Bartholomew', bob.id, 'Lisbon', ' secret'].filter((trace) => text.includes(trace));
  };
  const question = await t.command(bob, 'forget', {}, bob.dm);
  expect(await traces()).toHaveLength(4);
  expect((await t.tap(bob, 'Delete my data', question))?.content).toBe('Nothing is stored about you any more.');
  expect(await traces()).toEqual([]);

  expect(t.board.content).not.toContain('Bartholomew');
  expect(lobby.messages()[0]?.content).toContain('1 of 4 seats taken');
  expect((await t.command(ann, 'history')).content).not.toContain('Bartholomew');
  expect((await t.command(ann, 'stats')).content).toMatch(
    /1 game, 1 win.*All time\*\*\n1\\\. Ann · 1 point · 1 win\n\*\*/s,
  );
  // Looking costs no privacy: it stores nothing anew.
  expect((await t.command(bob, 'stats')).content).toContain('No ranked game');
  expect(await traces()).toEqual([]);

  await t.tap(
    cy,
    'Take the seat',
    t.messages.findLast(({ content }) => content.includes('has left')),
  );
  await t.command(cy, 'end');
  await t.command(ann, 'cure');
  expect(t.last.content).toContain('You won');
});
