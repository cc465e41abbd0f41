import { expect, test, vi } from 'vitest';
import { openTable } from '../support/table.js';

const placeOf = (t) => ({ channelId: t.channel.id, guildId: t.discord.guild.id, language: 'en' });

test('a move reads its table and its people once, and shows what it saved', async () => {
  const t = await openTable();
  await t.start(2);
  const { tables, people } = t.bot.host.store;
  const reads = [vi.spyOn(tables, 'load'), vi.spyOn(people, 'at')];
  const mover = t.users[(await t.match()).view.active];
  for (const read of reads) read.mockClear();
  await t.command(mover, 'move', { city: 'chicago' });
  expect(reads.map(({ mock }) => mock.calls.length)).toEqual([1, 1]);
  expect(t.board.content).toContain('in Chicago');
});

test('a request made from an outdated look is decided on the table as it is', async () => {
  const t = await openTable();
  await t.start(2);
  const { host } = t.bot;
  const { active } = (await t.match()).view;
  const mover = t.users[active];
  const seen = await host.rooms.look(placeOf(t));
  await t.command(mover, 'move', { city: 'chicago' });
  const { decision } = await host.submit(placeOf(t), {
    interactionId: 'late',
    member: { userId: mover.id, name: mover.name },
    isManager: false,
    asks: { kind: 'play', moves: [{ verb: 'drive', city: 'washington' }] },
    seen,
  });
  expect(decision).toMatchObject({ ok: false, denial: { why: 'illegal' } });
  expect((await t.match()).view.players[active].city).toBe('chicago');
});
