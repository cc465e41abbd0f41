import { expect, test } from 'vitest';
import { controlsOf } from '../../src/playground/index.js';
import { HOUR } from '../../src/table/index.js';
import { LANGUAGES } from '../../src/text/index.js';
import { labelsOf, openTable } from '../support/memory-table.js';
import { force, pressFor, refusal } from '../support/playing.js';
import { ASLEEP, pinged, players } from '../support/time.js';

const { en } = LANGUAGES;

test('the last message of a win has the map, the deeds, the points and the seed, and Rematch seats the same people', async () => {
  const t = await openTable({ seed: 'the-seed' });
  await t.startAt(
    {
      players: [{ role: 'scientist', hand: ['paris', 'essen', 'milan', 'london'] }, { role: 'medic' }],
      cubes: { atlanta: { blue: 2 } },
      cured: ['yellow', 'black', 'red'],
      eradicated: ['yellow', 'black', 'red'],
    },
    { level: 'hard' },
  );
  await t.tap(t.ann, /^Treat/);
  const endTurn = pressFor(t.board, /^End turn/);
  await t.tap(t.ann, 'Cure · blue');
  const end = t.last;
  expect(end.content).toMatch(
    new RegExp(`You won.*<@${t.ann.id}>.*cured blue, removed 1 cube.*<@${t.bob.id}>.*16 points each.*the-seed`, 's'),
  );
  expect(t.messages.slice(-2)).toMatchObject([
    { attachments: [{ name: 'replay.gif' }] },
    { attachments: [{ name: 'board.png' }] },
  ]);
  expect(t.messages.flatMap(labelsOf)).toEqual(['Rematch', 'Review']);
  for (const attempt of [() => t.command(t.ann, 'undo'), () => t.command(t.ann, 'end'), () => force(t, t.ann, endTurn)])
    expect(await refusal(t, attempt)).toBe(en.denials['game-over']);

  expect(await refusal(t, () => t.tap(t.cy, 'Rematch', end))).toBe(en.denials['not-seated']);
  await Promise.all([t.ann, t.bob].map((user) => t.tap(user, 'Rematch', end)));
  expect(t.messages.at(-2)).toBe(end);
  expect([labelsOf(end), end.attachments.length > 0]).toEqual([['Review'], true]);
  expect(t.last.content).toMatch(/2 of 4.*Ann.*Bob/s);
  expect(controlsOf(t.last)[0].options.find((option) => option.default).label).toBe('Level: Hard');
  expect(String((await t.command(t.cy, 'export')).attachments[0].bytes)).toContain('"seed": "the-seed"');
});

test('after a loss, Retry deals the same cards, unscored', async () => {
  let serial = 0;
  const t = await openTable({ fresh: () => ({ id: `game${++serial}`, seed: `seed${serial}` }) });
  await t.startAt({ players: [{ role: 'medic' }, { role: 'scientist' }], playerDeck: ['lima'] });
  const first = await t.match();
  const [dealt] = await t.bot.host.store.history.turns(first.id);
  await t.endTurn(t.ann);
  expect(t.last.content).toMatch(/lost.*player deck ran out/s);
  await t.tap(t.bob, 'Retry this deal', t.last);
  expect(await t.match()).toMatchObject({
    view: dealt.view,
    setup: { seedHash: first.setup.seedHash },
    standing: 'unscored',
    ending: null,
  });
  expect(labelsOf(t.last)).toContain('End turn · 4 unused');
  expect(t.messages.flatMap(labelsOf).filter((label) => /Rematch|Retry/.test(label))).toEqual([]);
});

test('/game abandon asks first, takes most of the players, and frees the channel', async () => {
  const t = await openTable();
  await t.start(3);
  expect(await refusal(t, () => t.command(t.di, 'game abandon'))).toBe(en.denials['not-seated']);
  await t.tap(t.ann, 'Abandon', await t.command(t.ann, 'game abandon'));
  expect(await t.match()).toMatchObject({ ending: null });
  await t.tap(t.bob, 'Abandon', t.last);
  expect(t.last.content).toContain('abandoned');
  expect(t.messages.slice(0, -1).flatMap(controlsOf)).toEqual([]);
  await t.command(t.di, 'join');
  expect(t.last.content).toMatch(/1 of 4.*Di/s);
});

test('abandoning is called a loss only where it counts as one', async () => {
  const t = await openTable();
  await t.startAt({
    players: [{ role: 'medic' }, { role: 'scientist' }, { role: 'researcher' }],
    playerDeck: ['lima'],
  });
  expect((await t.command(t.ann, 'game abandon')).content).toBe('Abandon this game? It would count as a loss.');
  await t.endTurn(t.ann);
  await t.tap(t.bob, 'Retry this deal', t.last);
  const question = await t.command(t.ann, 'game abandon');
  expect(question.content).toBe('Abandon this game?');
  await t.tap(t.ann, 'Abandon', question);
  expect(t.last.content).toMatch(/Abandon this game\?\nFor: Ann/);
});

test('the end of a game pings those who are awake, once, and says so in a DM', async () => {
  const t = await openTable();
  await t.command(t.bob, 'preferences', { dms: 'on' });
  await t.command(t.cy, 'preferences', ASLEEP);
  await t.startAt({ players: players([], [], []), playerDeck: ['lima'] });
  await t.clock.advance(HOUR / 2);
  pinged(t);
  await t.endTurn(t.ann);
  // The second of Bob's is the DM.
  expect(pinged(t)).toEqual(['Ann', 'Bob', 'Bob']);
  expect(t.messages.at(-2).content).toContain(`<@${t.cy.id}> the game ended in your quiet hours.\n`);
  expect(t.bob.dm.messages().at(-1).content).toBe(`Your Pandemic game in <#${t.channel.id}> is over.`);
  await t.tap(t.bob, 'Rematch', t.last);
  expect(t.bob.dm.messages().filter(({ content }) => content.includes('is over'))).toHaveLength(1);
});
