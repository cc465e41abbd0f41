import { expect, test } from 'vitest';
import type { Scene } from '../../src/render/index.js';
import { labelsOf, openTable } from '../support/memory-table.js';

const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed'];
const BRINK = { edition: 'brink' };

async function brinkTable(position: { players: unknown[] } & Record<string, unknown>, rules = {}) {
  const t = await openTable({ names: NAMES });
  await t.command(t.ann, 'join');
  await t.command(t.ann, 'settings', BRINK);
  await t.startAt(position, {}, { ...BRINK, ...rules });
  return t;
}

/** The history, without the set-up of the deal that the position replaced. */
async function storyOf(t) {
  const { content } = await t.command(t.ann, 'history');
  return content.slice(content.indexOf('**Turn 1**'));
}

const sceneOn = (message) => JSON.parse(message.attachments[0].bytes.toString()) as Scene;

test('each new event is played by a command, told in the story, and shown while it lasts', async () => {
  const t = await brinkTable({
    players: [
      { role: 'scientist', hand: ['paris', 'london', 'essen', 'milan', 'borrowed-time'] },
      { role: 'medic', city: 'lima', hand: ['rapid-vaccine-deployment', 'special-orders', 'mobile-hospital'] },
      { role: 'researcher', hand: ['remote-treatment', 're-examined-research'] },
      { role: 'dispatcher', hand: ['new-assignment', 'commercial-travel-ban'] },
    ],
    cubes: { chicago: { blue: 3 }, montreal: { blue: 2 }, miami: { yellow: 2, red: 1 }, cairo: { black: 3 } },
  });
  const { ann, bob, cy, di } = t;
  await t.command(ann, 'cure');
  await t.command(bob, 'event', { card: 'rapid vaccine', details: 'chicago chicago montreal' });
  await t.command(ann, 'event', { card: 'borrowed time' });
  await t.command(cy, 'event', { card: 'remote', details: 'cairo cairo' });
  await t.command(cy, 'event', { card: 're-examined', city: 'paris', player: 'Bob' });
  await t.command(di, 'event', { card: 'new assignment', details: 'generalist', player: 'Di' });
  await t.command(di, 'event', { card: 'commercial' });
  await t.command(bob, 'event', { card: 'special orders', player: 'Cy' });
  await t.command(bob, 'event', { card: 'mobile hospital' });
  await t.command(ann, 'move', { city: 'washington', pawn: 'Cy' });
  const which = await t.command(ann, 'move', { city: 'miami', by: 'drive' });
  await t.tap(ann, '🟥 red', which);

  expect(t.board.content).toContain('In force: Commercial Travel Ban, Special Orders, Mobile Hospital');
  expect(t.board.content).toContain('3 actions left');
  expect(await storyOf(t)).toMatchInlineSnapshot(`
    "**Turn 1** · 🦊 Ann · Scientist
    🧪 Ann: found the blue cure
    Bob: played Rapid Vaccine Deployment, cleared 2 blue from Chicago, cleared 1 blue from Montréal
    Ann: played Borrowed Time, gained 2 actions
    Cy: played Remote Treatment, cleared 2 black from Cairo, played Re-examined Research, fetched Paris from the discards for Bob
    Di: played New Assignment, became the Generalist, played Commercial Travel Ban
    Bob: played Special Orders
    Ann: may move Cy this turn
    Bob: played Mobile Hospital
    Ann: moved Cy to Washington, went to Miami, cleared 1 red from Miami"
  `);
  expect(sceneOn(t.board).view.cubes).toEqual({
    ...{ chicago: { blue: 1 }, montreal: { blue: 1 } },
    ...{ miami: { yellow: 2 }, cairo: { black: 1 } },
  });
});

test('each new role plays its turn at a table of five', async () => {
  const t = await brinkTable({
    players: [
      { role: 'archivist' },
      { role: 'epidemiologist' },
      { role: 'field-operative', hand: ['paris', 'london', 'essen', 'lima'], samples: { blue: 2, red: 1 } },
      { role: 'troubleshooter', hand: ['cairo'] },
      { role: 'containment-specialist' },
    ],
    cubes: { atlanta: { blue: 2 }, miami: { yellow: 3, black: 1 } },
    playerDiscard: ['atlanta'],
    infectionDeck: ['algiers', 'baghdad', 'bogota', 'delhi', 'lagos', 'madrid', 'tokyo', 'santiago', '...'],
  });
  const { ann, bob, cy, di } = t;
  const ed = t.users[4] ?? ann;
  await t.command(ann, 'ability');
  await t.command(ann, 'end');
  await t.command(bob, 'ability', { details: 'lima' });
  expect(t.board.content).toContain('4 actions left');
  await t.command(cy, 'ability', { name: 'return sample', details: 'red' });
  await t.command(bob, 'end');

  await t.command(cy, 'propose', { plan: 'sample blue; cure blue' });
  expect(t.last.content).toMatch(/Collect sample: blue → Cure: blue, .*3 samples/);
  await t.tap(cy, 'Play this plan', t.last);
  await t.command(cy, 'end');

  expect(t.board.content).toContain('Next infection cards: Tokyo, Santiago');
  expect((await t.command(ann, 'risk')).content).toMatch(/1\\\. .*Tokyo\n-# 2\\\. .*Santiago/);
  await t.command(di, 'move', { city: 'cairo', by: 'direct' });
  expect((await t.match()).view.players[3]?.hand).toEqual(['cairo']);
  await t.command(di, 'end');
  await t.command(ed, 'move', { city: 'miami' });
  expect(await storyOf(t)).toMatchInlineSnapshot(`
    "**Turn 1** · 🦊 Ann · Archivist
    Ann: fetched Atlanta from the discards, drew Osaka and Seoul
    Infected: Algiers (1 black), Baghdad (1 black)
    **Turn 2** · 🌵 Bob · Epidemiologist
    Bob: took Lima from Cy
    Cy: returned 1 red sample
    Bob: drew Taipei and Manila
    Infected: Bogotá (1 yellow), Delhi (1 black)
    **Turn 3** · 🌸 Cy · Field Operative
    Cy: collected a blue sample in Atlanta
    🧪 Cy: found the blue cure with 3 samples
    Cy: drew Jakarta and Sydney
    Infected: Lagos (1 yellow), Madrid (1 blue)
    Di: showed the next infection cards (Tokyo, Santiago)
    -# From a proposal.
    **Turn 4** · ☁️ Di · Troubleshooter
    Di: flew to Cairo, drew Bangkok and Beijing
    Infected: Tokyo (1 red), Santiago (1 yellow)
    **Turn 5** · 🐻 Ed · Containment Specialist
    Ed: went to Miami, cleared 1 yellow from Miami"
  `);
});

test('both challenges are told, drawn, stopped for and counted in the risks', async () => {
  const t = await brinkTable(
    {
      players: [{ role: 'generalist' }, { role: 'researcher', hand: ['remote-treatment', 'borrowed-time'] }],
      cubes: { cairo: { black: 3 }, delhi: { black: 3 }, lima: { purple: 2 } },
      playerDeck: ['mutation-spreads', 'mutation-intensifies', 'slippery-slope', 'osaka', 'seoul', 'taipei'],
      infectionDeck: ['mutation', 'paris', '...', 'baghdad', 'tokyo', 'lagos', 'madrid', 'essen'],
    },
    { mutation: true, virulentStrain: true },
  );
  const { ann, bob } = t;
  expect(t.board.content).toContain('5 actions left');
  expect(await t.position()).toMatch(/🟪 \*\*2 purple\*\* in Lima\n.*, 10 purple /);
  await t.command(ann, 'end');
  expect(labelsOf(t.board)).toEqual(expect.arrayContaining(['🟪 The Mutation Spreads', '🟪 The Mutation Intensifies']));
  await t.command(ann, 'event', { card: 'resolve', details: 'The Mutation Intensifies' });
  const pass = async () => {
    while ((await t.match()).pending.wait.kind === 'window') await t.command(bob, 'event', { card: 'pass' });
  };
  await pass();
  expect((await t.command(bob, 'risk')).content).toMatch(/🟪\sLima/);
  await t.command(bob, 'end');

  // Borrowed Time cannot help once the cards are drawn, so it is not asked for.
  expect(labelsOf(t.last).filter((label) => label.startsWith('⭐'))).toEqual(['⭐ Remote Treatment']);
  expect(t.last.content).toContain('Black is the virulent strain');
  await pass();
  expect(await t.position()).toContain('In force: black is virulent, Slippery Slope');
  expect(t.board.content).toContain('In force: Slippery Slope');
  expect(sceneOn(t.board).view.strain).toBe('black');
  expect(await storyOf(t)).toMatchInlineSnapshot(`
    "**Turn 1** · 🦊 Ann · Generalist
    Ann: drew The Mutation Spreads and The Mutation Intensifies
    🧬 The Mutation Intensifies! Lima now has 3 purple.
    🧬 The Mutation Spreads! Essen now has 1 purple. Madrid now has 1 purple. Lagos now has 1 purple.
    🧬 Mutation! Tokyo now has 1 purple.
    Infected: Paris (1 blue)
    **Turn 2** · 🌵 Bob · Researcher
    Bob: drew Osaka
    ☣️ Epidemic (Slippery Slope)! The infection rate is 2. Baghdad now has 3 black.
    ☣️ Black is the virulent strain.
    ☣️ Slippery Slope (black): From now on, each of its outbreaks counts twice.
    Infected: Tokyo (2 purple), Tokyo (1 red), Madrid (2 purple), Madrid (1 blue)
    **Turn 3** · 🦊 Ann · Generalist"
  `);
});

test('purple is not ready without an infected city’s, and a meeting that serves two cures is offered once', async () => {
  const players = [
    { role: 'scientist', hand: ['paris', 'london', 'essen', 'cairo', 'lima'] },
    { role: 'medic', hand: ['milan'] },
  ];
  const t = await brinkTable({ players, cubes: { milan: { purple: 1 } } }, { mutation: true });
  expect(await t.position()).toContain('Cures: **blue** 3/4 Ann\n');
  const aims = await t.tap(t.ann, 'Team plan', await t.tap(t.ann, 'Plan'));
  expect(labelsOf(aims).filter((label) => label.includes('Milan'))).toEqual(['🟦 Bob gives Milan to Ann']);
  await t.command(t.ann, 'move', { city: 'lima', by: 'direct' });
  expect(t.board.content).toContain('Scientist in Lima');
});

test.each(['Lima, Paris, Cairo, Tokyo', 'Paris, Cairo, Tokyo, Lima', 'Paris, Lima, Tokyo, Cairo'])(
  'a purple cure takes its cards in any order: %s',
  async (cards) => {
    const players = [
      { role: 'scientist', hand: ['paris', 'london', 'cairo', 'tokyo', 'lima', 'lagos'] },
      { role: 'medic' },
    ];
    const t = await brinkTable({ players, cubes: { lima: { purple: 1 }, lagos: { purple: 1 } } }, { mutation: true });
    await t.command(t.ann, 'cure', { colour: 'purple', cards });
    const { view } = await t.match();
    expect([view.cured, view.players[0].hand]).toEqual([['purple'], ['london', 'lagos']]);
  },
);

test('a vaccine’s cities can be typed in an order in which they do not touch', async () => {
  const hand = ['paris', 'london', 'essen', 'milan', 'rapid-vaccine-deployment'];
  const cubes = { chicago: { blue: 1 }, montreal: { blue: 1 }, 'new-york': { blue: 1 }, madrid: { blue: 1 } };
  const t = await brinkTable({ players: [{ role: 'scientist', hand }, { role: 'medic' }], cubes });
  await t.command(t.ann, 'cure', { colour: 'blue' });
  await t.command(t.ann, 'event', { card: 'Rapid Vaccine Deployment', details: 'Chicago, New York, Montreal' });
  expect(Object.keys((await t.match()).view.cubes)).toEqual(['madrid']);
});
