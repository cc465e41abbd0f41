import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';

test('a player who changes their name is called by the new one from their next move on', async () => {
  const t = await openTable();
  await t.start();
  const { view } = await t.match();
  const mover = t.users[view.active];
  Object.assign(mover.state, { name: 'Renamed' });
  await t.command(mover, 'move', { city: 'chicago' });
  await t.restart();
  expect(await t.position(t.cy)).toContain('Renamed');
});
