import { expect, test } from 'vitest';
import { openTable, sketcher } from '../support/memory-table.js';

const themeOn = (message) => JSON.parse(message.attachments[0].bytes.toString()).theme;

test('the dark theme redraws the board at once, and holds for every other picture and the replay', async () => {
  const frames: string[] = [];
  const animate = (scenes) => {
    frames.push(...scenes.map(({ theme }) => theme));
    return sketcher.animate(scenes);
  };
  const t = await openTable({ painter: { ...sketcher, animate } });
  await t.startAt({
    players: [{ role: 'scientist', hand: ['paris', 'essen', 'milan', 'london'] }, { role: 'medic' }],
    cubes: { atlanta: { blue: 2 } },
    cured: ['yellow', 'black', 'red'],
    eradicated: ['yellow', 'black', 'red'],
  });
  expect(themeOn(t.board)).toBe('light');

  await t.command(t.ann, 'settings', { theme: 'dark' });
  expect(themeOn(t.board)).toBe('dark');
  expect(themeOn(await t.command(t.bob, 'risk'))).toBe('dark');
  await t.command(t.bob, 'propose', { plan: 'drive chicago' });
  expect(themeOn(t.last)).toBe('dark');

  await t.tap(t.ann, /^Cure/);
  expect(themeOn(t.last)).toBe('dark');
  expect(new Set(frames)).toEqual(new Set(['dark']));
});
