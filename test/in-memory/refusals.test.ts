import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/text/index.js';
import { openTable } from '../support/memory-table.js';
import { force, playersOf, pressFor, refusal } from '../support/playing.js';

const { en } = LANGUAGES;

const MIAMI = {
  players: [
    { role: 'scientist', city: 'miami', hand: ['paris', 'essen', 'airlift'] },
    { role: 'medic', city: 'miami', hand: ['tokyo', 'resilient-population'] },
  ],
  cubes: { miami: { yellow: 1 } },
  infectionDiscard: ['lagos'],
};

test('an illegal move is refused in private, by its rule, with what would work', async () => {
  const t = await openTable();
  await t.startAt(MIAMI);
  for (const [name, values, expected] of [
    [
      'move',
      { city: 'lima', by: 'direct' },
      'A direct flight to Lima needs the Lima card. You can drive there in 2 actions.',
    ],
    ['move', { city: 'lima', by: 'charter' }, /needs the Miami card.*drive there in 2/],
    ['move', { city: 'atlanta', by: 'shuttle' }, /Miami has none.*drive there in 1 action/],
    ['move', { city: 'kolkata' }, /out of reach with 4 actions.*takes 6/],
    ['move', { city: 'miami' }, 'already in Miami'],
    ['move', { city: 'atlanta', pawn: 'Bob' }, 'takes the Dispatcher'],
    ['move', { city: 'lima', card: 'paris' }, 'The Paris card does not pay for that trip to Lima'],
    ['move', { city: 'lima', card: 'paris', by: 'operations' }, 'another role’s ability'],
    ['treat', { colour: 'red' }, /no red cube.*Treat: yellow/],
    ['build', {}, 'needs the Miami card'],
    ['cure', {}, /needs a research station.*Atlanta, 1 action/],
    ['share', {}, /Nobody holds the Miami card.*both in/],
    ['share', { card: 'paris' }, /only the Miami card.*meet there/],
    ['share', { card: 'airlift' }, 'only with City cards'],
    ['discard', { card: 'paris' }, /Discard is not possible now/],
    ['event', { card: 'forecast' }, 'Nobody holds the Forecast card'],
    ['event', { card: 'airlift', city: 'miami' }, 'already in Miami'],
    ['event', { card: 'pass' }, en.denials['no-window']],
    ['ability', {}, 'no move of its own'],
  ])
    expect.soft(await refusal(t, () => t.command(t.ann, name, values))).toMatch(expected);
  const event = { card: 'resilient-population', city: 'lima' };
  expect(await refusal(t, () => t.command(t.bob, 'event', event))).toMatch(/not in the infection discard.*Lagos/);

  await t.command(t.ann, 'move', { city: 'atlanta' });
  expect(await refusal(t, () => t.command(t.ann, 'share'))).toContain('another player must be in Atlanta');
  expect(await refusal(t, () => t.command(t.ann, 'cure'))).toMatch(/blue cure takes exactly 4.*has 2/);
  expect(await refusal(t, () => t.command(t.ann, 'cure', { colour: 'red' }))).toMatch(
    /red cure takes exactly 4.*has 0/,
  );
  await t.command(t.ann, 'move', { city: 'lima' });
  expect(await refusal(t, () => t.command(t.ann, 'move', { city: 'santiago' }))).toMatch(
    /No action is left.*End the turn/,
  );
});

test('the wrong player is told whose move it is, and an onlooker that they have no seat', async () => {
  const t = await openTable();
  await t.startAt(MIAMI);
  for (const [user, expected] of [
    [t.bob, /for Ann to make/],
    [t.cy, en.denials['not-seated']],
  ]) {
    for (const label of [/^Treat/, /Bogotá/, /Anywhere else/, /^End turn/])
      expect(await refusal(t, () => t.tap(user, label))).toMatch(expected);
    for (const [name, values] of [['end'], ['share'], ['move', { city: 'lima' }], ['event', { card: 'airlift' }]])
      expect(await refusal(t, () => t.command(user, name, values))).toMatch(expected);
  }
  expect(await refusal(t, () => t.command(t.bob, 'event', { card: 'forecast' }))).toContain('Nobody holds');
});

test('a forged control changes nothing', async () => {
  const t = await openTable();
  await t.startAt(MIAMI);
  const here = pressFor(t.board, /^End turn/).id.replace('move.end', '');
  const unknown = [
    '',
    '2|x|||move.end',
    'constructor',
    'route.9.lima',
    'route.0.atlantis',
    'travel.-1',
    'set.level.easy',
    // Codes that stand for no city, in each kind of control that takes one.
    ...['move.drive.#9', 'route.0.#s', 'route!.0.#1b.direct.#1b', 'travel.0.#a', 'aim.go.0.#a'],
  ];
  const impossible = [
    'move',
    'move.__proto__',
    'move.continue',
    'move.treat.red',
    'move.end.end',
    'move!.direct.lima',
    'route!.0.lima.direct.lima',
  ];
  for (const words of unknown)
    expect(await refusal(t, () => force(t, t.ann, { id: here + words }))).toBe(en.trouble.unknown);
  for (const words of impossible)
    expect(await refusal(t, () => force(t, t.ann, { id: here + words }))).toContain(en.denials.stale);
  expect(await refusal(t, () => force(t, t.ann, { id: '1|other|c0||move.end' }))).toContain(en.denials.stale);
  expect(await refusal(t, () => force(t, t.ann, { id: `${here}route.1.lima` }))).toContain('takes the Dispatcher');
  expect(await refusal(t, () => force(t, t.bob, { id: '1||||move!.airlift.1.lima' }))).toContain('for Ann to make');
});

test('typed names are forgiven, and one that is ambiguous or far off lists the candidates', async () => {
  const t = await openTable({ names: ['Sam', 'Sam', 'Cy', 'Di'] });
  await t.startAt({ players: [{ role: 'dispatcher', hand: ['atlanta'] }, { role: 'medic' }] });
  for (const [typed, city] of [
    ['sao paulo', 'sao-paulo'],
    ['HCMC', 'ho-chi-minh-city'],
    ['Peking', 'beijing'],
    ['st. petersburg', 'st-petersburg'],
  ]) {
    await t.command(t.ann, 'move', { city: typed, by: 'charter' });
    expect((await playersOf(t))[0].city).toBe(city);
    await t.command(t.ann, 'undo');
  }
  const move = (values) => refusal(t, () => t.command(t.ann, 'move', values));
  expect(await move({ city: 'mi' })).toMatch(/could be Miami or Milan/);
  expect(await move({ city: 'Chikkago' })).toMatch(/Did you mean Chicago/);
  expect(await move({ city: 'miami', pawn: 'sam' })).toContain('Sam (Dispatcher) or Sam (Medic)');
  expect(await move({ city: 'miami', pawn: `<@${t.cy.id}>` })).toContain('not a name that fits');
});

test('a command with no game, in a lobby or in a DM says so', async () => {
  const t = await openTable();
  const commands = [
    ['move', { city: 'lima' }],
    ['treat'],
    ['share'],
    ['cure'],
    ['build'],
    ['event', { card: 'airlift' }],
    ['ability'],
    ['discard', { card: 'lima' }],
    ['end'],
    ['undo'],
    ['history'],
    ['export'],
    ['game abandon'],
    ['board'],
  ];
  for (const [name, values] of commands) {
    expect(await refusal(t, () => t.command(t.ann, name, values)), name).toBe(en.denials['no-game']);
    expect((await t.answer(t.ann.command(t.ann.dm, name, values, { force: true }))).content).toBe(en.trouble.inDm);
  }
  expect(await t.suggest(t.ann, 'move', { city: '' })).toEqual([]);
  expect((await t.command(t.ann, 'help', {}, t.ann.dm)).content).toContain('How to play');
  await t.command(t.ann, 'join');
  for (const [name, values] of commands.slice(0, -2))
    expect(await refusal(t, () => t.command(t.ann, name, values)), name).toBe(en.denials['not-started']);
});

test('names and typed text stay text: no ping and no markdown', async () => {
  const t = await openTable({ names: ['@everyone **x** `y`', '<@&1> [a](https://b.c)', 'Cy', 'Di'] });
  await t.startAt({ players: [{ role: 'researcher', hand: ['lima'] }, { role: 'medic' }] });
  await t.command(t.ann, 'share');
  await t.command(t.ann, 'move', { city: '@here ||z||' });
  await t.command(t.bob, 'end');
  await t.command(t.ann, 'end');
  await t.command(t.ann, 'history');
  const said = [t.ann, t.bob].flatMap((user) => t.channel.messages(user).map(({ content }) => content)).join('\n');
  expect(said).toContain('everyone \\*\\*x\\*\\* \\`y\\`');
  expect(said).not.toMatch(/@everyone|@here|<@&|\*\*x|`y`|\|\|z|\[a\]|https:\/\/b/);
  expect(t.discord.pings.at(-1)).toMatchObject({ userId: t.bob.id });
  const sent = t.discord.requests.filter(({ body }) => body?.content !== undefined);
  expect(new Set(sent.map(({ body }) => String(body.allowed_mentions.parse)))).toEqual(new Set(['']));
});
