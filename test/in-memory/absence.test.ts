import { expect, test } from 'vitest';
import { BOT, DAY, HOUR } from '../../src/table/index.js';
import { labelsOf, openTable, START } from '../support/memory-table.js';
import { ASLEEP, pinged, players, stamp } from '../support/time.js';

test('one teammate covers an overdue or offered turn, and the account names them', async () => {
  const t = await openTable();
  await t.startAt({ players: players([], ['forecast'], []) });
  expect((await t.command(t.bob, 'game cover')).content).toContain(stamp(START + 8 * HOUR));
  await t.clock.advance(8 * HOUR);
  // A teammate's event in between does not make the turn any less late.
  await t.command(t.bob, 'event', { card: 'forecast' });
  await t.tap(t.bob, 'Keep this order');
  await t.tap(t.bob, 'Cover', await t.command(t.bob, 'end'));
  expect(t.board.content).toContain('your turn, for Ann');
  expect((await t.command(t.cy, 'game cover')).content).toContain('Bob is covering already');
  await t.endTurn(t.bob);
  expect(t.messages.at(-2)?.content).toContain('Played by Bob');

  for (const user of [t.ann, t.cy]) await t.command(user, 'preferences', { ...ASLEEP, quiet: '20:30-21:30' });
  await t.clock.advance(HOUR);
  pinged(t);
  await t.command(t.bob, 'game cover');
  expect(pinged(t)).toEqual([]);
  await t.clock.advance(HOUR / 2);
  expect(pinged(t)).toEqual(['Ann', 'Cy']);
  await t.tap(t.cy, 'Cover', t.last);
  await t.endTurn(t.cy);
  expect((await t.match()).view.turn).toBe(3);
});

test('a card that a teammate discarded for someone is news on their next turn, and on nobody else’s', async () => {
  const t = await openTable();
  const full = ['paris', 'essen', 'lima', 'lagos', 'cairo', 'delhi', 'milan'];
  await t.startAt({ players: players(['atlanta'], [], full) });
  await t.command(t.ann, 'share', { card: 'atlanta', player: 'Cy' });
  await t.clock.advance(8 * HOUR);
  await t.tap(t.bob, 'Cover', t.last);
  await t.command(t.bob, 'discard', { card: 'paris' });
  await t.endTurn(t.ann);
  expect(t.board.content).not.toContain('Your Paris');
  await t.endTurn(t.bob);
  expect(t.board.content).toContain('Your Paris was discarded');
});

test('a cover for a discard off turn ends with that discard', async () => {
  const t = await openTable();
  const full = ['paris', 'essen', 'lima', 'lagos', 'cairo', 'delhi', 'airlift'];
  await t.startAt({ players: players(['atlanta'], full, []) });
  await t.command(t.ann, 'share', { card: 'atlanta', player: 'Bob' });
  await t.clock.advance(8 * HOUR);
  await t.tap(t.cy, 'Cover', t.last);
  await t.command(t.cy, 'discard', { card: 'paris' });
  expect(t.board.content).toMatch(/^-# Cy decided for Bob\.$/m);

  await t.command(t.cy, 'event', { card: 'airlift', city: 'tokyo', player: 'Cy' });
  const {
    view,
    thisTurn: { covers },
  } = await t.match();
  expect([covers, view.players[1]?.hand.length, view.players[2]?.city]).toEqual([[], 7, 'atlanta']);
});

test('a seat passes on when its holder agrees, is overdue or has left the server', async () => {
  const t = await openTable();
  await t.startAt({ players: players([], [], []) });
  const holders = async () => (await t.match()).seats.map(({ person }) => person);
  const seated = await holders();
  expect((await t.command(t.bob, 'game replace', { seat: 'Ann' })).content).toContain('not overdue');
  await t.command(t.bob, 'game replace');
  await t.tap(t.di, 'Keep my seat', t.last);
  await t.tap(t.bob, 'Keep my seat', t.last);
  await t.clock.advance(8 * HOUR);
  await t.tap(t.bob, 'Pass a seat on', t.last);
  const offer = t.last;
  await t.endTurn(t.ann);
  expect([offer.deleted, await holders()]).toEqual([true, seated]);

  t.channel.deleteMessage(t.board);
  t.discord.guild.removeMember(t.bob);
  pinged(t);
  await t.clock.advance(2 * HOUR);
  expect(t.last.content).toContain('Nobody holds the Researcher’s seat');
  expect(pinged(t)).toEqual(['Ann', 'Cy']);
  await t.command(t.di, 'join');
  await t.endTurn(t.di);
  await t.command(t.cy, 'leave');
  await t.clock.advance(0);
  await t.tap(t.ann, 'Cover');
  await t.endTurn(t.ann);
  expect((await t.match()).view.turn).toBe(4);
});

test('the bot plays overdue turns, until a whole round has had no person in it', async () => {
  const advise = async () => ({ moves: [{ verb: 'end' as const }], reasons: [] });
  const t = await openTable({ thinker: { advise, hints: async () => [], close: async () => {} } });
  await t.startAt({ players: players([], []) }, { overdue: 'bot', pace: 'live' });
  await t.clock.advance(DAY);
  expect(await t.match()).toMatchObject({ clock: { pause: { why: 'deserted' } }, view: { turn: 4 } });
  await t.tap(t.ann, 'Resume');
  await t.command(t.bob, 'game add-bot');
  expect(await t.match()).toMatchObject({ seats: [{}, { person: BOT }], view: { turn: 5 } });
  await t.command(t.bob, 'join');
  expect((await t.match()).seats[1]?.person).not.toBe(BOT);
});

test('no game is abandoned while its other players sleep', async () => {
  const t = await openTable();
  await t.startAt({ players: players([], [], []) }, { pace: 'live' });
  await t.command(t.cy, 'preferences', ASLEEP);
  await t.clock.advance(HOUR);
  pinged(t);
  await t.tap(t.ann, 'Abandon', await t.command(t.ann, 'game abandon'));
  expect(labelsOf(t.last)).toEqual(['Abandon', 'Play on']);
  expect(pinged(t)).toEqual(['Bob']);
  await t.clock.advance(7 * HOUR);
  expect(pinged(t)).toContain('Cy');
  await t.tap(t.cy, 'Play on', t.last);
  await t.clock.advance(HOUR);
  expect(await t.match()).toMatchObject({ abandon: null, ending: null });
  await t.tap(t.ann, 'Abandon', await t.command(t.ann, 'game abandon'));
  await t.clock.advance(HOUR);
  expect((await t.match()).ending?.result).toBe('abandoned');
});

test('an empty seat is not called overdue, and its role is named once', async () => {
  const t = await openTable();
  await t.startAt({ players: [{ role: 'medic' }, { role: 'scientist', hand: ['airlift'] }, { role: 'researcher' }] });
  await t.command(t.ann, 'leave');
  expect(t.board.content).toMatch(/⏳ 4 actions left\. A teammate can cover\.$/);
  expect(labelsOf(await t.command(t.bob, 'event', { card: 'airlift' })).slice(0, 2)).toEqual([
    '🦊 Medic · Atlanta',
    '🌵 Bob · Scientist in Atlanta',
  ]);
});

test('lending a seat to the bot says what that costs, and how to take it back', async () => {
  const t = await openTable();
  await t.startAt({ players: players([], [], []) });
  expect((await t.command(t.cy, 'game add-bot')).content).toMatch(/bot has the seat.*join.*counts apart/);
});
