import { expect, test } from 'vitest';
import { controlsOf } from '../../src/playground/index.js';
import { labelsOf, openTable } from '../support/memory-table.js';

const RESEARCHER = { role: 'researcher', hand: ['madrid', 'riyadh', 'tehran', 'beijing'] };
const COLLECTOR = { role: 'medic', hand: ['osaka', 'taipei', 'jakarta', 'cairo'] };

test.each([
  ['Take…', [COLLECTOR, RESEARCHER]],
  ['Give…', [RESEARCHER, COLLECTOR]],
])('%s has a button for each card, first the one that is nearest to a cure', async (label, players) => {
  const t = await openTable();
  await t.startAt({ players });
  const question = await t.tap(t.ann, label);
  expect(labelsOf(question)).toEqual(['🟥 Beijing', '⬛ Riyadh', '⬛ Tehran', '🟦 Madrid', 'Cancel']);
});

test('the ways to a city name each card once, the most spare first', async () => {
  const t = await openTable();
  const hand = ['jakarta', 'osaka', 'taipei', 'lima'];
  await t.startAt({ players: [{ role: 'operations-expert', hand }, { role: 'medic' }] });
  const ways = labelsOf(await t.command(t.ann, 'move', { city: 'bangkok' }));
  expect(ways).toEqual([
    ...['Lima', 'Jakarta', 'Osaka', 'Taipei'].map((card) => `🟥 Bangkok · 1 action · spends ${card}`),
    'Cancel',
  ]);
});

test('a lone card is not the first to discard if a teammate lacks just that one', async () => {
  const discardsBeside = async (bobsHand) => {
    const t = await openTable();
    const players = [
      { role: 'medic', hand: ['atlanta', 'lima', 'lagos', 'tokyo', 'osaka', 'seoul'] },
      { role: 'scientist', hand: bobsHand },
    ];
    await t.startAt({ players, playerDeck: ['manila', 'taipei', 'delhi', 'cairo'] });
    await t.endTurn(t.ann);
    return controlsOf(t.board).find(({ type }) => type === 3).options;
  };
  expect((await discardsBeside([]))[0].label).toContain('Atlanta');
  expect((await discardsBeside(['paris', 'essen', 'milan', 'london']))[0].label).toContain('Atlanta');
  const [first, , third] = await discardsBeside(['paris', 'essen', 'milan']);
  expect(first.label).toContain('Lima');
  expect(third).toMatchObject({ label: '🟦 Atlanta', description: expect.stringContaining('Bob lacks just one') });
});
