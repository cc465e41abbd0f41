import { expect, test } from 'vitest';
import { HOUR } from '../../src/table/index.js';
import { bothAccept, chooseFirsts, lose } from '../support/campaign.js';
import { labelsOf, openTable } from '../support/memory-table.js';
import { pinged } from '../support/time.js';

test('between two games the choices remind, move down, pause and are listed like a turn', async () => {
  const t = await openTable();
  const sheets = () => t.messages.filter(({ content }) => content.includes('Upgrade 1'));
  await t.command(t.ann, 'campaign new');
  await t.command(t.bob, 'join');
  await chooseFirsts(t);
  pinged(t);
  await t.clock.advance(2 * HOUR);
  expect([pinged(t), t.messages.length]).toEqual([['Ann', 'Bob'], 1]);
  await bothAccept(t);
  await lose(t);
  expect(pinged(t).slice(-2)).toEqual(['Ann', 'Bob']);

  await chooseFirsts(t);
  await t.tap(t.ann, /^Accept/, t.last);
  expect((await t.command(t.ann, 'games')).content).toContain('waiting for Bob');
  t.cy.say(t.channel, 'Any news?');
  await t.command(t.ann, 'board');
  expect([sheets(), pinged(t)]).toEqual([[t.last], []]);
  await t.clock.advance(2 * HOUR);
  expect([sheets(), pinged(t)]).toEqual([[t.last], ['Bob']]);

  await t.command(t.bob, 'game pause');
  expect(t.last.content).toContain('Paused');
  await t.tap(t.ann, 'Resume', t.last);
  expect([pinged(t), labelsOf(t.last).includes('Resume')]).toEqual([['Bob'], false]);
  await t.tap(t.bob, /^Accept/, t.last);
  expect(t.messages.filter(({ content }) => content.includes('Meltwater** · Lost'))).toHaveLength(1);
  expect([t.last.content.includes('second attempt'), pinged(t)]).toEqual([true, ['Ann', 'Bob']]);
});
