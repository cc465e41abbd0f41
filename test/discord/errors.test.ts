import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/table/index.js';
import { SEND, sharedBot } from '../support/faults.js';
import { labelsOf } from '../support/table.js';

const newGame = sharedBot();
const UNDELIVERED = 'A message could not be delivered';

describe('where the bot cannot post', () => {
  test('a private thread: people are told how to let it in, and then the table appears', async () => {
    const t = await newGame();
    t.channel = t.discord.addThread(t.channel, 'ours', { isPrivate: true });
    const advice = `Mention <@${t.discord.applicationId}> here`;
    expect((await t.command(t.ann, 'join')).content).toContain(advice);
    await t.command(t.bob, 'join');
    expect((await t.command(t.ann, 'start')).content).toContain(advice);
    expect(t.messages).toEqual([]);
    expect(new Set(t.logged())).toEqual(new Set([UNDELIVERED]));

    t.ann.say(t.channel, `<@${t.discord.applicationId}>`);
    expect((await t.command(t.ann, 'board')).content).not.toContain(advice);
    await t.tap(t.ann, 'Resume');
    expect((await t.match()).clock.pause).toBeNull();
  });

  test('a voice channel’s chat: Connect is named before anything is opened', async () => {
    const t = await newGame();
    t.channel = t.discord.addChannel('voice', { isVoice: true });
    t.channel.denyBot('Connect');
    expect((await t.command(t.ann, 'join')).content).toContain('lacks Connect');
    t.channel.allowBot('Connect');
    await t.command(t.ann, 'join');
    expect(labelsOf(t.last)).toContain('Join');
  });

  test.each([20024, 40002, 40058, 50008, 50009, 50024, 50055, 50095, 50178, 160005])(
    '%i: the player is told, and the game is paused rather than tried for a day',
    async (code) => {
      const t = await newGame();
      t.discord.faults.fail(SEND, { status: 403, code, times: 100 });
      expect((await t.command(t.ann, 'end')).content).toMatch(code === 160005 ? /unlock/ : /does not let the bot post/);
      await t.clock.advance(DAY);
      expect((await t.match()).clock.pause?.why).toBe('unreachable');
      expect(t.sent(SEND).length).toBeLessThanOrEqual(2);
      expect(new Set(t.logged())).toEqual(new Set([UNDELIVERED]));
    },
  );
});

test('400001: boards and panels go without pictures but keep their controls, and an export says why not', async () => {
  const t = await newGame();
  t.discord.guild.limitUploads();
  try {
    await t.tap(t.ann, /^Treat/);
    expect(t.board.attachments).toEqual([]);
    await t.tap(t.ann, /^Treat/);
    expect(await t.actionsLeft()).toBe(2);
    expect(labelsOf(await t.command(t.discord.addUser('Cy'), 'board'))).toEqual(labelsOf(t.board));
    expect((await t.command(t.ann, 'export')).content).toContain('Uploads may be limited');
  } finally {
    t.discord.guild.limitUploads(false);
  }
});

test.each([20009, 30015, 50046, 50110, 50123, 50146])('%i: the board goes without its picture', async (code) => {
  const t = await newGame();
  t.discord.faults.fail(({ files }) => files.length > 0, { status: 400, code, times: 100 });
  await t.command(t.ann, 'end');
  expect(t.boardsOf(t.bob)).toMatchObject([{ attachments: [] }]);
});

test('240000: a post goes without the player’s link, and a private answer says why it is missing', async () => {
  const t = await newGame();
  t.discord.faults.fail(({ body }) => body?.content?.includes('bad.example'), { status: 400, code: 240000, times: 9 });
  await t.command(t.bob, 'propose', { plan: 'treat blue', note: 'see bad.example' });
  expect(t.last.reactions).toHaveLength(2);
  expect((await t.command(t.bob, 'preferences', { quiet: 'bad.example' })).content).toContain('Discord blocked');
});

test('50005: a board of another application is posted anew', async () => {
  const t = await newGame();
  const old = t.board;
  t.discord.faults.fail(new RegExp(`PATCH /channels/.*/${old.id}`), { status: 403, code: 50005, times: 9 });
  await t.command(t.ann, 'treat');
  expect(t.board).not.toBe(old);
});

test('90001: a blocked reaction holds nothing up', async () => {
  const t = await newGame();
  t.discord.faults.fail(/^PUT .*reactions/, { status: 403, code: 90001 });
  await t.command(t.bob, 'propose', { plan: 'treat blue' });
  expect(t.last.reactions.map(({ emoji }) => emoji)).toEqual(['👎']);
});

test.each([20028, 40004, 40006, 40062])('%i passes with time', async (code) => {
  const t = await newGame();
  t.discord.faults.fail(SEND, { status: 400, code });
  await t.command(t.ann, 'end');
  await t.clock.advance(1000);
  expect([t.boardsOf(t.bob).length, (await t.match()).clock.pause]).toEqual([1, null]);
  expect(t.logged()).toEqual([UNDELIVERED]);
});
