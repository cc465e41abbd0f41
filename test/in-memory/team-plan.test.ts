import { expect, test } from 'vitest';
import { controlsOf } from '../../src/playground/index.js';
import { labelsOf, openTable } from '../support/memory-table.js';
import { quickThinker } from '../support/teammate.js';
import { pinged } from '../support/time.js';

const POSITION = {
  players: [
    { role: 'scientist', hand: ['paris', 'essen'] },
    { role: 'medic', hand: ['montreal', 'lima'] },
    { role: 'dispatcher' },
  ],
  cubes: { chicago: { blue: 2 }, 'san-francisco': { blue: 2 } },
};

const sceneOf = (message) => JSON.parse(message.attachments[0].bytes.toString());
const teamPanel = async (t, user) => t.tap(user, 'Team plan', await t.tap(user, 'Plan'));
const nextTurnPanel = async (t, user) => t.tap(user, 'My next turn', await t.tap(user, 'Plan'));

async function write(t, user, label, panel, note) {
  const opening = t.startTap(user, label, panel);
  await opening.acknowledged;
  return (await t.answer(user.submit(opening, { note }))) ?? panel;
}

test('a meeting, a claim and a note take one line on the board, mark the map and lead the menus', async () => {
  const t = await openTable();
  await t.startAt(POSITION);
  let panel = await t.tap(t.cy, '🟦 Bob gives Montréal to Ann', await teamPanel(t, t.cy));
  panel = await t.tap(t.cy, '🟨 Bob collects yellow', panel);
  await write(t, t.cy, 'Team note…', panel, '**mind** @everyone');
  expect(t.board.content.split('\n').filter((line) => line.includes('🤝'))).toHaveLength(1);
  expect(await t.position()).toContain('🟨 Bob · Bob gives Montréal to Ann · “\\*\\*mind\\*\\* @\u200beveryone”');
  expect(sceneOf(t.board)).toMatchObject({ aims: ['montreal'], claims: { yellow: 1 } });
  expect(labelsOf(t.board)[1]).toMatch(/^🤝 Montréal/);

  await t.tap(t.ann, '🤝 Montréal');
  await t.endTurn(t.ann);
  await t.tap(t.bob, /^🤝 Montréal \+ give/);
  expect((await t.match()).view.players[0].hand).toContain('montreal');
  expect(sceneOf(t.board).aims).toEqual([]);
});

test('a Researcher is offered one meeting, halfway, and none once it is agreed or the pawns are together', async () => {
  const t = await openTable();
  const researcher = { role: 'researcher', city: 'lima', hand: ['milan', 'madrid'] };
  await t.startAt({ players: [{ role: 'scientist', hand: ['paris', 'essen', 'london'] }, researcher] });
  const meetingsOn = (panel) => labelsOf(panel).filter((label) => /^🟦 Bob (gives|meets)/.test(label));
  const panel = await teamPanel(t, t.ann);
  expect(meetingsOn(panel)).toEqual([expect.stringMatching(/^🟦 Bob meets Ann in (Miami|Bogotá|Mexico City)$/)]);
  expect(meetingsOn(await t.tap(t.ann, /^🟦 Bob meets/, panel))).toEqual([]);

  const together = await openTable();
  await together.startAt({
    players: [
      { role: 'scientist', hand: ['paris', 'essen', 'london'] },
      { role: 'researcher', hand: ['milan'] },
    ],
  });
  expect(meetingsOn(await teamPanel(together, together.ann))).toEqual([]);
});

test('an onlooker reads the team’s plan, and has no controls for it', async () => {
  const t = await openTable();
  await t.startAt(POSITION);
  const panel = await t.tap(t.di, 'Team plan', await t.tap(t.di, 'More'));
  expect([panel.content.includes('Ann is nearest'), labelsOf(panel)]).toEqual([true, []]);
});

test('the discard menu puts a promised card last of the cities, and says whose it is', async () => {
  const t = await openTable();
  const hand = ['montreal', 'lima', 'lagos', 'cairo', 'delhi', 'tokyo'];
  await t.startAt({ players: [{ role: 'medic', hand }, POSITION.players[0]] });
  await t.tap(t.ann, '🟦 Ann gives Montréal to Bob', await teamPanel(t, t.ann));
  // Flying there with that card would leave nothing to pass.
  expect(labelsOf(t.board)).toContain('🟦 Montréal · 1 action · spends Montréal');
  await t.endTurn(t.ann);
  const menu = controlsOf(t.board).find(({ options }) => options);
  expect(menu.options.at(-1)).toMatchObject({ label: '🟦 Montréal', description: '🤝 Promised to Bob' });
});

test('a private note reaches only its author, on their next turn', async () => {
  const t = await openTable();
  await t.startAt(POSITION);
  await write(t, t.bob, 'Note to self…', await nextTurnPanel(t, t.bob), 'secret errand');
  await t.endTurn(t.ann);
  expect((await t.tap(t.bob, '📝 Note')).content).toContain('secret errand');
  expect((await t.tap(t.ann, '📝 Note')).content).not.toContain('secret');
  expect(JSON.stringify(t.channel.messages(t.ann))).not.toContain('secret errand');
  await t.endTurn(t.bob);
  expect(JSON.stringify(await t.match())).not.toContain('secret errand');
});

test('a proposal of four actions takes two picks, and can carry a note', async () => {
  const t = await openTable();
  await t.startAt(POSITION);
  let draft = await t.tap(t.bob, 'Plan');
  draft = await t.tap(t.bob, /Chicago \+ treat( ·|$)/, draft);
  draft = await t.tap(t.bob, /San Francisco \+ treat( ·|$)/, draft);
  draft = await write(t, t.bob, 'Note…', draft, 'Both at once');
  await t.tap(t.bob, 'Post', draft);
  expect(t.last.content).toMatch(/Chicago → Treat: blue → Drive: San Francisco → Treat: blue\n> Both at once/);
});

test('ending a turn offers to leave a plan, and near bedtime a stand-in', async () => {
  const t = await openTable();
  await t.startAt(POSITION);
  await t.command(t.bob, 'preferences', { zone: 'UTC', quiet: '14-22' });
  expect(labelsOf(await t.command(t.ann, 'end'))).toEqual(['Leave a plan', 'Note to self…', 'Team plan']);
  const offer = await t.command(t.bob, 'end');
  expect(labelsOf(offer)).toContain('The team plays it');
  expect(t.channel.messages(t.bob).slice(-2)).toEqual([t.board, offer]);
  expect(t.channel.messages(t.bob).filter(({ privateTo }) => privateTo)).toEqual([offer]);
  const draft = await t.tap(t.bob, 'End turn', await t.tap(t.bob, 'Leave a plan', offer));
  await t.tap(t.bob, /play itself/, draft);
  await t.command(t.cy, 'end');
  await t.command(t.ann, 'end');
  expect((await t.match()).view.turn).toBe(6);
});

test('whoever asks for it is pinged a turn ahead, until they have left a plan', async () => {
  const t = await openTable();
  await t.startAt(POSITION);
  await t.command(t.cy, 'preferences', { next: 'on' });
  pinged(t);
  await t.command(t.ann, 'end');
  expect(pinged(t)).toEqual(['Bob', 'Cy']);
  const call = t.last;
  await t.command(t.cy, 'propose', { plan: 'end', auto: true });
  expect(t.messages).not.toContain(call);
});

test('the bot comes to a meeting and waits there, says so, and passes the card', async () => {
  const t = await openTable({ thinker: quickThinker() });
  await t.startAt({
    players: [
      { role: 'scientist', city: 'tokyo', hand: ['taipei', 'hong-kong'] },
      { role: 'medic', city: 'cairo', hand: ['bangkok', 'essen'] },
    ],
    playerDeck: ['lima', 'lagos', 'miami', 'bogota', 'paris', 'milan', 'madrid', 'london', 'delhi', 'tehran'],
    cubes: { essen: { blue: 3 }, milan: { blue: 2 } },
  });
  await t.command(t.bob, 'game add-bot');
  await t.tap(t.ann, /gives Bangkok to Ann/, await teamPanel(t, t.ann));
  await t.command(t.ann, 'move', { city: 'bangkok' });
  await t.command(t.ann, 'end');
  expect(t.messages.map(({ content }) => content).join()).toMatch(
    /Why: the team’s plan has a meeting with Ann in Bangkok/,
  );
  await t.command(t.ann, 'end');
  expect((await t.match()).view.players[0].hand).toContain('bangkok');
});

test('the bot asks for a meeting once, and one tap puts it in the plan', async () => {
  const thinker = { ...quickThinker(), advise: async () => ({ moves: [{ verb: 'end' }], reasons: [] }) };
  const t = await openTable({ thinker });
  await t.startAt({
    players: [
      { role: 'medic', hand: ['chicago'] },
      { role: 'scientist', hand: ['paris', 'essen', 'milan'] },
    ],
  });
  await t.command(t.bob, 'game add-bot');
  await t.command(t.ann, 'end');
  const wish = t.last;
  expect(wish.content).toContain('I am collecting blue. Ann, meet me in Chicago');
  expect((await t.tap(t.di, 'Agreed', wish)).content).toMatch(/seat/);
  await t.tap(t.ann, 'Agreed', wish);
  expect(t.messages).not.toContain(wish);
  expect(await t.position()).toContain('Ann gives Chicago to Scientist');
});

test('a hint goes by the team’s plan', async () => {
  const t = await openTable({ thinker: quickThinker() });
  await t.startAt(POSITION);
  await t.tap(t.ann, '🟦 Bob gives Montréal to Ann', await teamPanel(t, t.ann));
  expect((await t.command(t.ann, 'hint')).content.split('\n')[0]).toMatch(/Montréal$/);
});

async function withAgreedCard(ann, bob) {
  const t = await openTable();
  await t.startAt({
    players: [
      { role: 'medic', hand: ['montreal', 'lima'], ...ann },
      { role: 'scientist', hand: ['paris', 'essen'], ...bob },
    ],
  });
  await t.tap(t.ann, '🟦 Ann gives Montréal to Bob', await teamPanel(t, t.ann));
  return t;
}

test('an agreed card is passed with one marked button, by whoever is to move', async () => {
  const giving = await withAgreedCard({ city: 'montreal' }, { city: 'montreal' });
  expect(labelsOf(giving.board).filter((label) => label.includes('Give'))).toEqual(['🤝 Give · Montréal → Bob']);
  expect((await giving.tap(giving.bob, /^🤝 Give/)).content).toContain('for Ann to make');
  await giving.tap(giving.ann, /^🤝 Give/);
  expect((await giving.match()).view.players[1].hand).toContain('montreal');

  const taking = await withAgreedCard({ city: 'montreal' }, { city: 'montreal' });
  await taking.endTurn(taking.ann);
  await taking.tap(taking.bob, '🤝 Take · Montréal');
  expect((await taking.match()).view.players[1].hand).toContain('montreal');
});

test('a flight that would use up a promised card says so, and asks first', async () => {
  const t = await withAgreedCard({ city: 'tokyo' }, {});
  const entry = controlsOf(t.board)
    .flatMap(({ options = [] }) => options)
    .find(({ label }) => label.includes('spends Montréal'));
  expect(entry.description).toContain('🤝 Promised to Bob');
  const question = await t.tap(t.ann, entry.label);
  expect(question.content).toContain('This uses up Montréal, which is promised to Bob');
  expect((await t.match()).view.players[0].city).toBe('tokyo');
  await t.tap(t.ann, 'Confirm', question);
  expect((await t.match()).view.players[0].city).toBe('montreal');
});

test('a meeting for a card ends with its cure, and Undo brings it back', async () => {
  const t = await openTable();
  await t.startAt({
    players: [
      { role: 'scientist', hand: ['paris', 'essen', 'london'] },
      { role: 'dispatcher', hand: ['montreal'] },
      { role: 'researcher', hand: ['milan'] },
    ],
  });
  await t.tap(t.ann, '🟦 Bob gives Montréal to Ann', await teamPanel(t, t.ann));
  await t.tap(t.ann, /^Take/);
  await t.tap(t.ann, /^Cure/);
  expect(await t.position()).not.toContain('Bob gives Montréal');
  await t.tap(t.ann, 'Undo');
  expect(await t.position()).toContain('Bob gives Montréal');
});

test('meetings for purple bear its mark, and are offered only while it is on the board', async () => {
  const offers = async (cubes) => {
    const t = await openTable();
    const players = [
      { role: 'scientist', hand: ['paris', 'lima', 'cairo'] },
      { role: 'medic', hand: ['tokyo'] },
    ];
    await t.startAt({ players, cubes }, {}, { edition: 'brink', mutation: true });
    return labelsOf(await teamPanel(t, t.ann)).filter((label) => label.includes('Bob gives'));
  };
  expect(await offers({ paris: { purple: 1 } })).toEqual(['🟪 Bob gives Tokyo to Ann']);
  expect(await offers({})).toEqual([]);
});

test('a plan that would use up a promised card says so above its button', async () => {
  const t = await withAgreedCard({ city: 'tokyo' }, {});
  await t.command(t.ann, 'propose', { plan: 'fly to montreal, then chicago' });
  expect(t.messages.at(-1).content).toContain('This uses up Montréal, which is promised to Bob');
});

test('a meeting within reach keeps its button on a board with one line for them', async () => {
  const cubes = { chicago: { blue: 3 }, washington: { blue: 3 }, atlanta: { blue: 2 } };
  const t = await openTable();
  const players = [
    { role: 'operations-expert', city: 'chicago', hand: ['montreal', 'lima', 'cairo', 'tokyo', 'seoul', 'lagos'] },
    { role: 'scientist', city: 'montreal', hand: ['paris', 'essen'] },
  ];
  await t.startAt({ players, cubes });
  await t.tap(t.ann, '🟦 Ann gives Montréal to Bob', await teamPanel(t, t.ann));
  await t.tap(t.ann, '🤝 Montréal + give');
  expect((await t.match()).view.players[1].hand).toContain('montreal');
});
