import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/text/index.js';
import { labelsOf, openTable } from '../support/memory-table.js';
import { entriesOf, force, playersOf, pressFor, refusal, suggested, viewOf } from '../support/playing.js';

const { en } = LANGUAGES;
const TOP = ['lima', 'cairo', 'tokyo', 'paris', 'lagos', 'delhi'];

const ALL_FIVE = {
  players: [
    { role: 'medic' },
    { role: 'scientist', hand: ['airlift', 'government-grant', 'resilient-population', 'forecast', 'one-quiet-night'] },
  ],
  infectionDeck: [...TOP, '...'],
  infectionDiscard: ['miami', 'essen'],
};

async function expectAllFivePlayed(t) {
  await t.command(t.ann, 'end');
  expect(await viewOf(t)).toMatchObject({
    turn: 2,
    players: [{ city: 'milan' }, { hand: [] }],
    stations: ['atlanta', 'sydney'],
    infectionDiscard: ['miami'],
    infectionRemoved: ['essen'],
  });
  expect((await t.match()).secret.hidden.infectionDeck.slice(0, 6)).toEqual([
    'delhi',
    'tokyo',
    'lima',
    'cairo',
    'paris',
    'lagos',
  ]);
}

test('all five events can be played by control on another player’s turn', async () => {
  const t = await openTable();
  await t.startAt(ALL_FIVE);
  async function walk(...labels) {
    let step = await t.tap(t.bob, 'Events');
    for (const label of labels) step = await t.tap(t.bob, label, step);
  }
  await walk(/Airlift/, '🦊 Ann · Medic in Atlanta', /Milan/);
  await walk(/Government Grant/, /Sydney/);
  await walk(/Resilient Population/, /Essen/);
  await walk(/One Quiet Night/);
  await walk(/Forecast/, /Lagos/, 'Start over', /Delhi/, /Tokyo/, 'Leave the rest');
  await expectAllFivePlayed(t);
});

test('all five events can be played by command', async () => {
  const t = await openTable();
  await t.startAt(ALL_FIVE);
  const event = (values) => t.command(t.bob, 'event', values);
  const whose = await event({ card: 'airlift', city: 'milan' });
  expect(labelsOf(whose)).toEqual(['Airlift: Milan, moving Ann', 'Airlift: Milan, moving Bob', 'Cancel']);
  await event({ card: 'Airlift', city: 'Milan', player: `<@${t.ann.id}>` });
  await event({ card: 'gov', city: 'sydney' });
  await event({ card: 'res', city: 'essen' });
  await event({ card: 'one quiet night' });
  await event({ card: 'forecast' });
  expect(await suggested(t, t.bob, 'event', { card: 'forecast', details: 'delhi, to' })).toEqual(['delhi, tokyo']);
  expect(await refusal(t, () => event({ card: 'forecast', details: 'delhi miami' }))).toContain('each of these once');
  await event({ card: 'forecast', details: 'delhi tokyo lima cairo paris lagos' });
  await expectAllFivePlayed(t);
});

test('a Forecast shows no card until it is saved, and cannot be undone', async () => {
  const t = await openTable();
  await t.startAt({ ...ALL_FIVE, infectionDeck: ['johannesburg', '...'] });
  const ask = () => t.tap(t.bob, 'Events');
  expect((await ask())?.content).toContain(en.eventLines.forecast);
  const replies = [
    await ask(),
    await t.command(t.bob, 'event', { card: 'forecast', details: 'lima' }),
    await t.command(t.bob, 'event', { card: 'order' }),
    await t.suggest(t.bob, 'event', { card: 'forecast', details: '' }),
    t.board.content,
  ];
  expect(JSON.stringify(replies)).not.toMatch(/johannesburg/i);
  await t.tap(t.bob, /Forecast/, await ask());
  expect(t.board.content).toContain('Johannesburg');
  expect(await refusal(t, () => t.command(t.bob, 'undo'))).toBe(en.denials['nothing-to-undo']);
});

test('after an epidemic the holders are asked at once, and the game goes on when all have answered', async () => {
  const t = await openTable();
  await t.startAt({
    players: [
      { role: 'quarantine-specialist', hand: ['government-grant'] },
      { role: 'scientist', hand: ['resilient-population', 'airlift'] },
      { role: 'researcher', hand: ['one-quiet-night'] },
    ],
    cubes: { lima: { yellow: 3 } },
    playerDeck: ['epidemic', 'osaka', 'seoul', 'tokyo'],
    infectionDeck: ['...', 'cairo'],
    infectionDiscard: ['lima', 'paris'],
  });
  const pinged = () => t.discord.pings.splice(0).map(({ userId }) => userId);
  pinged();
  await t.endTurn(t.ann);
  expect(pinged()).toEqual([t.bob.id]);
  expect(entriesOf(t.last).slice(0, 2)).toEqual(['Resilient Population', 'Pass']);
  expect(t.last.content).toMatch(/2 of the 3 reshuffled cities would outbreak.*<t:/s);
  expect(await refusal(t, () => t.command(t.cy, 'event', { card: 'one-quiet-night' }))).toContain(
    'only Resilient Population',
  );
  expect(await refusal(t, () => t.tap(t.cy, 'Pass', t.last))).toContain(en.denials['not-asked']);
  expect(await suggested(t, t.bob, 'event', { card: '' })).toEqual(['resilient-population', 'continue']);
  expect(await suggested(t, t.ann, 'event', { card: '' })).toEqual([]);

  const firstPass = pressFor(t.last, 'Pass');
  await t.tap(t.bob, /Cairo/, await t.tap(t.bob, /Resilient Population/, t.last));
  expect(pinged()).toContain(t.cy.id);
  expect(entriesOf(t.last).slice(0, 3)).toEqual(['Airlift', 'One Quiet Night', 'Pass']);
  expect(await refusal(t, () => force(t, t.bob, firstPass))).toContain(en.denials.stale);

  // One player's Pass does not spoil the other's button.
  const pass = pressFor(t.last, 'Pass');
  await force(t, t.bob, pass);
  expect(await viewOf(t)).toMatchObject({ turn: 1, outbreaks: 0 });
  await force(t, t.cy, pass);
  expect(await viewOf(t)).toMatchObject({ turn: 2, outbreaks: 1, infectionRemoved: ['cairo'] });
});

test('an ordinary turn stops for nobody, but one who has just drawn an event is asked if an outbreak is possible', async () => {
  const t = await openTable();
  await t.startAt({
    players: [{ role: 'medic', hand: ['airlift'] }, { role: 'scientist' }],
    cubes: { lima: { yellow: 3 } },
    playerDeck: ['osaka', 'seoul', 'one-quiet-night', 'tokyo', 'cairo', 'delhi'],
  });
  await t.endTurn(t.ann);
  expect(await viewOf(t)).toMatchObject({ turn: 2 });
  await t.endTurn(t.bob);
  expect(entriesOf(t.board).slice(0, 2)).toEqual(['One Quiet Night', 'Pass']);
  await t.tap(t.bob, 'Pass');
  expect(await viewOf(t)).toMatchObject({ turn: 3, infectionDiscard: { length: 4 } });
});

test('an event’s menu outlasts the active player’s moves', async () => {
  const t = await openTable();
  await t.startAt(ALL_FIVE);
  const cities = await t.tap(t.bob, /^🌵 Bob/, await t.tap(t.bob, /Airlift/, await t.tap(t.bob, 'Events')));
  await t.tap(t.ann, /Miami/);
  await t.tap(t.bob, /Lima/, cities);
  expect(await playersOf(t)).toMatchObject([{ city: 'miami' }, { city: 'lima' }]);
});

test('a holder can ask to be asked before this turn’s infections, also with a double tap', async () => {
  const t = await openTable();
  await t.startAt(ALL_FIVE);
  const menu = await t.tap(t.bob, 'Events');
  await Promise.all([t.tap(t.bob, /^Ask me/, menu), t.tap(t.bob, /^Ask me/, menu)]);
  await t.endTurn(t.ann);
  expect(labelsOf(t.last)).toContain('Pass');
});

test('someone who takes back the discard of an event is asked about it', async () => {
  const t = await openTable();
  await t.startAt({
    players: [
      {
        role: 'quarantine-specialist',
        city: 'sydney',
        hand: ['airlift', 'paris', 'essen', 'lima', 'miami', 'cairo', 'delhi'],
      },
      { role: 'scientist', hand: ['one-quiet-night'] },
    ],
    playerDeck: ['epidemic', 'osaka', 'seoul', 'tokyo'],
  });
  await t.command(t.ann, 'end');
  await t.command(t.ann, 'discard', { card: 'airlift' });
  await t.command(t.ann, 'undo');
  await t.command(t.ann, 'discard', { card: 'lima' });
  expect(entriesOf(t.board).slice(0, 3)).toEqual(['Airlift', 'One Quiet Night', 'Pass']);
});
