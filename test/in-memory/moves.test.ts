import { describe, expect, test } from 'vitest';
import { actorOf } from '../../src/engine/index.js';
import { moveFrom } from '../support/games.js';
import { labelsOf, openTable } from '../support/memory-table.js';
import { commandFor, entriesOf, playersOf, suggested, tapMove, viewOf } from '../support/playing.js';

const BLUES = ['paris', 'essen', 'milan', 'london', 'madrid'];
const SIX_STATIONS = ['atlanta', 'lima', 'cairo', 'tokyo', 'lagos', 'delhi'];

describe.each([
  ['control', tapMove],
  [
    'command',
    async (t, move) => {
      const view = await viewOf(t);
      await t.command(t.users[actorOf(view, move.verb)], ...commandFor(view, move));
    },
  ],
])('every role by %s', (_, make) => {
  const playing =
    (t) =>
    async (...moves) => {
      for (const text of moves) await make(t, moveFrom(text));
      return viewOf(t);
    };

  test('Medic, Researcher, Scientist and Quarantine Specialist', async () => {
    const t = await openTable();
    await t.startAt({
      players: [
        { role: 'researcher', hand: ['london'] },
        { role: 'scientist', hand: ['paris', 'essen', 'milan', 'madrid'] },
        { role: 'medic' },
        { role: 'quarantine-specialist', city: 'lima' },
      ],
      cubes: { chicago: { blue: 2 }, atlanta: { yellow: 3, red: 1 }, santiago: { yellow: 3 } },
      infectionDeck: ['santiago', 'tokyo', 'cairo', 'delhi', '...'],
    });
    const play = playing(t);
    expect(await play('give london to=2', 'end')).toMatchObject({ turn: 2, outbreaks: 0 });
    expect(t.messages.at(-2).content).toContain('Santiago (protected)');
    expect((await play('cure blue paris essen milan london', 'end')).players[1].hand).toContain('madrid');
    const view = await play('treat yellow', 'drive chicago');
    expect(view).toMatchObject({ eradicated: ['blue'], actionsLeft: 2 });
    expect(view.cubes.atlanta).toEqual({ red: 1 });
  });

  test('Contingency Planner, Dispatcher and Operations Expert', async () => {
    const t = await openTable();
    await t.startAt({
      players: [
        { role: 'contingency-planner' },
        { role: 'dispatcher', city: 'lima' },
        { role: 'operations-expert', hand: ['paris', 'essen'] },
      ],
      playerDiscard: ['airlift', 'forecast'],
      stations: SIX_STATIONS,
    });
    const play = playing(t);
    await play('store airlift');
    expect(t.board.content).toContain('Airlift (stored)');
    await play('end', 'meet lima pawn=3', 'drive santiago pawn=2', 'play airlift milan pawn=1', 'end');
    expect(await play('operations sydney pay=essen', 'build from=lagos')).toMatchObject({
      players: [{ city: 'milan', stored: null }, { city: 'santiago' }, { city: 'sydney', hand: ['paris'] }],
      playerDiscard: ['forecast', 'essen'],
      stations: ['atlanta', 'lima', 'cairo', 'tokyo', 'delhi', 'sydney'],
    });
  });
});

test('an option is needed only where there is a choice, and the choice is asked for privately', async () => {
  const t = await openTable();
  await t.startAt({
    players: [
      { role: 'medic', hand: [...BLUES, 'chicago', 'atlanta'] },
      { role: 'researcher', hand: ['lima'] },
    ],
    cubes: { atlanta: { blue: 1, red: 2 } },
  });
  expect(labelsOf(await t.tap(t.ann, 'More actions…'))).toEqual(
    expect.arrayContaining(['Treat blue', 'Treat red', 'Give · Atlanta → Bob', 'Take · Lima', 'Cure · blue…']),
  );
  await t.tap(t.ann, /red/, await t.command(t.ann, 'treat'));
  expect((await t.command(t.ann, 'treat')).content).toContain('treated 1 blue in Atlanta');
  const shares = await t.command(t.ann, 'share');
  expect(labelsOf(shares)).toEqual(['Give: Atlanta, to Bob', 'Take: Lima', 'Cancel']);
  await t.tap(t.ann, /Give/, shares);
  const cards = await t.command(t.ann, 'cure');
  expect(cards.content).toContain('Which do you keep?');
  await t.tap(t.ann, 'Keep 🟦 Essen', cards);
  expect(await viewOf(t)).toMatchObject({ cured: ['blue'], players: [{ hand: ['essen'] }, {}] });
  await t.tap(t.ann, 'Undo');
  await t.command(t.ann, 'cure', { cards: 'Paris Essen, Mailand and london madird' });
  expect(await viewOf(t)).toMatchObject({
    cured: ['blue'],
    players: [{ hand: ['chicago'] }, { hand: ['lima', 'atlanta'] }],
  });
});

test('a teammate who goes over the hand limit is called, and the turn waits', async () => {
  const t = await openTable();
  await t.startAt({
    players: [
      { role: 'medic', hand: ['atlanta'] },
      { role: 'dispatcher', hand: [...BLUES, 'lima', 'airlift'] },
    ],
  });
  t.discord.pings.length = 0;
  await t.tap(t.ann, /^Give/);
  expect(t.discord.pings).toMatchObject([{ userId: t.bob.id, content: expect.stringContaining('discard 1 card') }]);
  expect(entriesOf(t.last)).toEqual(expect.arrayContaining(['Lima', 'Atlanta', 'Airlift']));
  expect((await t.command(t.ann, 'move', { city: 'miami' })).content).toMatch(/Bob.*hand limit/s);
  expect(await suggested(t, t.bob, 'discard', { card: 'l' })).toEqual(expect.arrayContaining(['london', 'lima']));
  expect(await suggested(t, t.ann, 'discard', { card: '' })).toEqual([]);
  await t.command(t.bob, 'discard', { card: 'lima' });
  expect((await playersOf(t))[1].hand).toHaveLength(7);
  expect(t.discord.pings.at(-1).userId).toBe(t.ann.id);
});

test('every option suggests what is legal now, and only to the one who may do it', async () => {
  const t = await openTable();
  await t.startAt({
    players: [
      { role: 'operations-expert', hand: [...BLUES, 'atlanta'] },
      { role: 'researcher', hand: ['lima', 'airlift', 'resilient-population', 'government-grant'] },
      { role: 'medic', city: 'tokyo' },
    ],
    cubes: { atlanta: { blue: 1, red: 2 } },
    stations: SIX_STATIONS,
    infectionDiscard: ['cairo', 'miami'],
  });
  const { ann, bob, di } = t;
  for (const [user, name, values, expected] of [
    [ann, 'move', { by: 'shuttle', city: 'l' }, ['lima', 'lagos', 'delhi']],
    [ann, 'move', { city: 'chic' }, ['chicago']],
    [ann, 'move', { pawn: '' }, ['1']],
    [ann, 'move', { card: 'ma' }, ['milan', 'madrid']],
    [ann, 'treat', { colour: '' }, ['blue', 'red']],
    [ann, 'share', { card: '' }, ['atlanta', 'lima']],
    [ann, 'share', { player: '' }, ['2']],
    [ann, 'cure', { colour: '' }, ['blue']],
    [
      ann,
      'cure',
      { cards: 'paris, 🟦 Essen, milan, london,' },
      ['madrid', 'atlanta'].map((last) => `paris, 🟦 Essen, milan, london, ${last}`),
    ],
    [ann, 'ability', { name: '' }, ['operations']],
    [ann, 'ability', { details: 'sydney, lon' }, ['sydney, london']],
    [bob, 'event', { card: '' }, ['airlift', 'government-grant', 'resilient-population']],
    [bob, 'event', { card: 'res', city: '' }, ['cairo', 'miami']],
    [bob, 'event', { card: 'airlift', player: '' }, ['1', '2', '3']],
    [bob, 'event', { card: 'airlift', player: 'Cy', city: 'to' }, ['khartoum', 'washington']],
    [bob, 'event', { card: 'gov', city: 'paris', details: 'tok' }, ['tokyo']],
  ]) {
    const what = `/${name} ${JSON.stringify(values)}`;
    expect((await suggested(t, user, name, values)).toSorted(), what).toEqual(expected.toSorted());
    for (const other of [user === ann ? bob : ann, di])
      expect(await suggested(t, other, name, values), what).toEqual([]);
  }

  expect(await suggested(t, ann, 'build', { from: '' })).toEqual([]);
  await t.command(ann, 'move', { city: 'chicago' });
  expect(await suggested(t, ann, 'build', { from: '' })).toEqual(SIX_STATIONS);

  // A command that is edited afterwards carries the suggestion's label.
  const [{ name: label }] = await t.suggest(ann, 'build', { from: 'tokyo' });
  expect(label).toContain(' · ');
  await t.command(ann, 'build', { from: label });
  expect((await viewOf(t)).stations).not.toContain('tokyo');
});
