import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SEALED_CHARACTERS, STRUCTURE_IDS, UNFUNDED_EVENT_IDS, UPGRADE_IDS } from '../../src/engine/index.js';
import { controlsOf, type Message } from '../../src/playground/index.js';
import { LANGUAGES } from '../../src/text/index.js';
import { boardReply, HELP_TOPICS, helpPanel, viewContextOf, withMatch } from '../../src/views/index.js';
import { labelsOf, openTable } from '../support/memory-table.js';
import { Tapper } from '../support/tapper.js';

const { en } = LANGUAGES;
const LEGACY = { edition: 'legacy' };

type Table = Awaited<ReturnType<typeof openTable>>;

async function legacyTable(position: Parameters<Table['startAt']>[0], settings = {}) {
  const t = await openTable();
  await t.startAt(position, settings, LEGACY);
  return t;
}

const viewAt = async (t: Table) => (await t.match()).view;
const textOf = (message?: Message) => message?.content.replaceAll('\u00a0', ' ');

test('a toll is paid only with the cards that the player picks', async () => {
  const t = await legacyTable({
    players: [{ role: 'generalist', hand: ['lima', 'lagos', 'bogota', 'paris'] }, { role: 'medic' }],
    panic: { miami: 5, washington: 4, lima: 2, chicago: 1 },
  });
  expect(await t.position()).toContain(
    '🔥 Panic **5** in Miami · **4** in Washington · **2** in Lima · **1** in Chicago',
  );
  expect(await t.position()).toContain(`${en.legacy.rioting} ${en.legacy.collapsing}`);
  expect(labelsOf(t.board).filter((label) => /(Miami|Washington|Lima) ·/.test(label))).toEqual([
    '🟦 Washington · 1 action · spends Paris',
    '🟨 Miami · 1 action · costs 2 yellow cards',
    '🟨 Lima · 3 actions',
  ]);
  const [plan] = await t.suggest(t.ann, 'propose', { plan: 'drive miami' });
  await t.command(t.ann, 'propose', { plan: plan?.value as string });
  expect(t.last.content).toContain('Drive: Miami, paying Lima, Lagos');
  const flight = await t.command(t.ann, 'move', { city: 'lima', by: 'direct' });
  expect(flight.content).toContain('Direct flight is not possible: Lima is at panic 2 or more.');
  const ways = await t.command(t.ann, 'move', { city: 'miami', by: 'drive' });
  expect(labelsOf(ways)).toContain('🟨 Miami · 1 action · spends Lima and Bogotá');
  expect((await viewAt(t)).players[0]?.hand).toHaveLength(4);

  await t.tap(t.ann, 'Keep 🟨 Lima', await t.tap(t.ann, /Miami/));
  expect((await viewAt(t)).players[0]).toMatchObject({ city: 'miami', hand: ['lima', 'paris'] });
  expect(t.board.content).toContain('went to Miami (spent Lagos and Bogotá)');
  await t.tap(t.ann, 'Undo');
  await t.command(t.ann, 'move', { city: (await t.suggest(t.ann, 'move', { city: 'miami' }))[0]?.value as string });
  expect((await viewAt(t)).players[0]).toMatchObject({ city: 'miami', hand: ['bogota', 'paris'] });
  await t.tap(t.ann, /^🟦 Atlanta/);
  expect((await t.command(t.ann, 'move', { city: 'miami' })).content).toContain(
    'Driving into Miami costs exactly 2 yellow City cards, and the hand has 1.',
  );
});

test('structures, a nearby treat and events on City cards, with the objectives that they meet', async () => {
  const t = await legacyTable({
    players: [
      { role: 'rigger', upgrades: ['local-connections'], scars: ['airsick'], hand: ['paris', 'essen'] },
      { role: 'medic', hand: ['lima', 'cairo', 'milan'] },
    ],
    cubes: { miami: { yellow: 2 }, lima: { yellow: 3 } },
    structures: { clinic: [], 'radio-mast': ['lagos', 'delhi', 'tokyo'] },
    unfundedEvents: { lima: 'clean-sweep', cairo: 'express-post' },
    objectives: [
      { kind: 'cure', count: 2, isMandatory: true },
      { kind: 'build', structure: 'clinic', cities: ['atlanta', 'paris'], count: 1 },
      { kind: 'visit', cities: ['chicago', 'lima'] },
    ],
    objectivesNeeded: 2,
  });
  expect(await t.position()).toContain('🎯 **Objectives: 0 met, 2 needed**\n▫️ Cure 2 diseases · 0/2 · **mandatory**');
  expect(await t.position()).toContain('🩹 Airsick · 🎖️ Local Connections');
  expect(await t.position()).toContain('⭐ Clean Sweep (Lima), Express Post (Cairo)');

  await t.tap(t.ann, 'Clinic', await t.tap(t.ann, 'Build structure…'));
  expect(textOf(t.board)).toContain('✅ Objective met: Have a clinic in Atlanta or Paris.');
  const which = await t.command(t.ann, 'build', { structure: 'funkmast' });
  expect(which.content).toContain('None is left. Which one moves?');
  await t.tap(t.ann, /Delhi/, which);
  expect(await t.position()).toMatch(/Clinic in Atlanta: .*\n-# Radio mast in Lagos, Tokyo, Atlanta: /);
  await t.command(t.ann, 'ability', { details: 'miami' });
  await t.tap(t.ann, /Chicago/);
  expect(await t.position()).toContain('Visit Chicago and Lima · 1/2\n-# Still open: Lima');

  const events = await t.tap(t.bob, 'Events');
  expect(events?.content).toContain('(spends Lima)');
  await t.tap(t.bob, '⭐ Clean Sweep · Lima', events);
  await t.command(t.bob, 'event', { card: 'express post', city: 'milan', player: 'rigger' });
  const view = await viewAt(t);
  expect(view.cubes).toEqual({ miami: { yellow: 1 } });
  expect(view.players.map(({ hand }) => hand)).toEqual([['paris', 'essen', 'milan'], []]);
});

test('each of two players who can make an instant cure gets their own', async () => {
  const t = await legacyTable({
    players: [
      { role: 'scientist', city: 'lima', hand: ['paris', 'essen', 'milan'] },
      { role: 'medic', city: 'cairo', hand: ['london', 'madrid', 'chicago', 'montreal'] },
    ],
    cubes: { paris: { blue: 1 } },
    positiveMutations: { blue: 3 },
  });
  expect(await t.position()).toContain('🧬 no station needed, instant cure, one card fewer');
  await t.command(t.bob, 'cure');
  expect(await viewAt(t)).toMatchObject({ cured: ['blue'], actionsLeft: 4, players: [{}, { hand: [] }] });
  await t.command(t.bob, 'undo');

  await t.endTurn(t.ann);
  expect((await t.tap(t.ann, '⭐ Instant cure · Bob'))?.content).toContain('That move is for Bob to make.');
  await t.tap(t.bob, '⭐ Instant cure · Bob');
  const view = await viewAt(t);
  expect([view.cured, view.players.map(({ hand }) => hand.length)]).toEqual([['blue'], [5, 0]]);
});

test('an outbreak scars one character and loses another, and each player is asked', async () => {
  const t = await legacyTable({
    players: [
      { role: 'scientist', city: 'santiago', scars: ['airsick', 'forgetful'] },
      { role: 'researcher', city: 'santiago' },
    ],
    stations: ['atlanta', 'paris', 'santiago'],
    panic: { santiago: 1 },
    cubes: { santiago: { yellow: 3 } },
    infectionDeck: ['santiago', 'cairo', '...'],
  });
  await t.endTurn(t.ann);
  expect((await t.command(t.ann, 'history')).content).toContain(
    '🔥 Santiago is at panic 2 (rioting) and loses its station.',
  );
  expect(t.board.content).toContain('Ann lost the Scientist in Santiago');
  expect(t.board.content).toContain(en.legacy.waiting.relocate);
  await t.tap(t.ann, /Paris/);
  expect(t.board.content).toContain(`**Bob** · ${en.legacy.waiting.scar}`);
  const scars = controlsOf(t.board).find(({ type }) => type === 3).options;
  expect(scars).toContainEqual(expect.objectContaining({ label: 'Nightmares', description: en.scarLines.nightmares }));
  expect((await t.tap(t.ann, 'Nightmares'))?.content).toContain('That move is for Bob');
  await t.command(t.bob, 'event', { card: 'scar', details: 'nightmares' });
  expect(await viewAt(t)).toMatchObject({
    actionsLeft: 3,
    players: [{ role: 'civilian', city: 'paris' }, { scars: ['nightmares'] }],
  });
});

test('the active player picks the last outbreaks that raise panic', async () => {
  const t = await legacyTable({
    players: [{ role: 'scientist' }, { role: 'researcher' }],
    outbreaks: 6,
    cubes: { santiago: { yellow: 3 }, lima: { yellow: 3 }, 'buenos-aires': { yellow: 3 } },
    infectionDeck: ['santiago', '...'],
  });
  await t.endTurn(t.ann);
  expect(t.board.content).toContain(en.legacy.waiting.panic);
  await t.tap(t.ann, /Lima/);
  expect(await viewAt(t)).toMatchObject({ status: 'lost' });
  expect((await viewAt(t)).panic).toEqual({ santiago: 1, lima: 1 });
});

test('the board tells a twist in the campaign’s words, and shows the team’s names as text', async () => {
  const content = JSON.parse(readFileSync('assets/campaign/thaw.json', 'utf8'));
  const { id, text } = content.months.flatMap(({ twists = [] }) => twists)[0];
  const t = await legacyTable({
    players: [{ role: 'scientist' }, { role: 'researcher' }],
    infectionDeck: ['cairo', 'lima', '...'],
    twists: [{ id, after: 'turns', count: 1, changes: [{ kind: 'spell', spell: 'storm', turns: 2 }] }],
  });
  await t.endTurn(t.ann);
  expect(t.messages.at(-2)?.content).toContain(`📯 ${text.en}`);
  expect(textOf(t.board)).toContain(`📯 ${text.en.split('. ')[0]}`);
  expect(t.board.content).toContain('In force: Storm');
  expect(await t.position()).toContain('In force: Storm (no direct or charter flights, 2 turns left)');

  const match = await t.match();
  const campaign = { month: 1, attempt: 1, names: { scientist: '*Ada*' }, diseaseNames: { red: '@everyone' } };
  const room = { settings: { language: 'en' }, members: {}, current: match, world: { now: 0, people: {} } };
  const board = boardReply(
    withMatch(viewContextOf(room), {
      ...match,
      setup: { ...match.setup, campaign },
      clock: { ...match.clock, pause: { why: 'asked', since: 0 } },
    }),
    [],
  ).textOnly();
  expect(board).toContain('\\*Ada\\*, Scientist in Atlanta');
  expect(board).toContain('🟥 **@\u200beveryone**');
});

test('nothing names what is still sealed', async () => {
  const t = await legacyTable({ players: [{ role: 'scientist', hand: ['atlanta'] }, { role: 'medic' }] });
  const sealed = [
    ...SEALED_CHARACTERS.map((id) => en.roles[id]),
    ...STRUCTURE_IDS.map((id) => en.structures[id]),
    ...UPGRADE_IDS.map((id) => en.upgrades[id]),
    ...[...UNFUNDED_EVENT_IDS, 'treat-nearby' as const].map((id) => en.verbs[id]),
  ];
  const said = [t.board.content, ...HELP_TOPICS.map((topic) => helpPanel(en, topic).content)];
  const nearly = [
    ['event', { card: 'curfw' }],
    ['event', { card: 'airlift', player: 'riger' }],
    ['ability', { name: 'treat nearb' }],
    ['build', { structure: 'clinc' }],
    ['discard', { card: 'overtim' }],
    ['propose', { plan: 'homecomin' }],
  ] as const;
  for (const [name, values] of nearly) {
    said.push(JSON.stringify(await t.suggest(t.ann, name, values)), (await t.command(t.ann, name, values)).content);
  }
  expect(sealed.filter((name) => said.some((text) => text.toLowerCase().includes(name.toLowerCase())))).toEqual([]);
  expect((await viewAt(t)).actionsLeft).toBe(4);
});

test('random taps on a crowded board get no payload refused, and never lose the objectives', async () => {
  const cities = 'lima lagos cairo paris essen milan delhi bogota'.split(' ');
  const t = await legacyTable({
    players: [
      { role: 'dispatcher', scars: ['pending'], upgrades: ['pilot', 'local-connections'], hand: cities.slice(0, 4) },
      { role: 'rigger', scars: ['forgetful', 'airsick'], hand: [...cities.slice(4), 'flexible-aid'] },
      { role: 'glaciologist', city: 'london', hand: ['london', 'madrid', 'chicago', 'montreal', 'miami'] },
      { role: 'mediator', city: 'santiago', upgrades: ['triage', 'scrounger'], hand: ['khartoum', 'kinshasa'] },
    ],
    cubes: {
      miami: { yellow: 3 },
      chicago: { blue: 3 },
      lima: { yellow: 2 },
      london: { blue: 3 },
      atlanta: { blue: 1 },
    },
    panic: { miami: 5, washington: 4, chicago: 3, lima: 4, paris: 2, madrid: 4, essen: 1, tokyo: 5 },
    structures: { clinic: ['lagos', 'delhi', 'tokyo'], 'radio-mast': [] },
    positiveMutations: { blue: 4, yellow: 2 },
    unfundedEvents: Object.fromEntries(cities.map((city, at) => [city, UNFUNDED_EVENT_IDS[at]])),
    objectives: [
      { kind: 'cure-all', isMandatory: true },
      { kind: 'gather', city: 'cairo', count: 3 },
      { kind: 'carry', city: 'paris', colour: 'red', count: 2 },
      { kind: 'network', count: 4 },
    ],
  });
  const made = new Set<string>();
  await new Tapper(t, 'legacy', made, (message) => {
    expect(message.content).not.toMatch(/undefined|NaN|\[object|Something went wrong/);
    if (message.id === t.board.id && message.content.includes('⏳')) expect(message.content).toContain('🎯');
  }).play(60);
  expect([...made]).toEqual(expect.arrayContaining(['treat-nearby', 'erect', 'early-warning', 'flexible-aid']));
});
