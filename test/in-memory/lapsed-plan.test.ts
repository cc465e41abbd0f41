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
