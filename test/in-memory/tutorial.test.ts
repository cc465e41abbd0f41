import { expect, test } from 'vitest';
import { HOUR } from '../../src/table/index.js';
import { openTable } from '../support/memory-table.js';

test('doing what the tutorial says wins it, unscored', async () => {
  const t = await openTable();
  await t.command(t.ann, 'tutorial');
  expect(t.board.content).toMatch(/^Your turn · .*\n\*\*Medic\*\* in Atlanta/s);
  const steps = [
    ['pick **Chicago**', /Chicago/],
    ['Press **Treat blue**', /Treat blue/],
    ['take yours to **Washington**', /Washington · 2 actions/],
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
    expect(await t.tap(t.ann, control)).toBeUndefined();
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
