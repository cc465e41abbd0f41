import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/table/index.js';
import { labelsOf, openTable, START } from '../support/memory-table.js';
import { ASLEEP, pinged, players, stamp } from '../support/time.js';

test('a turn has one ping, three reminders that replace each other, one word to the team, and a nudge', async () => {
  const t = await openTable();
  await t.startAt({ players: players([], [], []) });
  await t.command(t.cy, 'preferences', { ...ASLEEP, quiet: '19-23' });
  expect(pinged(t)).toEqual(['Ann']);
  expect(t.board.content).toContain(stamp(START + 8 * HOUR));
  const count = t.messages.length;
  await t.clock.advance(8 * HOUR - 1);
  expect(t.discord.pings.map(({ at }) => (at - START) / HOUR)).toEqual([1, 3, 5]);
  expect(t.messages).toHaveLength(count + 1);
  pinged(t);
  await t.clock.advance(2 * DAY);
  // Cy was asleep, and hears of it on waking.
  expect(t.discord.pings.map(({ at }) => (at - START) / HOUR)).toEqual([8, 11]);
  expect(pinged(t)).toEqual(['Bob', 'Cy']);
  expect(t.last.content).toContain('Ann is overdue');

  await t.command(t.ann, 'move', { city: 'santiago' });
  expect((await t.match()).view.actionsLeft).toBe(0);
  expect(labelsOf(t.board)).not.toContain('Cover');
  await t.clock.advance(5 * MINUTE);
  await t.endTurn(t.ann, t.last);
  expect(pinged(t)).toEqual(['Ann', 'Bob']);
});

test('a lobby closes after 7 days, and a game in an archived thread goes on until it parks, silently', async () => {
  const t = await openTable();
  await t.command(t.ann, 'join');
  const thread = t.discord.addThread(t.channel);
  await t.start(2, {}, thread);
  pinged(t);
  thread.archive();
  await t.clock.advance(2 * HOUR);
  expect(pinged(t)).toHaveLength(1);
  await t.clock.advance(7 * DAY - 2 * HOUR - 1);
  expect(labelsOf(t.last)).toContain('Join');
  await t.clock.advance(1);
  expect(labelsOf(t.last)).toEqual([]);

  pinged(t);
  thread.archive();
  await t.clock.advance(23 * DAY);
  expect(thread.messages().at(-1)?.content).toContain('Parked');
  expect(pinged(t)).toEqual([]);
  await t.command(t.ann, 'game resume', {}, thread);
  expect(thread.messages().at(-1)?.content).toContain(stamp(t.clock.now() + 8 * HOUR));
  await t.clock.advance(30 * DAY);
  await t.tap(t.di, 'Abandon', await t.command(t.di, 'game abandon', {}, thread));
  expect((await t.match(thread)).ending?.result).toBe('abandoned');
});

test('a table that cannot be reached pauses', async () => {
  const t = await openTable();
  await t.start();
  t.channel.denyBot('ViewChannel');
  await t.clock.advance(DAY);
  expect((await t.match()).clock.pause).toEqual({ why: 'unreachable', since: START + HOUR });
  t.errors.length = 0;
  t.channel.allowBot('ViewChannel');
  await t.command(t.ann, 'game resume');
  expect(t.board.content).toContain(stamp(t.clock.now() + 7 * HOUR));
});
