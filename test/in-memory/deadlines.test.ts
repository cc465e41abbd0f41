import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/table/index.js';
import { openTable, START } from '../support/memory-table.js';
import { ASLEEP, pinged, players, stamp } from '../support/time.js';

const holders = async (t) => (await t.match()).seats.map(({ person }) => person);

test('a faster pace starts with the next turn, so it takes nobody’s seat', async () => {
  const t = await openTable();
  await t.startAt({ players: players([], [], []) });
  const seated = await holders(t);
  await t.clock.advance(11 * MINUTE);
  await t.command(t.bob, 'settings', { pace: 'live' });
  expect((await t.command(t.bob, 'game replace', { seat: 'Ann' })).content).toContain(stamp(START + 8 * HOUR));
  expect(await holders(t)).toEqual(seated);
  await t.command(t.ann, 'end');
  expect(t.board.content).toContain(stamp(START + 21 * MINUTE));
});

test('a faster pace does not shorten a vote on abandoning', async () => {
  const t = await openTable();
  await t.startAt({ players: players([], [], []) });
  await t.tap(t.ann, 'Abandon', await t.command(t.ann, 'game abandon'));
  await t.command(t.ann, 'settings', { pace: 'live' });
  await t.command(t.ann, 'end');
  await t.clock.advance(8 * HOUR - 1);
  expect((await t.match()).ending).toBeNull();
});

test('someone who was alone gets a ping and the whole time once a newcomer joins', async () => {
  const t = await openTable();
  await t.startAt({ players: players([], []) });
  await t.command(t.bob, 'leave');
  await t.clock.advance(3 * DAY);
  pinged(t);
  await t.command(t.cy, 'join');
  expect(pinged(t)).toEqual(['Ann']);
  const refusal = await t.command(t.cy, 'game replace', { seat: 'Ann' });
  expect(refusal.content).toContain(stamp(START + 3 * DAY + 8 * HOUR));
});

test('an offer of a seat reaches someone who slept through it', async () => {
  const t = await openTable();
  await t.startAt({ players: players([], []) });
  await t.command(t.cy, 'preferences', { ...ASLEEP, quiet: '12:30-13:30' });
  await t.clock.advance(HOUR);
  pinged(t);
  await t.command(t.bob, 'game replace', { seat: 'Bob', player: t.cy });
  expect(pinged(t)).toEqual([]);
  await t.clock.advance(HOUR / 2);
  expect(pinged(t)).toEqual(['Cy']);
});

test('someone who covers can hand the turn on', async () => {
  const t = await openTable();
  await t.startAt({ players: players([], [], []) });
  await t.command(t.ann, 'game cover');
  await t.tap(t.bob, 'Cover', t.last);
  pinged(t);
  await t.command(t.bob, 'game cover');
  expect(pinged(t)).toContain('Cy');
  await t.tap(t.cy, 'Cover', t.last);
  await t.command(t.cy, 'end');
  expect((await t.match()).view.turn).toBe(2);
});
