import { expect, test } from 'vitest';
import { controlsOf } from '../../src/playground/index.js';
import { labelsOf, openTable } from '../support/memory-table.js';
import { force, pressFor, refusal, viewOf } from '../support/playing.js';

const buttonsOf = (message) => controlsOf(message).flatMap(({ type, label }) => (type === 2 ? label : []));

async function tableWith(player, position = {}, rules = {}) {
  const t = await openTable();
  await t.startAt(
    {
      players: [
        { role: 'scientist', ...player },
        { role: 'researcher', city: 'lima' },
      ],
      ...position,
    },
    {},
    rules,
  );
  return t;
}

test('treating as often as the actions allow is one button and one Undo', async () => {
  const t = await tableWith({}, { cubes: { atlanta: { blue: 3 } }, actionsLeft: 2 });
  const start = await viewOf(t);
  const { id } = pressFor(t.board, 'Treat ×2');
  expect(await refusal(t, () => t.tap(t.bob, 'Treat ×2'))).toContain('for Ann to make');
  for (const made of ['blue.3', 'red.2', ''])
    await refusal(t, () => force(t, t.ann, { id: id.replace('blue.2', made) }));
  await t.tap(t.ann, 'Treat ×2');
  expect(await viewOf(t)).toMatchObject({ actionsLeft: 0, cubes: { atlanta: { blue: 1 } } });
  await t.tap(t.ann, 'Undo');
  expect(await viewOf(t)).toEqual(start);
});

test('the last action has a button for a step, and none for a flight', async () => {
  const t = await tableWith({ city: 'osaka', hand: ['paris'] }, { actionsLeft: 1 });
  expect(
    buttonsOf(t.board)
      .filter((label) => label.startsWith('→'))
      .sort(),
  ).toEqual(['→ Taipei', '→ Tokyo']);
  await t.tap(t.ann, '→ Tokyo');
  expect((await viewOf(t)).players[0]).toMatchObject({ city: 'tokyo', hand: ['paris'] });
});

test('a far city at 3 is an entry of the board, which names the card, and never a button', async () => {
  const t = await tableWith({ hand: ['atlanta'] }, { cubes: { delhi: { black: 3 } } });
  expect(buttonsOf(t.board).join()).not.toContain('Delhi');
  await t.tap(t.ann, '⬛ Delhi + treat · 2 actions · spends Atlanta · 3 black');
  expect(await viewOf(t)).toMatchObject({ players: [{ city: 'delhi', hand: [] }, {}], cubes: { delhi: { black: 2 } } });
});

test('no such flight is offered out of a full set', async () => {
  const t = await tableWith(
    { hand: ['atlanta', 'paris', 'essen', 'london'] },
    { cubes: { sydney: { red: 3 } }, actionsLeft: 2 },
  );
  expect(labelsOf(t.board).join()).not.toContain('Sydney');
});

test('a character who treats neighbours does so on arrival, and has a button for each from there', async () => {
  const cubes = { montreal: { blue: 3 }, 'san-francisco': { blue: 1 } };
  const t = await tableWith({ upgrades: ['local-connections'] }, { cubes }, { edition: 'legacy' });
  expect(labelsOf(t.board).filter((label) => /^🟦.*\+ treat Montréal/u.test(label))).toHaveLength(1);
  await t.tap(t.ann, /^🟦 (Chicago|Washington) \+ treat Montréal · 2 actions · 3 blue/u);
  expect(await viewOf(t)).toMatchObject({ actionsLeft: 2, cubes: { montreal: { blue: 2 } } });
  await t.tap(t.ann, 'Undo');
  await t.tap(t.ann, /Chicago · 1 action/);
  expect(buttonsOf(t.board)).toEqual(expect.arrayContaining(['Treat Montréal', 'Treat San Francisco']));
  await t.tap(t.ann, 'Treat San Francisco');
  expect((await viewOf(t)).cubes).toEqual({ montreal: { blue: 3 } });
});

test('spare cards have a button to discard them, and events and a full set do not', async () => {
  const hand = ['paris', 'essen', 'london', 'milan', 'airlift', 'forecast'];
  const t = await tableWith({ hand }, { playerDeck: ['delhi', 'tokyo', 'osaka', 'seoul'] });
  await t.endTurn(t.ann);
  expect(buttonsOf(t.board).filter((label) => label.endsWith('🗑️'))).toEqual(['⬛ Delhi 🗑️', '🟥 Tokyo 🗑️']);
  await t.tap(t.ann, '🟥 Tokyo 🗑️');
  expect((await viewOf(t)).playerDiscard).toEqual(['tokyo']);
});

test('nor does a set that lacks one card', async () => {
  const hand = ['paris', 'essen', 'london', 'airlift', 'forecast', 'one-quiet-night'];
  const t = await tableWith({ hand }, { playerDeck: ['government-grant', 'tokyo', 'osaka', 'seoul'] });
  await t.endTurn(t.ann);
  expect(buttonsOf(t.board).filter((label) => label.endsWith('🗑️'))).toEqual(['🟥 Tokyo 🗑️']);
});

test.each([
  [['cairo', 'tokyo', 'osaka'], 'Cairo'],
  [['cairo', 'delhi', 'tokyo'], 'Tokyo'],
])('a flight out of %j that any card pays for spends the most spare, %s', async (hand, spent) => {
  const t = await tableWith({ role: 'operations-expert', hand }, { cubes: { santiago: { yellow: 3 } } });
  expect(labelsOf(t.board)).toContain(`🟨 Santiago + treat · 2 actions · spends ${spent} · 3 yellow`);
});

test('an agreed meeting that only a flight reaches is on the board’s menu, and keeps its card', async () => {
  const t = await tableWith({ role: 'operations-expert', hand: ['kolkata', 'cairo', 'delhi'] });
  await t.rewrite(({ current }) => {
    current.planning.team.meetings = [{ from: 0, to: 1, city: 'kolkata', passesCard: true }];
    return [];
  });
  await t.command(t.ann, 'board');
  await t.tap(t.ann, /^🤝 Kolkata · 1 action · spends (Cairo|Delhi)/u);
  expect((await viewOf(t)).players[0]).toMatchObject({ city: 'kolkata', hand: expect.arrayContaining(['kolkata']) });
});

async function withWaitingPlan() {
  const t = await openTable();
  await t.startAt({
    players: [{ role: 'scientist' }, { role: 'researcher' }],
    cubes: { 'san-francisco': { blue: 3 }, chicago: { blue: 2 } },
    infectionDeck: ['san-francisco', 'cairo', '...'],
  });
  await t.command(t.bob, 'propose', { plan: 'drive miami; end', auto: true });
  await t.endTurn(t.ann);
  return t;
}

test('a plan that waits is named on the board, with a button that only its player can use, until they move', async () => {
  const t = await withWaitingPlan();
  expect(t.board.content).toContain('The plan waits: Chicago could now break out. (Drive: Miami)');
  const play = (user) => user.click(t.board, pressFor(t.board, 'Play this plan').id);
  expect(await refusal(t, () => t.answer(play(t.ann)))).toContain('for Bob to make');
  await t.command(t.bob, 'move', { city: 'washington' });
  expect(buttonsOf(t.board)).not.toContain('Play this plan');
  await t.tap(t.bob, 'Undo');
  await t.answer(play(t.bob));
  expect(await viewOf(t)).toMatchObject({ turn: 3, players: [{}, { city: 'miami' }] });
});

test('that button outlasts a restart, and a second tap changes nothing', async () => {
  const t = await withWaitingPlan();
  const { id } = pressFor(t.board, 'Play this plan');
  await t.restart();
  await t.answer(t.bob.click(t.board, id));
  expect(await viewOf(t)).toMatchObject({ turn: 3, players: [{}, { city: 'miami' }] });
  await refusal(t, () => force(t, t.bob, { id }));
});

test('someone who has left cannot play the plan that waited for them', async () => {
  const t = await withWaitingPlan();
  const { id } = pressFor(t.board, 'Play this plan');
  await t.command(t.bob, 'leave');
  // The call for cover is due at once, and must not pass for the tap's doing.
  await t.clock.advance(1000);
  await refusal(t, () => force(t, t.bob, { id }));
  expect(await viewOf(t)).toMatchObject({ turn: 2, players: [{}, { city: 'atlanta' }] });
});

test('treating twice stands beside treating once', async () => {
  const t = await openTable();
  await t.startAt({
    players: [{ role: 'scientist', city: 'lima', hand: ['lima'] }, { role: 'medic' }],
    cubes: { lima: { yellow: 2 } },
  });
  const labels = labelsOf(t.board).filter((label) => /^(🟨 )?(Treat|Build)/.test(label));
  expect(labels.map((label) => label.match(/×2|Treat$|Build/)?.[0] ?? 'Treat')).toEqual(['Treat', '×2', 'Build']);
});

test('a trip to treat is one button and one Undo, and a deed that is not there is not made up', async () => {
  const t = await tableWith({ city: 'washington' }, { cubes: { montreal: { blue: 3 } } });
  const start = await viewOf(t);
  const { id } = pressFor(t.board, 'Montréal + treat ×3');
  for (const deed of ['treat.blue.4', 'treat.red.1', 'cure', 'end'])
    await refusal(t, () => force(t, t.ann, { id: id.replace('treat.blue.3', deed) }));
  await t.tap(t.ann, 'Montréal + treat ×3');
  expect(await viewOf(t)).toMatchObject({ actionsLeft: 0, supply: { blue: 24 } });
  await t.tap(t.ann, 'Undo');
  expect(await viewOf(t)).toEqual(start);
});

test('with a card to spare, a button leads to the station, where the cure asks which to keep', async () => {
  const t = await tableWith({ city: 'chicago', hand: ['paris', 'essen', 'london', 'milan', 'madrid'] });
  await t.tap(t.ann, '🧪 To Atlanta, to cure');
  expect(buttonsOf(await t.tap(t.ann, /^Cure/)).filter((label) => label.startsWith('Keep'))).toHaveLength(5);
});

test('a trip can treat two of three cubes, and so keep an action', async () => {
  const t = await tableWith({ city: 'washington' }, { cubes: { montreal: { blue: 3 } } });
  await t.tap(t.ann, '🟦 Montréal + treat ×2 · 3 actions · 3 blue');
  expect(await viewOf(t)).toMatchObject({ actionsLeft: 1, cubes: { montreal: { blue: 1 } } });
});

test('a trip to build names its card, has no button, and is one Undo', async () => {
  const t = await tableWith({ city: 'lagos', hand: ['khartoum'] });
  const start = await viewOf(t);
  expect(buttonsOf(t.board).join()).not.toContain('build');
  await t.tap(t.ann, '🟨 Khartoum + build · 2 actions · spends Khartoum');
  expect(await viewOf(t)).toMatchObject({ actionsLeft: 2, stations: ['atlanta', 'khartoum'] });
  await t.tap(t.ann, 'Undo');
  expect(await viewOf(t)).toEqual(start);
});

test('one out of a full set asks first, and one that takes no card is a button', async () => {
  const t = await tableWith({ city: 'lagos', hand: ['khartoum', 'lima', 'bogota', 'miami'] }, { actionsLeft: 2 });
  expect((await t.tap(t.ann, /Khartoum \+ build/)).content).toContain('yellow');
  expect((await viewOf(t)).stations).toEqual(['atlanta']);
  const expert = await tableWith({ role: 'operations-expert', city: 'santiago', hand: [] }, { actionsLeft: 2 });
  await expert.tap(expert.ann, 'Lima + build');
  expect((await viewOf(expert)).stations).toEqual(['atlanta', 'lima']);
});

test('of two like cities, the one whose card has been turned gets the button', async () => {
  for (const [city, label] of [
    ['tokyo', 'Tokyo + treat'],
    ['taipei', 'Taipei + treat'],
  ]) {
    const cubes = { tokyo: { red: 1 }, taipei: { red: 1 } };
    const t = await tableWith({ city: 'osaka' }, { cubes, infectionDiscard: [city] });
    expect(buttonsOf(t.board)[1]).toBe(label);
  }
});

test('the worst of many neighbours has a button, which names a colour where there are two', async () => {
  const cubes = { montreal: { blue: 1 }, 'los-angeles': { yellow: 3, blue: 1 }, 'san-francisco': { blue: 1 } };
  const t = await tableWith({ city: 'chicago', upgrades: ['local-connections'] }, { cubes }, { edition: 'legacy' });
  expect(buttonsOf(t.board).slice(1, 3)).toEqual(['Treat yellow in Los Angeles', expect.stringMatching(/…$/)]);
  await t.tap(t.ann, 'Treat yellow in Los Angeles');
  expect((await viewOf(t)).cubes['los-angeles']).toEqual({ yellow: 2, blue: 1 });
});
