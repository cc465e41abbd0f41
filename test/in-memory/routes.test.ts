import { expect, test } from 'vitest';
import { controlsOf } from '../../src/playground/index.js';
import { labelsOf, openTable } from '../support/memory-table.js';
import { entriesOf, playersOf, refusal, suggested, viewOf } from '../support/playing.js';

const citiesIn = (message) => controlsOf(message).flatMap((control) => control.options ?? []);

test('a destination shows its price and what is there, and no card is spent unless it is named', async () => {
  const t = await openTable();
  await t.startAt({
    players: [{ role: 'scientist', hand: ['lima', 'tokyo'] }, { role: 'researcher' }],
    stations: ['atlanta', 'karachi'],
    cubes: { delhi: { black: 3 } },
  });
  expect(entriesOf(t.board)).toEqual(
    expect.arrayContaining(['Delhi · 2 actions · 3 black', 'Chicago · 1 action', 'Lima · 1 action · spends Lima']),
  );
  await t.tap(t.ann, /Delhi/);
  expect(await viewOf(t)).toMatchObject({ actionsLeft: 2, players: [{ city: 'delhi', hand: ['lima', 'tokyo'] }, {}] });
  await t.tap(t.ann, 'Undo');

  await t.command(t.ann, 'move', { city: 'lima' });
  expect(await viewOf(t)).toMatchObject({ actionsLeft: 1, players: [{ city: 'lima', hand: ['lima', 'tokyo'] }, {}] });

  const actions = await t.tap(t.ann, 'Every action', await t.tap(t.ann, 'More'));
  expect(labelsOf(actions)).toContain('Direct flight · Tokyo · spends Tokyo');

  // Only a card gets there in time, so it is offered and not taken.
  const ways = await t.command(t.ann, 'move', { city: 'tokyo' });
  expect(entriesOf(ways)).toEqual(['Tokyo · 1 action · spends Lima', 'Tokyo · 1 action · spends Tokyo', 'Cancel']);
  expect(await playersOf(t)).toMatchObject([{ city: 'lima' }, {}]);
  await t.tap(t.ann, /spends Lima/, ways);
  expect(await playersOf(t)).toMatchObject([{ city: 'tokyo', hand: ['tokyo'] }, {}]);
});

test('a charter offers all 47 cities, by colour and then by name', async () => {
  const t = await openTable();
  await t.startAt({ players: [{ role: 'scientist', hand: ['atlanta'] }, { role: 'medic' }], actionsLeft: 1 });
  const all = await t.tap(t.ann, /Anywhere else/);
  const menus = controlsOf(all).filter(({ type }) => type === 3);
  expect(menus.map(({ options }) => options.length)).toEqual([11, 12, 12, 12]);
  expect(entriesOf(all).slice(0, 2)).toEqual(['Chicago · 1 action', 'Essen · 1 action · spends Atlanta']);

  const byName = await t.tap(t.ann, /^Charter flight/, await t.tap(t.ann, 'Every action', await t.tap(t.ann, 'More')));
  expect(citiesIn(byName).filter(({ label }) => label.endsWith('spends Atlanta'))).toHaveLength(47);
  await t.tap(t.ann, /Sydney/, await t.tap(t.ann, /Anywhere else/));
  expect(await playersOf(t)).toMatchObject([{ city: 'sydney', hand: [] }, {}]);
});

test('the Dispatcher moves any pawn, pays with their own cards, and brings pawns together', async () => {
  const t = await openTable();
  await t.startAt({
    players: [
      { role: 'dispatcher', hand: ['sydney'] },
      { role: 'medic', city: 'paris', hand: ['lima'] },
      { role: 'scientist', city: 'tokyo' },
    ],
  });
  const bobs = await t.tap(t.ann, 'Move 🌵 Bob', await t.tap(t.ann, /another pawn/));
  expect(entriesOf(bobs).join()).not.toContain('spends Lima');
  await t.tap(t.ann, /Osaka · 2 actions$/, bobs);
  expect(await viewOf(t)).toMatchObject({ actionsLeft: 2, players: [{}, { city: 'osaka' }, {}] });
  expect(t.board.content).toContain('Ann: moved Bob to Osaka');

  await t.command(t.ann, 'move', { city: 'sydney', pawn: 'scientist', by: 'direct' });
  expect(await playersOf(t)).toMatchObject([{ hand: [] }, { hand: ['lima'] }, { city: 'sydney' }]);

  // The city that was typed is kept while the pawn is asked for.
  const which = await t.command(t.ann, 'ability', { details: 'sydney' });
  expect(labelsOf(which)).toEqual(['Join a pawn: Sydney, moving Ann', 'Join a pawn: Sydney, moving Bob', 'Cancel']);
  await t.tap(t.ann, /Ann/, which);
  expect(await playersOf(t)).toMatchObject([{ city: 'sydney' }, { city: 'osaka' }, { city: 'sydney' }]);
});

test('the Operations Expert builds with no card, and flies once a turn for a card that is named', async () => {
  const t = await openTable();
  await t.startAt({ players: [{ role: 'operations-expert', hand: ['paris', 'lima'] }, { role: 'medic' }] });
  const ways = await t.tap(t.ann, /Delhi/, await t.tap(t.ann, /Anywhere else/));
  expect(entriesOf(ways).slice(0, 2)).toEqual(['Delhi · 1 action · spends Paris', 'Delhi · 1 action · spends Lima']);
  await t.tap(t.ann, /1 action · spends Lima/, ways);
  await t.tap(t.ann, 'Build station');
  expect(await viewOf(t)).toMatchObject({ stations: ['atlanta', 'delhi'], players: [{ hand: ['paris'] }, {}] });
  expect(await refusal(t, () => t.command(t.ann, 'ability', { details: 'tokyo' }))).toContain('once a turn');

  await t.command(t.ann, 'undo').then(() => t.command(t.ann, 'undo'));
  await t.command(t.ann, 'move', { city: 'cairo', card: 'paris' });
  await t.command(t.ann, 'build');
  expect(await viewOf(t)).toMatchObject({ stations: ['atlanta', 'cairo'], players: [{ hand: ['lima'] }, {}] });
});

test('whatever /move suggests can be sent, also a flight to a neighbour', async () => {
  const t = await openTable();
  await t.startAt({ players: [{ role: 'operations-expert', hand: ['miami', 'atlanta'] }, { role: 'medic' }] });
  for (const [options, hand] of [
    [{}, ['miami', 'atlanta']],
    [{ by: 'direct' }, ['atlanta']],
    [{ by: 'charter' }, ['miami']],
    [{ by: 'operations' }, ['atlanta']],
    [{ card: 'atlanta' }, ['miami']],
  ]) {
    const [city] = await suggested(t, t.ann, 'move', { ...options, city: 'miam' });
    await t.command(t.ann, 'move', { ...options, city });
    expect(await playersOf(t)).toMatchObject([{ city: 'miami', hand }, {}]);
    await t.command(t.ann, 'undo');
  }
});

test('spending a card that breaks a set says so first', async () => {
  const t = await openTable();
  const hand = ['paris', 'essen', 'milan', 'london', 'sydney'];
  await t.startAt({
    players: [
      { role: 'scientist', city: 'paris', hand },
      { role: 'medic', city: 'paris' },
    ],
  });
  for (const attempt of [
    () => t.tap(t.ann, 'Build station'),
    () => t.command(t.ann, 'share'),
    () => t.command(t.ann, 'move', { city: 'milan', by: 'direct' }),
    () => t.command(t.ann, 'move', { city: 'lima~charter paris' }),
  ])
    expect(await refusal(t, attempt)).toMatch(/⚠️.*blue cure/u);
  expect(citiesIn(await t.command(t.ann, 'move', { city: 'osaka' })).at(-1).description).toMatch(/⚠️.*blue cure/u);

  await t.tap(t.ann, 'Cancel', await t.tap(t.ann, 'Build station'));
  expect(await viewOf(t)).toMatchObject({ actionsLeft: 4 });
  await t.tap(t.ann, 'Confirm', await t.tap(t.ann, 'Build station'));
  expect(await t.tap(t.ann, /spends Sydney/)).toBeUndefined();
  expect(await viewOf(t)).toMatchObject({ stations: ['atlanta', 'paris'], players: [{ city: 'sydney' }, {}] });
});

test('a route under Mobile Hospital asks for the colour wherever there is a choice', async () => {
  const t = await openTable();
  const players = [{ role: 'scientist', hand: ['mobile-hospital'] }, { role: 'researcher' }];
  const cubes = { chicago: { blue: 3, red: 1 }, 'san-francisco': { blue: 1, red: 2 } };
  await t.startAt({ players, cubes }, { edition: 'brink' }, { edition: 'brink' });
  await t.command(t.ann, 'event', { card: 'mobile hospital' });
  for (const setOut of [
    () => t.tap(t.ann, /San Francisco/),
    () => t.command(t.ann, 'move', { city: 'SF', by: 'drive' }),
  ]) {
    const first = await setOut();
    expect([first.content, labelsOf(first)]).toEqual([
      expect.stringContaining('Chicago'),
      ['🟦 blue', '🟥 red', 'Cancel'],
    ]);
    await t.tap(t.ann, '🟦 blue', await t.tap(t.ann, '🟥 red', first));
    expect((await t.match()).view.cubes).toEqual({ chicago: { blue: 3 }, 'san-francisco': { red: 2 } });
    await t.command(t.ann, 'undo');
  }
});
