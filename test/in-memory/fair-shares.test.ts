import { expect, test } from 'vitest';
import { openTable } from '../support/memory-table.js';

test('a move is made before the looks that were queued ahead of it', async () => {
  const t = await openTable();
  await t.start();
  const mover = t.users[(await t.match()).view.active];
  const looks = Array.from({ length: 20 }, (_, n) => t.discord.addUser(`Onlooker ${n}`).command(t.channel, 'risk'));
  let answeredFirst = Number.NaN;
  t.bot.host.onCommit(() => {
    answeredFirst = looks.filter(({ replies }) => replies.some(({ content }) => content.includes('Risks'))).length;
  });
  await t.command(mover, 'move', { city: 'chicago' });
  expect(answeredFirst).toBeLessThan(5);
  expect(looks.every(({ replies }) => replies.at(-1).content.includes('Risks'))).toBe(true);
});
