import { expect, test } from 'vitest';
import { controlsOf } from '../../src/playground/index.js';
import { LANGUAGES } from '../../src/text/index.js';
import { labelsOf, openTable } from '../support/memory-table.js';

const { en } = LANGUAGES;

test('the lobby has the rules a tap away, and repeats nothing that its menus show', async () => {
  const t = await openTable();
  await t.command(t.ann, 'join');
  expect(t.last.content).not.toContain('Level');
  expect((await t.tap(t.bob, 'How to play', t.last))?.content).toContain('Find all four cures');
});

test('a choice among a few cards is a row of buttons', async () => {
  const t = await openTable();
  await t.startAt({ players: [{ role: 'scientist' }, { role: 'researcher', hand: ['paris', 'lima'] }] });
  const step = await t.tap(t.ann, 'Take…');
  expect(controlsOf(step).map(({ label }) => label)).toEqual(['🟦 Paris', '🟨 Lima', 'Cancel']);
  await t.tap(t.ann, '🟨 Lima', step);
  expect((await t.match()).view.players[0].hand).toEqual(['lima']);
  expect(labelsOf(await t.tap(t.ann, 'Piles', await t.tap(t.ann, 'Position')))).toEqual(['Risk']);
});

test('an event window says whose each event is, and what it does', async () => {
  const t = await openTable();
  const players = [{ role: 'scientist' }, { role: 'researcher', hand: ['one-quiet-night'] }];
  await t.startAt({ players, playerDeck: ['epidemic', 'osaka', 'seoul', 'lima'] });
  await t.endTurn(t.ann);
  expect(t.last.content).toContain(`**One Quiet Night** (Bob): ${en.eventLines['one-quiet-night']}`);
});
