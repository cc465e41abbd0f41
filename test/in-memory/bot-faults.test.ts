import { expect, test, vi } from 'vitest';
import { HOUR, MINUTE } from '../../src/table/index.js';
import { openTable } from '../support/memory-table.js';
import { players } from '../support/time.js';

async function withBot(advise) {
  const t = await openTable({ thinker: { advise, hints: async () => [], close: async () => {} } });
  await t.startAt({ players: players([], []) });
  await t.command(t.bob, 'game add-bot');
  return t;
}

test('the bot plays on after the database was away while it thought', async () => {
  let away = [];
  let thoughts = 0;
  const t = await withBot(async () => {
    const { tables } = t.bot.host.store;
    if (thoughts++ === 0) away = [vi.spyOn(tables, 'load').mockRejectedValue(new Error('The database is away'))];
    return { moves: [{ verb: 'end' }], reasons: [] };
  });
  await t.command(t.ann, 'end');
  await t.clock.advance(MINUTE);
  for (const spy of away) spy.mockRestore();
  expect((await t.match()).view.turn).toBe(2);
  await t.clock.advance(HOUR);
  expect((await t.match()).view.turn).toBe(3);
  expect(t.errors.splice(0)).not.toEqual([]);
});

test('a bot that cannot think pauses the game, and says that this is why', async () => {
  const t = await withBot(() => Promise.reject(new Error('No thought')));
  await t.command(t.ann, 'end');
  await t.clock.advance(2 * HOUR);
  expect((await t.match()).clock.pause.why).toBe('bot-failed');
  expect(t.board.content).toMatch(/Paused.*bot/i);
  expect(t.errors.splice(0)).not.toEqual([]);
});
