import { expect, test } from 'vitest';
import { controlsOf } from '../../src/playground/index.js';
import { LANGUAGES } from '../../src/text/index.js';
import { labelsOf, openTable } from '../support/memory-table.js';
import { playersOf, refusal, viewOf } from '../support/playing.js';

const { en } = LANGUAGES;

test('one lobby message follows who joins and leaves, up to four seats', async () => {
  const t = await openTable();
  await t.command(t.ann, 'join');
  expect(labelsOf(t.last)).toEqual(expect.arrayContaining(['Join', 'Leave', 'Start']));
  await t.tap(t.bob, 'Join');
  await t.command(t.cy, 'join', { seats: 2 });
  expect(t.messages).toHaveLength(1);
  expect(t.last.content).toMatch(/4 of 4.*Ann.*Bob.*Cy.*Cy/s);
  expect(await refusal(t, () => t.command(t.di, 'join'))).toContain('only 4 seats');
  expect(await refusal(t, () => t.tap(t.bob, 'Settings'))).toContain('Beginner');

  await t.command(t.cy, 'leave');
  await t.tap(t.bob, 'Leave');
  expect(t.last.content).toMatch(/1 of 4/);
  await t.command(t.ann, 'leave');
  expect(t.messages.flatMap(controlsOf)).toEqual([]);
  expect((await t.command(t.ann, 'start')).content).toBe(en.denials['no-game']);
});

test('Start with one seat offers a second, and one person gets no ping or deadline', async () => {
  const t = await openTable();
  await t.command(t.ann, 'join');
  const offer = await t.tap(t.ann, 'Start');
  expect(labelsOf(offer)).toEqual(['Play both seats', 'Play with the bot']);
  await t.tap(t.ann, 'Play both seats', offer);
  await t.endTurn(t.ann);
  expect(await playersOf(t)).toHaveLength(2);
  expect(t.discord.pings).toEqual([]);
  expect(t.board.content).not.toMatch(/<[@t]/);
});

test('only players and managers change a table; the rules lock at the start and are remembered', async () => {
  const t = await openTable();
  const manager = t.discord.addUser('Mo', { manageChannels: true });
  await t.command(t.ann, 'join', { seats: 2 });
  for (const attempt of [() => t.tap(t.cy, /Hard/), () => t.tap(t.cy, 'Start'), () => t.command(t.cy, 'leave')])
    expect(await refusal(t, attempt)).toBe(en.denials['not-seated']);
  await t.command(manager, 'settings', { level: 'hard' });
  await t.command(t.ann, 'start');
  expect((await t.match()).secret.hidden.playerDeck.filter((card) => card === 'epidemic')).toHaveLength(6);

  expect(await refusal(t, () => t.command(t.ann, 'settings', { level: 'beginner' }))).toMatch(/Level.*lock/);
  expect(await refusal(t, () => t.command(t.cy, 'join'))).toBe(en.denials['game-running']);
  expect((await t.command(t.ann, 'settings', { pace: 'slow' })).content).toContain('Pace: slow');
  await t.command(manager, 'game abandon').then((asked) => t.tap(manager, 'Abandon', asked));
  await t.command(t.bob, 'join');
  const chosen = controlsOf(t.last).flatMap(({ options = [] }) => options.filter((option) => option.default));
  expect(chosen.map(({ label }) => label)).toEqual(['Level: Hard', 'Pace: slow']);
});

test('roles can be picked, each once, and the first board explains them', async () => {
  const t = await openTable();
  for (const user of [t.ann, t.bob, t.cy]) await t.command(user, 'join');
  expect(labelsOf(t.board)).not.toContain('Medic');
  await t.command(t.ann, 'settings', { roles: 'pick' });
  await t.tap(t.ann, 'Medic');
  expect(await refusal(t, () => t.tap(t.bob, 'Medic'))).toMatch(/already picked the Medic/);
  await t.tap(t.bob, 'Dispatcher');
  await t.tap(t.cy, 'Start');

  const roles = (await playersOf(t)).map(({ role }) => role);
  expect(roles.slice(0, 2)).toEqual(['medic', 'dispatcher']);
  expect(new Set(roles).size).toBe(3);
  expect(t.board.content).toContain(en.roleLines[roles[(await t.match()).view.active]]);
  for (const role of roles) expect(await t.position()).toContain(en.roleLines[role]);
});

test('before the start the bot names the permissions that it lacks', async () => {
  const t = await openTable();
  await t.command(t.ann, 'join', { seats: 2 });
  t.channel.denyBot('AttachFiles', 'AddReactions');
  expect(await refusal(t, () => t.command(t.ann, 'start'))).toContain('lacks Attach Files and Add Reactions');
  t.channel.denyBot('SendMessages');
  expect(await refusal(t, () => t.command(t.bob, 'join'))).toContain('lacks Send Messages in this channel');
  t.channel.allowBot('AttachFiles', 'AddReactions', 'SendMessages');
  await t.tap(t.ann, 'Start');
  expect(await viewOf(t)).toMatchObject({ turn: 1 });
});

test('a thread has a game of its own', async () => {
  const t = await openTable();
  const thread = t.discord.addThread(t.channel);
  await t.start(2);
  await t.start(3, {}, thread);
  const before = await t.match();
  await t.command(t.users[(await t.match(thread)).view.active], 'move', { city: 'miami' }, thread);
  expect((await t.match(thread)).view).toMatchObject({ actionsLeft: 3, players: { length: 3 } });
  expect(await t.match()).toEqual(before);
});

test('once the rules are locked, the settings explain only what can still change', async () => {
  const t = await openTable();
  expect((await t.command(t.ann, 'settings')).content).toContain('-# Four diseases');
  await t.start(2);
  const { content } = await t.command(t.ann, 'settings');
  expect(content).toContain('Mutation: off 🔒\nVirulent');
  expect(content).toContain('-# 8 hours for a turn');
});

test('a second /join is answered for the lobby, or for the game', async () => {
  const t = await openTable();
  for (const user of [t.ann, t.bob]) await t.command(user, 'join');
  expect((await t.command(t.bob, 'join')).content).toContain('You are already seated. With `/join seats:2`');
  await t.command(t.ann, 'start');
  expect((await t.command(t.bob, 'join')).content).toMatch(/^You are already in this game\./);
});
