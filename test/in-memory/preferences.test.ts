import { expect, test } from 'vitest';
import { HOUR } from '../../src/table/index.js';
import { openTable, START } from '../support/memory-table.js';
import { pinged, players, stamp } from '../support/time.js';

test('a first join offers a time zone, and /preferences takes zones and hours as people type them', async () => {
  const t = await openTable();
  const me = async (values = {}) => (await t.command(t.ann, 'preferences', values)).content;
  expect((await t.tap(t.ann, '13:00 · Europe/Berlin', await t.command(t.ann, 'join')))?.content).toContain(
    '23:00–08:00',
  );
  expect((await t.suggest(t.ann, 'preferences', { zone: 'kolk' }))[0]?.name).toBe('17:30 · Asia/Kolkata');
  expect(await me({ zone: 'UTC+2' })).toContain('14:00 · UTC+2');
  expect(await me({ zone: 'new york', quiet: '10pm to 7am' })).toMatch(/07:00 · America\/New York\n.*22:00–07:00/);
  expect(await me({ quiet: '10-7' })).toContain('16 quiet hours');
  expect(await me({ zone: 'Tokyo', quiet: 'whenever' })).toContain('not a span of hours');
  expect(await me()).toMatch(/New York\n.*22:00–07:00/);
});

test('DMs are opt-in, a closed one stalls nothing, and /games says who is waited for', async () => {
  const t = await openTable();
  expect((await t.command(t.ann, 'games')).content).toContain('no seat');
  await t.startAt({ players: players([], []) });
  expect((await t.command(t.ann, 'games', {}, t.ann.dm)).content).toContain('waiting for you');
  const theirs = (await t.command(t.bob, 'games')).content;
  expect(theirs).toContain(`waiting for Ann · due ${stamp(START + 8 * HOUR)}`);
  expect(t.bob.dm.messages()).toEqual([]);
  await t.command(t.bob, 'preferences', { dms: 'on' });
  await t.endTurn(t.ann);
  expect(t.bob.dm.messages().map(({ content }) => content)).toEqual([expect.stringContaining(`<#${t.channel.id}>`)]);
  t.bob.closeDms();
  pinged(t);
  await t.clock.advance(2 * HOUR);
  expect(pinged(t)).toEqual(['Bob']);
  expect((await t.command(t.bob, 'preferences')).content).toContain('Direct messages: off');
});
