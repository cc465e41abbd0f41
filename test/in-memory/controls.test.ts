import { expect, test } from 'vitest';
import { controlsOf } from '../../src/playground/index.js';
import { labelsOf, openTable } from '../support/memory-table.js';
import { force, playersOf, pressFor, refusal, viewOf } from '../support/playing.js';

const optionsOf = (message) => controlsOf(message).flatMap(({ options = [] }) => options);

const NEAR = {
  players: [
    { role: 'scientist', city: 'washington', hand: ['paris', 'essen', 'milan', 'london', 'miami'] },
    { role: 'medic', city: 'miami' },
  ],
  cubes: { montreal: { blue: 3 } },
};

test('End turn asks first while actions are unused, and /end does not', async () => {
  const t = await openTable();
  await t.startAt(NEAR);
  const question = await t.tap(t.ann, 'End turn · 4 unused');
  expect([question.content, labelsOf(question)]).toEqual([
    expect.stringContaining('4 actions'),
    ['End turn anyway', 'Cancel'],
  ]);
  const anyway = pressFor(question, 'End turn anyway');
  await t.tap(t.ann, /Atlanta · 1 action/);
  await force(t, t.ann, anyway, question);
  expect(await viewOf(t)).toMatchObject({ turn: 1, actionsLeft: 3 });
  expect((await t.command(t.ann, 'end')).content).toContain('You play again in turn 3');
  expect(await viewOf(t)).toMatchObject({ turn: 2 });
});

test.each([
  ['🟦 Montréal + treat · 2 actions · 3 blue', { actionsLeft: 2, cubes: { montreal: { blue: 2 } } }],
  ['Atlanta + cure blue', { actionsLeft: 2, cured: ['blue'] }],
  ['🟦 Montréal + treat ×3 · 4 actions · 3 blue', { actionsLeft: 0, supply: { blue: 24 } }],
  ['🟦 Atlanta + cure blue · 2 actions', { actionsLeft: 2, cured: ['blue'] }],
  ['🟨 Miami + give Miami to Bob · 2 actions', { players: [{ city: 'miami' }, { hand: ['miami'] }] }],
])('“%s” is one pick and one Undo', async (label, after) => {
  const t = await openTable();
  await t.startAt(NEAR);
  const start = await viewOf(t);
  expect(await refusal(t, () => t.tap(t.bob, label))).toContain('for Ann to make');
  expect(await t.tap(t.ann, label)).toBeUndefined();
  expect(await viewOf(t)).toMatchObject(after);
  await t.tap(t.ann, 'Undo');
  expect(await viewOf(t)).toEqual(start);
});

test('a trip names the cards that its cure spends, and a deed that is not there is not made up', async () => {
  const t = await openTable();
  await t.startAt(NEAR);
  expect(optionsOf(t.board).find(({ label }) => label.includes('cure')).description).toMatch(
    /^spends (?=.*Paris)(?=.*Essen)(?=.*Milan)(?=.*London)/,
  );
  const { id } = pressFor(t.board, 'Atlanta + cure blue');
  for (const deed of ['treat.blue.1', 'give', 'build', 'end'])
    await refusal(t, () => force(t, t.ann, { id: id.replace('cure', deed) }));
});

test('discards are grouped by colour, the most spare first, with each cure’s progress', async () => {
  const t = await openTable();
  const hand = ['paris', 'lima', 'airlift', 'essen', 'cairo', 'milan', 'lagos'];
  await t.startAt({
    players: [{ role: 'medic', hand }, { role: 'scientist' }],
    cured: ['yellow'],
    cubes: { santiago: { yellow: 1 } },
    playerDeck: ['delhi', 'tokyo', 'osaka', 'seoul'],
  });
  await t.endTurn(t.ann);
  expect(optionsOf(t.board).map(({ label, description = '' }) => `${label}: ${description}`)).toEqual([
    ...['🟨 Lima', '🟨 Lagos'].map((card) => `${card}: Yellow is cured`),
    '🟥 Tokyo: 1 of 5 for the red cure',
    ...['⬛ Cairo', '⬛ Delhi'].map((card) => `${card}: 2 of 5 for the black cure`),
    ...['🟦 Paris', '🟦 Essen', '🟦 Milan'].map((card) => `${card}: 3 of 5 for the blue cure`),
    '⭐ Airlift: ',
  ]);
});

test.each([
  ['a teammate has a full set of it', { hand: ['london', 'madrid', 'chicago', 'montreal'] }, [], '🟦 Paris'],
  ['more of its cards are left than of another', {}, ['beijing', 'shanghai', 'manila'], '⬛ Cairo'],
  ['fewer of its cards are gone than of another', {}, ['tehran', 'moscow', 'riyadh'], '🟥 Tokyo'],
])('a colour is offered first as a discard when %s', async (_, bob, playerDiscard, first) => {
  const t = await openTable();
  const hand = ['paris', 'essen', 'milan', 'lima', 'lagos', 'miami', 'cairo'];
  await t.startAt({
    players: [
      { role: 'medic', hand },
      { role: 'scientist', ...bob },
    ],
    playerDiscard,
    playerDeck: ['airlift', 'tokyo', 'osaka', 'seoul'],
  });
  await t.endTurn(t.ann);
  expect(optionsOf(t.board)[0].label).toBe(first);
});

test('an event’s cities come in order of danger, in one menu and in several', async () => {
  const t = await openTable();
  await t.startAt({
    players: [
      { role: 'medic', hand: ['resilient-population', 'government-grant'] },
      { role: 'quarantine-specialist', city: 'cairo' },
    ],
    cubes: { tokyo: { red: 3 }, algiers: { black: 3 }, osaka: { red: 2 }, bogota: { yellow: 1 } },
    infectionDiscard: ['algiers', 'bogota', 'essen', 'osaka', 'tokyo'],
  });
  const citiesFor = async (card) => labelsOf(await t.tap(t.ann, card, await t.tap(t.ann, 'Events')));
  expect(await citiesFor(/Resilient/)).toEqual([
    '🟥 Tokyo',
    '⬛ Algiers',
    '🟥 Osaka',
    '🟨 Bogotá',
    '🟦 Essen',
    'Cancel',
  ]);
  expect((await citiesFor(/Grant/)).filter((label) => label.startsWith('🟥')).slice(0, 3)).toEqual([
    '🟥 Tokyo',
    '🟥 Osaka',
    '🟥 Bangkok',
  ]);
});

test('a Forecast takes seven buttons, and its cards are no longer called reshuffled', async () => {
  const t = await openTable();
  await t.startAt({
    players: [{ role: 'medic' }, { role: 'quarantine-specialist', hand: ['forecast', 'airlift'] }],
    playerDeck: ['epidemic', 'osaka', 'seoul', 'taipei'],
    infectionDeck: ['...', 'delhi'],
    infectionDiscard: ['lima', 'paris', 'essen', 'milan', 'cairo'],
  });
  await t.command(t.bob, 'preferences', { events: 'always' });
  await t.endTurn(t.ann);
  expect(t.last.content).toContain('6 reshuffled cities');
  let step = await t.tap(t.bob, 'Events');
  for (const label of [/Forecast/, /Lima/, /Paris/, /Essen/, /Milan/, /Cairo/]) {
    expect(optionsOf(step)).toEqual([]);
    step = await t.tap(t.bob, label, step);
  }
  expect((await t.match()).turn.entries.flatMap(({ moves }) => moves)).toContain(
    'order lima paris essen milan cairo delhi',
  );
  expect(t.last.content).toContain('None of the 2 cities that can come up');
});

test('no control of a turn or a draft is a disabled filler, and More is three menus', async () => {
  const t = await openTable();
  await t.startAt({ players: [{ role: 'medic' }, { role: 'scientist' }] });
  const seen = [...controlsOf(t.board), ...controlsOf(await t.tap(t.bob, 'Plan'))];
  await t.command(t.ann, 'move', { city: 'santiago' });
  expect([...seen, ...controlsOf(t.board)].filter(({ disabled }) => disabled)).toEqual([]);
  expect(await playersOf(t)).toMatchObject([{ city: 'santiago' }, {}]);
  expect(controlsOf(await t.tap(t.cy, 'More')).map(({ type }) => type)).toEqual([3, 3, 3]);
});

test('board:full puts the position in words on the board, and each setting says what it means', async () => {
  const t = await openTable();
  await t.startAt(NEAR);
  expect(t.board.content).not.toContain('Next to');
  const { content } = await t.command(t.bob, 'settings', { board: 'full' });
  expect(content).toContain('Turn message: full\n-# The whole position in words');
  expect(content).toContain('Consent: trust\n-# Teammates may move your pawn');
  expect(t.board.content).toMatch(/3 blue.* in Montréal.*Bob.*Medic in Miami.*Next to Washington/s);
  expect(t.board.attachments).toHaveLength(1);
});

test('/history turns its pages with a lobby open, and stays with its game once another runs', async () => {
  const t = await openTable();
  await t.start(2);
  while (!(await t.match()).ending) {
    const { view, pending } = await t.match();
    const user = t.users[view.active];
    if (pending.wait.kind === 'window') await t.clock.advance(3_600_000);
    else if (pending.wait.kind === 'turn') await t.command(user, 'end');
    else
      await t
        .command(user, 'discard', { card: view.players[view.active].hand[0] })
        .then((asked) => labelsOf(asked).includes('Confirm') && t.tap(user, 'Confirm', asked));
  }
  await t.tap(t.ann, 'Rematch', t.board);
  const page = await t.command(t.cy, 'history');
  const latest = page.content;
  expect(latest).not.toContain('Set-up');
  await t.tap(t.cy, 'Earlier', page);
  expect(page.content).toContain('**Turn 1**');
  await t.command(t.ann, 'start');
  await t.tap(t.cy, 'Latest', page);
  expect(page.content).toBe(latest);
});

test('/risk says what starts the worst chain, and who protects a city at 3', async () => {
  const t = await openTable();
  await t.startAt({
    players: [{ role: 'medic' }, { role: 'quarantine-specialist', city: 'cairo' }],
    cubes: { algiers: { black: 3 }, lima: { yellow: 1 } },
    playerDeck: ['osaka', 'epidemic', 'seoul', 'taipei'],
  });
  const { content } = await t.command(t.cy, 'risk');
  expect(content).toContain('Worst case: if an epidemic adds 3 cubes to Lima, 1 outbreak.');
  expect(content).toContain('At 3, but safe while the Quarantine Specialist stays: Algiers');
});

test('a proposal that leaves the risk as it is does not mention it', async () => {
  const t = await openTable();
  await t.startAt(NEAR);
  await t.command(t.bob, 'propose', { plan: 'drive atlanta' });
  expect(t.last.content).toMatch(/\n3 actions left\n/);
});

test('a late tap answers with a turn’s controls only for the player who is waited for', async () => {
  const t = await openTable();
  await t.startAt(NEAR);
  const old = pressFor(t.board, /^End turn/);
  await t.endTurn(t.ann);
  const endsTurn = async (user) => labelsOf(await force(t, user, old)).some((label) => label.startsWith('End turn'));
  expect([await endsTurn(t.ann), await endsTurn(t.bob)]).toEqual([false, true]);
});

async function owingTwo() {
  const t = await openTable();
  const hand = ['paris', 'essen', 'milan', 'london', 'tokyo', 'kinshasa', 'ho-chi-minh-city'];
  await t.startAt({
    players: [{ role: 'scientist', hand }, { role: 'medic' }],
    playerDeck: ['cairo', 'lima', 'osaka', 'seoul'],
  });
  await t.command(t.ann, 'end');
  return t;
}

test.each(['tokyo and kinshasa', 'Tokio, Kinshasa', '🟥 Tokyo 🟨 Kinshasa', 'tokyo und kinshasa'])(
  '/discard “%s” discards both cards that are owed',
  async (card) => {
    const t = await owingTwo();
    expect(await refusal(t, () => t.command(t.bob, 'discard', { card }))).toContain('for Ann to make.\n');
    await t.command(t.ann, 'discard', { card });
    expect(await viewOf(t)).toMatchObject({ turn: 2, playerDiscard: ['tokyo', 'kinshasa'] });
  },
);

test.each([
  ['tokyo, kinshasa, cairo', 'That names 3 cards, and it takes exactly 2'],
  ['tokyo and tokyo', 'Tokyo is named twice'],
  ['tokyo and sydney', 'Sydney'],
  ['tokyo and paris', 'discard them one at a time'],
])('/discard “%s” is refused with its cause', async (card, cause) => {
  const t = await owingTwo();
  expect(await refusal(t, () => t.command(t.ann, 'discard', { card }))).toContain(cause);
});

test('an option for one name says so when it is given two', async () => {
  const t = await openTable();
  await t.startAt(NEAR);
  expect(await refusal(t, () => t.command(t.ann, 'move', { city: 'Atlanta and Miami' }))).toContain(
    'more than one name',
  );
});

test('a typed event is confirmed above the offer for the next turn', async () => {
  const t = await openTable();
  await t.startAt({
    players: [{ role: 'scientist', hand: ['one-quiet-night'] }, { role: 'medic' }],
    cubes: { lima: { yellow: 3 } },
    outbreaks: 7,
  });
  await t.command(t.ann, 'end');
  const { content } = await t.command(t.ann, 'event', { card: 'one quiet night' });
  expect(content).toMatch(/^✅ One Quiet Night\nYou play again in turn 3/);
});

test('a typed plan that goes over the hand limit is told to discard', async () => {
  const t = await openTable();
  const hand = ['paris', 'essen', 'milan', 'london', 'tokyo', 'kinshasa', 'cairo'];
  await t.startAt({
    players: [
      { role: 'scientist', hand },
      { role: 'medic', hand: ['atlanta'] },
    ],
  });
  const { content } = await t.command(t.ann, 'propose', { plan: 'take atlanta, then drive chicago' });
  expect(content).toContain('Put `discard` and a card before it');
});
