import { expect, test } from 'vitest';
import { NotPossible } from '../../src/playground/index.js';
import { labelsOf, openTable } from '../support/table.js';

async function openHours(t, user, panel) {
  return t.startTap(user, /^(Other zone|Andere Zone)/, panel).acknowledged;
}

test('the preferences panel asks for zone and hours in a modal, and shows the result in place', async () => {
  const t = await openTable();
  const panel = await t.command(t.ann, 'preferences');
  const first = await openHours(t, t.ann, panel);
  expect(first.callbackType).toBe(9);
  expect(() => t.bob.submit(first)).toThrow(NotPossible);
  await t.answer(t.ann.submit(first, { zone: '  new york ', quiet: '10pm to 7am' }));
  expect(panel.content).toMatch(/America\/New York\n.*22:00–07:00/);
  expect(t.channel.messages(t.ann)).toEqual([panel]);

  const before = panel.content;
  const second = await openHours(t, t.ann, panel);
  expect(second.modal.components.map(({ component }) => component.value)).toEqual(['America/New_York', '22:00–07:00']);
  await t.answer(t.ann.submit(second));
  expect(panel.content).toBe(before);

  await t.answer(t.ann.submit(await openHours(t, t.ann, panel), { zone: '', quiet: ' ' }));
  expect(panel.content).toMatch(/Time zone: not set\nQuiet hours: off/);
});

test('hours that cannot be read change nothing, and the panel stays for a second try', async () => {
  const t = await openTable();
  const panel = await t.command(t.ann, 'preferences', { zone: 'UTC+5:30' });
  await t.answer(t.ann.submit(await openHours(t, t.ann, panel), { zone: 'Tokyo', quiet: '@everyone **late**' }));
  expect(panel.content).toContain('“@\u200beveryone \\*\\*late\\*\\*” is not a span of hours');
  await t.answer(t.ann.submit(await openHours(t, t.ann, panel), { quiet: '1-9' }));
  expect(panel.content).toMatch(/^\*\*.*\n.*UTC\+5:30\n.*01:00–09:00/);
});

test('a modal outlives a restart and its panel, in German and in a DM', async () => {
  const t = await openTable();
  const uwe = t.discord.addUser('Uwe', { locale: 'de' });
  const panel = await t.command(uwe, 'preferences', {}, uwe.dm);
  const opener = await openHours(t, uwe, panel);
  expect(opener.modal.title).toBe('Zeitzone und Ruhezeit');
  uwe.dismiss(panel);
  await t.restart();
  const answer = await t.answer(uwe.submit(opener, { zone: 'Wien', quiet: '22 bis 7' }));
  expect(answer.content).toMatch(/Europe\/Vienna\n.*22:00–07:00/);
});

test('a look is acknowledged with a private reply, and a move with an update', async () => {
  const t = await openTable();
  await t.startAt({ players: [{ role: 'scientist' }, { role: 'medic' }], cubes: { atlanta: { blue: 2 } } });
  const look = t.ann.click(t.board, '1||||help', { force: true });
  const move = t.startTap(t.ann, /^Treat/);
  await Promise.all([t.answer(look), t.answer(move)]);
  expect([look.callbackType, move.callbackType]).toEqual([5, 6]);
  expect([look.replies.length, move.replies.length]).toEqual([1, 0]);
});

test('a button from an earlier release is answered with the present controls', async () => {
  const t = await openTable();
  await t.startAt({ players: [{ role: 'medic' }, { role: 'scientist' }] });
  const { id, counter } = await t.match();
  for (const old of ['1||||gone', `1|${id}|c${counter}||route.0.#1b.drive.#1b`]) {
    const answer = await t.answer(t.ann.click(t.board, old, { force: true }));
    expect(labelsOf(answer)).toEqual(labelsOf(t.board));
    const others = await t.answer(t.bob.click(t.board, old, { force: true }));
    expect(labelsOf(others)).toEqual(['Position', 'Plan', 'More']);
  }
  expect((await t.match()).counter).toBe(counter);
});
