import { expect, test } from 'vitest';
import { openTable } from '../support/memory-table.js';
import { pinged, players } from '../support/time.js';

const LAPSED = 'your plan no longer works';

/** Cy has planned to treat the cube that Ann then treats. It is Bob's turn. */
async function withLapsedPlan() {
  const t = await openTable();
  await t.startAt({
    players: players([], [], []),
    cubes: { atlanta: { blue: 1 } },
    infectionDeck: ['cairo', 'tokyo', '...'],
  });
  await t.command(t.cy, 'propose', { plan: 'treat blue, end', auto: true });
  await t.command(t.ann, 'treat');
  pinged(t);
  await t.command(t.ann, 'end');
  const calls = () => t.messages.filter(({ content }) => content.includes(LAPSED));
  return { t, calls };
}

test('the word that a plan has lapsed pings once, and its button works after a restart', async () => {
  const { t, calls } = await withLapsedPlan();
  expect(pinged(t)).toEqual(['Bob', 'Cy']);
  await t.restart();
  expect([pinged(t), calls().length]).toEqual([[], 1]);
  expect((await t.tap(t.cy, 'Leave a plan', calls()[0])).content).toContain('Plan for Cy, turn 3');
});

test('someone with no seat cannot plan from it, and it goes when its player leaves', async () => {
  const { t, calls } = await withLapsedPlan();
  expect((await t.tap(t.di, 'Leave a plan', calls()[0])).content).toContain('You have no seat');
  await t.command(t.cy, 'leave');
  expect(calls()).toEqual([]);
});

test('the board says why the plan has lapsed, until its player moves', async () => {
  const { t } = await withLapsedPlan();
  expect(t.board.content).not.toContain('lapsed');
  await t.endTurn(t.bob);
  expect(t.board.content).toMatch(/💡 The plan has lapsed: .*Atlanta/);
  await t.command(t.cy, 'move', { city: 'chicago' });
  expect(t.board.content).not.toContain('lapsed');
});

test.each([
  ['drive chicago', true],
  ['drive chicago, end', false],
  ['drive chicago, atlanta, miami, bogota', false],
])('whoever leaves “%s” is told if the turn will then wait for them', async (plan, waits) => {
  const t = await openTable();
  await t.startAt({ players: players([], []), infectionDeck: ['cairo', 'tokyo', '...'] });
  const receipt = await t.command(t.bob, 'propose', { plan, auto: true });
  const post = t.messages.find(({ content }) => content.includes('Bob’s plan for turn 2'));
  expect([receipt, post].map(({ content }) => content.includes('then waits for its player'))).toEqual([waits, waits]);
});

test('a played plan that is undone is open again, and does not play itself', async () => {
  const t = await openTable();
  await t.startAt({ players: players([], []), infectionDeck: ['cairo', 'tokyo', '...'] });
  await t.command(t.bob, 'propose', { plan: 'drive chicago', auto: true });
  await t.endTurn(t.ann);
  const post = () => t.messages.find(({ content }) => content.includes('Bob’s plan for turn 2'));
  expect(post().content).toContain('✅ Played');
  await t.tap(t.bob, 'Undo');
  expect([post().content.includes('Played'), (await t.match()).view.actionsLeft]).toEqual([false, 4]);
  await t.tap(t.bob, /^Play/, post());
  expect([post().content.includes('Played'), (await t.match()).view.actionsLeft]).toEqual([true, 3]);
});

test('a plan that lapses at a later move names it', async () => {
  const t = await openTable();
  await t.startAt({
    players: players([], []),
    cubes: { atlanta: { blue: 2 } },
    infectionDeck: ['cairo', 'tokyo', '...'],
  });
  await t.command(t.bob, 'propose', { plan: 'treat twice, end', auto: true });
  await t.command(t.ann, 'treat');
  await t.endTurn(t.ann);
  expect(t.board.content).toContain('The plan has lapsed. Its move 2 would fail');
});
