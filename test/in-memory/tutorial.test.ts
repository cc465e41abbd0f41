import { expect, test } from 'vitest';
import { HOUR } from '../../src/table/index.js';
import { labelsOf, openTable } from '../support/memory-table.js';
import { refusal } from '../support/playing.js';

test('doing what the tutorial says wins it, unscored', async () => {
  const t = await openTable();
  await t.command(t.ann, 'tutorial');
  expect(t.board.content).toMatch(/^Your turn · .*\n🦊 Hand: 🟦\sWashington/s);
  const steps = [
    ['pick **Chicago**', /Chicago/],
    ['Press **Treat blue**', /Treat blue/],
    ['pick **Washington** under **Move to…**', /Washington · 2 actions/],
    ['Press **End turn**', 'End turn'],
    ['Move to **Washington**', /Washington/],
    ['Press **Take**', /Take/],
    ['Go to **Atlanta**', /Atlanta/],
    ['you do not have them yet', 'End turn'],
    ['**One Quiet Night**', 'Pass'],
    ['Pick **Lima**', /Lima · 1 action/],
    ['The Scientist has the 4 blue cards', 'End turn'],
    ['Press **Cure**', /Cure/],
  ] as const;
  for (const [lesson, control] of steps) {
    expect(t.board.content.split('🎓')[1]).toContain(lesson);
    expect(await t.tap(t.ann, control === 'End turn' ? /^End turn/ : control)).toBeUndefined();
  }
  expect(t.last.content).toContain('You won');
  expect(t.last.content).toContain('Scientist: cured blue, shared 1 card\n');
  expect(t.discord.pings).toEqual([]);
  expect((await t.command(t.ann, 'stats')).content).toContain('No ranked game');
  await t.tap(t.bob, 'Open a real game', t.last);
  expect(t.last.content).toContain('1 of 4 seats');
});

test('a tutorial takes no channel that is in use, and gives its own up once it is left lying', async () => {
  const t = await openTable();
  await t.command(t.ann, 'tutorial');
  expect((await t.command(t.bob, 'tutorial')).content).toContain('in use');
  expect((await t.command(t.bob, 'join')).content).toContain('under way');
  await t.clock.advance(HOUR);
  await t.command(t.bob, 'join');
  expect(t.messages.map(({ content }) => content)).toEqual([expect.stringContaining('1 of 4 seats')]);
  expect((await t.command(t.ann, 'tutorial')).content).toContain('in use');
});

const lesson = (t) => t.board.content.split('🎓')[1];

test('a window that no epidemic brought on speaks of none', async () => {
  const t = await openTable();
  await t.command(t.ann, 'tutorial');
  await t.command(t.ann, 'settings', { interrupts: 'always' });
  await t.endTurn(t.ann);
  expect((await t.match()).view.epidemicsDrawn).toBe(0);
  expect(lesson(t)).toContain('**One Quiet Night**');
  expect(t.board.content).not.toMatch(/epidemic/i);
});

test('the cards that the lessons need are neither offered nor taken as fares', async () => {
  const t = await openTable();
  await t.command(t.ann, 'tutorial');
  const refused = async (name, values = {}) =>
    expect(await refusal(t, () => t.command(t.ann, name, values))).toContain('still needs that card');
  await refused('move', { city: 'washington', by: 'direct' });
  await t.tap(t.ann, /Washington · 1 action/);
  expect(labelsOf(t.board).filter((label) => /Build|spends/.test(label))).toEqual([]);
  expect(labelsOf(await t.tap(t.ann, /Anywhere else/)).filter((label) => /spends/.test(label))).toEqual([]);
  await refused('build');
  await refused('move', { city: 'tokyo', by: 'charter' });
  await refused('propose', { plan: 'build' });
  await t.command(t.ann, 'end');
  if ((await t.match()).pending.wait.kind === 'window') await t.tap(t.ann, 'Pass');
  await refused('move', { city: 'essen', by: 'direct' });
  await refused('event', { card: 'one quiet night' });
});

test('a lost tutorial says so, and can be tried again', async () => {
  const t = await openTable();
  await t.command(t.ann, 'tutorial');
  for (let match = await t.match(); !match.ending; match = await t.match()) {
    if (match.pending.wait.kind === 'turn') await t.endTurn(t.ann);
    else if (match.pending.wait.kind === 'window') await t.tap(t.ann, 'Pass');
    else await t.tap(t.ann, /^[🟨⬛🟥]/u);
  }
  const end = t.last;
  expect(end.content).toMatch(/lost.*not cured this time/s);
  expect(end.content).not.toContain('That is the whole game');
  await t.tap(t.ann, 'Try again', end);
  expect([lesson(t), labelsOf(end)]).toEqual([expect.stringContaining('pick **Chicago**'), ['Review']]);
});

test.each(['leave', 'forget'])('a tutorial goes with its player on /%s', async (name) => {
  const t = await openTable();
  await t.command(t.ann, 'tutorial');
  const answer = await t.command(t.ann, name);
  if (name === 'forget') await t.tap(t.ann, 'Delete my data', answer);
  expect(t.messages).toEqual([]);
  await t.command(t.bob, 'join');
  expect(t.last.content).toContain('1 of 4 seats');
});
