import { expect, test } from 'vitest';
import type { Message } from '../../src/playground/index.js';
import { labelsOf, openTable } from '../support/memory-table.js';

const position = {
  players: [
    { role: 'scientist', hand: ['paris', 'essen', 'miami'] },
    { role: 'medic', city: 'miami', hand: ['madrid', 'one-quiet-night'] },
  ],
  cubes: { atlanta: { blue: 1 }, chicago: { blue: 3 } },
  infectionDeck: ['lagos', 'cairo', '...'],
};

const sceneOf = (message: Message) => JSON.parse(String(message.attachments[0]?.bytes));

test('a plan is built with the controls of a turn, posted, and played by the active player', async () => {
  const t = await openTable();
  await t.startAt(position);
  const draft = await t.command(t.bob, 'propose', { note: '**now** @everyone' });
  for (const label of [/Treat blue/, 'Undo', /Chicago/, /Treat blue/]) await t.tap(t.bob, label, draft);
  expect(draft.content).toMatch(/Drive: Chicago → Treat: blue\n> .*now.*\n2 actions left; outbreak risk \d+% → 0%/);
  expect((await t.match()).view.actionsLeft).toBe(4);

  const before = t.messages.length;
  await t.tap(t.bob, 'Post', draft);
  const post = t.last;
  expect(t.messages).toHaveLength(before + 1);
  expect(post.content).toMatch(/Bob proposes for Ann, turn 1.*\nDrive: Chicago → Treat: blue\n> \\\*\\\*now/);
  expect(post.reactions.map(({ emoji }) => emoji)).toEqual(['👍', '👎']);
  expect(sceneOf(post).plan).toMatchObject([{ kind: 'moved', to: 'chicago' }, { kind: 'treated' }]);
  expect(t.discord.pings.filter(({ messageId }) => messageId === post.id)).toEqual([]);
  expect(t.board.content).toMatch(/💡 Bob: Drive.+Chicago → Treat.+blue\n/);

  expect((await t.tap(t.bob, 'Play this plan', post))?.content).toMatch(/for Ann to make. You can vote/);
  const taps = [t.startTap(t.ann, 'Play this plan', post), t.startTap(t.ann, 'Play this plan', post)];
  for (const tap of taps) await t.answer(tap);
  expect((await t.match()).view.actionsLeft).toBe(2);
  expect([post.content.split('\n')[0], labelsOf(post)]).toEqual(['-# ✅ Played.', ['End turn · 2 unused']]);
  expect(t.board.content).not.toContain('💡');
  expect((await t.endTurn(t.bob, post))?.content).toMatch(/for Ann to make/);
  await t.endTurn(t.ann, post);
  expect([(await t.match()).view.turn, labelsOf(post)]).toEqual([2, []]);
});

test('a typed plan is completed, refused by its move, goes out of date, or waits for its own turn', async () => {
  const t = await openTable();
  await t.startAt(position);
  const [first] = await t.suggest(t.bob, 'propose', { plan: 'drive chicago, trea' });
  expect(first?.value).toBe('drive chicago; treat blue');
  const refusal = await t.command(t.bob, 'propose', { plan: 'treat then drive lima' });
  expect(refusal.content).toMatch(/^Move 2 \(drive lima\) fails: No link/);
  expect((await t.command(t.cy, 'propose', { plan: 'treat' })).content).toMatch(/seat/);

  await t.command(t.bob, 'propose', { plan: 'treat blue' });
  const stale = t.last;
  await t.command(t.ann, 'treat');
  expect(stale.content).toMatch(/^-# Out of date at move 1: Atlanta has no blue cube/);
  expect(labelsOf(stale)).toEqual([]);

  expect((await t.suggest(t.bob, 'propose', { auto: true, plan: 'drive bog' }))[0]?.value).toBe('drive bogota');
  await t.command(t.bob, 'propose', { plan: 'treat chicago; end', auto: true });
  const left = t.last;
  expect(labelsOf(left)).toEqual(['Withdraw']);
  await t.restart();
  t.discord.pings.length = 0;
  await t.endTurn(t.ann);
  expect(left.content).toMatch(/Played/);
  expect(t.messages.at(-2)?.content).toMatch(/Turn 2.*Bob[\s\S]*Chicago[\s\S]*From a proposal/);
  expect(t.discord.pings.map(({ userId }) => userId)).toEqual([t.ann.id]);
});

test('every kind of aim can be proposed with the controls', async () => {
  const t = await openTable();
  await t.startAt(position);
  async function aim(...labels: (string | RegExp)[]) {
    const panel = (await t.tap(t.bob, 'Plan')) as Message;
    for (const label of ['An aim instead…', ...labels]) await t.tap(t.bob, label, panel);
    const post = t.last;
    const [title, moves] = post.content.split('\n');
    const seen = [title?.replace(/💡 \*\*Bob suggests: |\*\*/g, ''), moves, ...sceneOf(post).aims];
    expect(sceneOf(t.board).aims).toEqual(sceneOf(post).aims);
    await t.tap(t.bob, 'Withdraw', post);
    return seen;
  }
  const later = expect.stringMatching(/cannot be done this turn/);
  expect(await aim('Move a pawn to a city', /Bob/, /Tokyo/)).toEqual(['Bob goes to Tokyo', later, 'tokyo']);
  expect(await aim('Move a pawn to another pawn', /Ann/, /Bob/)).toEqual(['Ann meets Bob', 'Drive: Miami', 'miami']);
  expect(await aim('Treat in a city', /Chicago/)).toEqual([
    'Treat in Chicago',
    'Drive: Chicago → Treat: blue',
    'chicago',
  ]);
  expect(await aim('Build in a city', /Miami/)).toEqual([
    'Build in Miami',
    expect.stringMatching(/^Drive: Miami → Build/),
    'miami',
  ]);
  expect(await aim('Pass a card or a colour', /Ann/, /Bob/, /yellow/)).toEqual([
    'Ann passes a yellow card to Bob',
    expect.stringMatching(/^Drive: Miami → Give.*Miami, to Bob/),
  ]);
  expect(await aim('Find a cure', /blue/)).toEqual(['Cure blue', later]);
  expect(await aim('Play an event', /One Quiet Night/)).toEqual(['Play One Quiet Night', 'One Quiet Night']);
});

test('a plan asks for the consent that it needs, and an overdue turn plays the top plan', async () => {
  const t = await openTable();
  await t.startAt(position, { consent: 'ask', overdue: 'top-plan' });
  await t.command(t.ann, 'propose', { plan: 'drive miami; give miami' });
  await t.tap(t.ann, 'Play this plan', t.last);
  expect(t.discord.pings.at(-1)?.userId).toBe(t.bob.id);
  expect((await t.match()).view.actionsLeft).toBe(4);
  await t.tap(t.bob, 'Allow');
  expect((await t.match()).view.players[1]?.hand).toContain('miami');

  await t.command(t.bob, 'propose', { plan: 'drive bogota' });
  await t.command(t.bob, 'propose', { plan: 'drive washington' });
  t.bob.react(t.last, '👍');
  await t.clock.advance(8 * 3_600_000);
  expect((await t.match()).view).toMatchObject({ turn: 2, players: [{ city: 'washington' }, {}] });
});

test.each([
  ['en', 'Bob’s plan for turn 2'],
  ['de', 'Plan von Bob für Zug 2'],
])('a plan left for later takes no room from the board of whoever plays now, in %s', async (language, title) => {
  const t = await openTable();
  await t.startAt(position, { language });
  const board = t.board.content;
  await t.command(t.bob, 'propose', { plan: 'drive bogota', auto: true });
  expect([t.last.content.split('\n')[0], t.last.attachments]).toEqual([`💡 **${title}**`, []]);
  expect(t.board.content).toBe(board);
});

test('a left plan that is held back gets its map', async () => {
  const t = await openTable();
  await t.startAt(position);
  await t.command(t.bob, 'propose', { plan: 'drive bogota', auto: true });
  const post = t.last;
  await t.tap(
    t.ann,
    /Ann gives Miami to Bob|Bob gives Madrid to Ann/,
    await t.tap(t.ann, 'Team plan', await t.tap(t.ann, 'Plan')),
  );
  await t.command(t.ann, 'end');
  expect(labelsOf(post)).toContain('Play this plan');
  expect(sceneOf(post).plan).toMatchObject([{ kind: 'moved', to: 'bogota' }]);
});

test('the board names a proposal for a later turn with that turn', async () => {
  const t = await openTable();
  await t.startAt(position);
  await t.command(t.ann, 'propose', { plan: 'drive bogota', for: 'Bob' });
  expect(t.board.content).toMatch(/💡 Ann: .* · Turn 2\n/);
});

test('a plan offers Events only if someone holds one', async () => {
  const [some, none] = [await openTable(), await openTable()];
  await some.startAt(position);
  await none.startAt({ players: [{ role: 'medic' }, { role: 'scientist' }] });
  expect(labelsOf(await some.tap(some.ann, 'Plan'))).toContain('Events');
  expect(labelsOf(await none.tap(none.ann, 'Plan'))).not.toContain('Events');
});
