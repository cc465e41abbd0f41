import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/table/index.js';
import { labelsOf, openTable, START } from '../support/memory-table.js';
import { ASLEEP, pinged, stamp } from '../support/time.js';

const POSITION = {
  players: [{ role: 'dispatcher', hand: ['atlanta', 'airlift'] }, { role: 'medic' }, { role: 'scientist' }],
};

test('under ask, a pawn or a card moves only on a yes', async () => {
  const t = await openTable();
  await t.startAt(POSITION, { consent: 'ask' });
  const bob = async () => (await t.match()).view.players[1];
  const moveBob = (city: string) => t.command(t.ann, 'move', { city, pawn: 'Bob' });
  pinged(t);
  await moveBob('chicago');
  expect(t.last.content).toContain(`With no answer, it lapses ${stamp(START + 30 * MINUTE)}`);
  expect(labelsOf(t.last)).toEqual(['Allow', 'Allow for this turn', 'Deny', 'Withdraw']);
  expect((await t.tap(t.ann, 'Allow', t.last))?.content).toContain('not yours to give');
  await t.tap(t.bob, 'Deny', t.last);
  expect(pinged(t)).toEqual(['Bob', 'Ann']);
  expect(t.last.content).toContain('that was not agreed');
  await t.command(t.ann, 'event', { card: 'airlift', city: 'lima', player: 'Bob' });
  await t.clock.advance(30 * MINUTE);
  expect(t.last.content).toContain('no answer came in time');
  await moveBob('chicago');
  await t.tap(t.ann, 'Withdraw', t.last);
  expect([(await bob())?.city, (await t.match()).view.actionsLeft]).toEqual(['atlanta', 4]);

  await t.command(t.ann, 'share', { card: 'atlanta', player: 'Bob' });
  await t.tap(t.bob, 'Allow', t.last);
  await moveBob('chicago');
  expect(await bob()).toMatchObject({ city: 'atlanta', hand: ['atlanta'] });
  await t.tap(t.bob, 'Allow for this turn', t.last);
  await moveBob('montreal');
  expect((await bob())?.city).toBe('montreal');
});

test('a player’s own choice wins, and each sleeper is asked on waking', async () => {
  const t = await openTable();
  await t.startAt(POSITION);
  await t.command(t.ann, 'move', { city: 'miami', pawn: 'Cy' });
  expect((await t.match()).view.players[2]?.city).toBe('miami');
  await t.command(t.bob, 'preferences', { consent: 'ask' });
  await t.command(t.cy, 'preferences', { ...ASLEEP, consent: 'ask' });
  await t.clock.advance(HOUR);
  await t.command(t.ann, 'propose', { plan: 'drive chicago pawn=2; drive bogota pawn=3' });
  pinged(t);
  await t.tap(t.ann, 'Play this plan', t.last);
  await t.clock.advance(MINUTE);
  expect(pinged(t)).toEqual(['Bob']);
  await t.tap(t.bob, 'Allow', t.last);
  expect(t.last.content).toContain(stamp(START + 8.5 * HOUR));
  await t.clock.advance(7 * HOUR);
  expect(pinged(t)).toEqual(['Cy']);
  await t.command(t.cy, 'preferences', { consent: 'trust' });
  expect((await t.match()).view.players.map(({ city }) => city)).toEqual(['atlanta', 'chicago', 'bogota']);
});
