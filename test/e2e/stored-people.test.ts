import { expect, test } from 'vitest';
import { rowsAt } from '../store/scratch.js';
import { labelsOf, openTable } from '../support/table.js';

test('only a commit that needs a person stores them, and a restarted tutorial leaves no log', async () => {
  const t = await openTable();
  const db = await rowsAt(t.databaseUrl);
  const stored = async () => (await db.person.findMany()).map(({ userId }) => userId).sort();
  await t.start(2);
  await t.command(t.cy, 'join');
  await t.command(t.cy, 'game pause');
  await t.command(t.cy, 'game replace', { seat: 'Ann', player: t.di });
  await t.command(t.cy, 'board');
  await t.command(t.cy, 'preferences');
  expect(await stored()).toEqual([t.ann.id, t.bob.id]);

  const question = await t.command(t.bob, 'forget');
  await t.tap(t.bob, labelsOf(question)[0], question);
  await t.command(t.bob, 'end');
  await t.command(t.di, 'game replace', { player: t.bob });
  expect(await stored()).toEqual([t.ann.id]);

  const channel = t.discord.addChannel('lessons');
  for (let times = 0; times < 3; times += 1) await t.command(t.ann, 'tutorial', {}, channel);
  expect(await db.turn.count({ where: { channelId: channel.id } })).toBe(1);
});
