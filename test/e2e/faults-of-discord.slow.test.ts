import { describe, expect, test } from 'vitest';
import { controlsOf } from '../../src/playground/index.js';
import { DAY, HOUR, MINUTE } from '../../src/table/index.js';
import { EDIT, SEND, sharedBot } from '../support/faults.js';
import { labelsOf } from '../support/table.js';

const newGame = sharedBot();
const UNDELIVERED = 'A message could not be delivered';
const CALLBACK = /callback$/;

describe('what is gone', () => {
  test('10008: a deleted board is posted again, and a deleted call or finished turn is let go', async () => {
    const t = await newGame();
    t.channel.deleteMessage(t.board);
    await t.command(t.ann, 'treat');
    expect(t.board.content).toContain('3 actions left');
    await t.clock.advance(2 * HOUR);
    const [board, reminder] = [t.board, t.last];
    expect(reminder).not.toBe(board);
    for (const message of [board, reminder]) t.channel.deleteMessage(message);
    await t.command(t.ann, 'end');
    expect(t.messages.slice(1)).toEqual(t.boardsOf(t.bob));
  });

  test('10008: a deleted proposal comes back with its reactions while it is open, and not once it has closed', async () => {
    const t = await newGame();
    const hold = t.discord.faults.hold(/^PUT .*reactions/);
    const proposing = t.command(t.bob, 'propose', { plan: 'treat blue' });
    await hold.reached;
    t.channel.deleteMessage(t.last);
    hold.release();
    await proposing;
    expect(t.last.reactions.map(({ emoji }) => emoji)).toEqual(['👍', '👎']);
    t.channel.deleteMessage(t.last);
    await t.command(t.ann, 'end');
    expect(t.messages.slice(2)).toEqual(t.boardsOf(t.bob));
  });

  test('10008: the nonce of a deleted message is not used again', async () => {
    const t = await newGame();
    t.discord.faults.resetAfterAccepting(SEND, { times: 4 });
    await t.endTurn(t.ann);
    t.channel.deleteMessage(t.last);
    await t.clock.advance(1000);
    expect(t.boardsOf(t.bob)).toHaveLength(1);
    expect(t.logged()).toEqual([UNDELIVERED]);
  });

  test('10008: a private message that was dismissed meanwhile is answered anew', async () => {
    const t = await newGame();
    const menu = await t.tap(t.ann, 'More');
    const hold = t.discord.faults.hold(EDIT);
    const tap = t.startTap(t.ann, 'Help', menu);
    await hold.reached;
    t.ann.dismiss(menu as never);
    hold.release();
    expect((await t.answer(tap))?.content).toContain('/join');
  });

  test('10003: a deleted channel parks its game, and is not asked for again, even after a restart', async () => {
    const t = await newGame();
    t.channel.delete();
    await t.clock.advance(7 * DAY);
    await t.restart();
    expect((await t.match()).clock.pause?.why).toBe('unreachable');
    expect(t.sent(/\/channels\//)).toHaveLength(1);
    expect(t.logged()).toEqual([UNDELIVERED]);
  });

  test.each([
    [10004, 404],
    [50001, 403],
  ])('%i parks the game and stops its timers', async (code, status) => {
    const t = await newGame();
    t.discord.faults.fail(/\/channels\//, { status, code, times: 100 });
    await t.clock.advance(7 * DAY);
    expect((await t.match()).clock.pause?.why).toBe('unreachable');
    expect(t.sent(/\/channels\//).length).toBeLessThanOrEqual(2);
    expect(new Set(t.logged())).toEqual(new Set([UNDELIVERED]));
  });

  test.each([10007, 10013])('%i: the seat of someone who has left is offered to others', async (code) => {
    const t = await newGame();
    t.discord.faults.fail(/members/, { status: 404, code });
    await t.clock.advance(2 * HOUR);
    expect((await t.match()).seats[0]?.person).toBeNull();
    expect(t.messages.flatMap(controlsOf).some(({ custom_id }) => custom_id?.endsWith('seat.0'))).toBe(true);
  });
});

describe('permissions and threads', () => {
  test('50001, 50013: the game is kept, the permission is named, and play goes on once it is back', async () => {
    const t = await newGame();
    t.channel.denyBot('ViewChannel');
    await t.clock.advance(DAY);
    expect(t.sent(/\/channels\//).length).toBeLessThanOrEqual(2);
    expect((await t.command(t.ann, 'game resume')).content).toContain('lacks View Channel');
    t.channel.allowBot('ViewChannel');
    t.channel.denyBot('SendMessages');
    expect((await t.command(t.ann, 'game resume')).content).toContain('lacks Send Messages');
    t.channel.allowBot('SendMessages');
    expect(new Set(t.logged())).toEqual(new Set([UNDELIVERED]));
    await t.tap(t.ann, 'Resume');
    await t.tap(t.ann, /Treat/);
    expect(t.boardsOf(t.ann)).toHaveLength(1);
    expect(t.board.content).toContain('3 actions left');
  });

  test('50013: without Attach Files the board is text, and the picture returns with the permission', async () => {
    const t = await newGame();
    t.channel.denyBot('AttachFiles');
    await t.endTurn(t.ann);
    expect(t.boardsOf(t.bob).map(({ attachments }) => attachments.length)).toEqual([0]);
    t.channel.allowBot('AttachFiles');
    await t.command(t.bob, 'move', { city: 'miami' });
    expect(t.board.attachments).toHaveLength(1);
  });

  test('50083: an archived thread is reopened, for a tap and for a timer', async () => {
    const t = await newGame({ inThread: true });
    t.channel.archive();
    await t.tap(t.ann, /Treat/);
    expect(t.board.content).toContain('3 actions left');
    t.channel.archive();
    await t.clock.advance(8 * HOUR);
    expect(t.channel.archived).toBe(false);
    expect(labelsOf(t.board).join()).toContain('Cover');
  });

  test('160005: a locked thread parks the game, and a tap on its old board brings it up to date', async () => {
    const t = await newGame({ inThread: true });
    t.channel.archive({ locked: true });
    await t.clock.advance(DAY);
    expect(new Set(t.logged())).toEqual(new Set([UNDELIVERED]));
    t.channel.reopen();
    expect((await t.tap(t.ann, /Treat/))?.content).toContain('paused');
    await t.tap(t.ann, 'Resume');
    expect((await t.match()).clock.pause).toBeNull();
  });

  test.each([10014, 30010, 50013])('%i on a reaction: the proposal stands without it', async (code) => {
    const t = await newGame();
    t.discord.faults.fail(/^PUT .*reactions/, { status: 400, code });
    await t.command(t.bob, 'propose', { plan: 'treat blue' });
    expect(t.last.reactions.map(({ emoji }) => emoji)).toEqual(['👎']);
  });

  test.each([
    [50007, 'off', []],
    [50278, 'off', []],
    [40003, 'on', ['A direct message could not be sent']],
  ])('%i on a DM: the ping in the channel stands, and DMs are %s', async (code, dms, logged) => {
    const t = await newGame();
    await t.command(t.bob, 'preferences', { dms: 'on' });
    t.discord.faults.fail(new RegExp(`POST /channels/${t.bob.dm.id}`), { status: 403, code });
    await t.endTurn(t.ann);
    expect(t.discord.pings).toMatchObject([{ userId: t.bob.id, channelId: t.channel.id }]);
    expect((await t.bot?.host.store.people.find(t.bob.id))?.person.dms).toBe(dms);
    expect(t.logged()).toEqual(logged);
  });
});

describe('interactions', () => {
  test('a tap edits its board through its own token, and a command through the channel', async () => {
    const t = await newGame();
    const tap = t.startTap(t.ann, /Treat/);
    await t.answer(tap);
    expect(t.sent(EDIT).map(({ path }) => path)).toEqual([expect.stringContaining(tap.token)]);
    await t.command(t.ann, 'treat');
    expect(t.sent(/^PATCH \/channels/)).toHaveLength(1);
    expect(t.sent(new RegExp(`webhooks.*${tap.token}`))).toHaveLength(1);
  });

  test.each([
    [10015, 404],
    [50027, 401],
  ])('%i: with a dead token the board is edited through the channel', async (code, status) => {
    const t = await newGame();
    t.discord.faults.fail(/webhooks/, { status, code });
    await t.tap(t.ann, /Treat/);
    expect(t.board.content).toContain('3 actions left');
  });

  test('10062: a tap that is acknowledged too late is not tried again, and does not count', async () => {
    const t = await newGame();
    t.discord.faults.fail(CALLBACK, { status: 404, code: 10062 });
    t.startTap(t.ann, /Treat/);
    await t.settle();
    expect(t.sent(CALLBACK)).toHaveLength(1);
    expect(await t.actionsLeft()).toBe(4);
    expect(t.logged()).toEqual(['An interaction could not be acknowledged']);
  });

  test('40060: an acknowledgement whose answer is lost counts once', async () => {
    const t = await newGame();
    t.discord.faults.resetAfterAccepting(CALLBACK);
    await t.tap(t.ann, /Treat/);
    expect(t.sent(CALLBACK).at(-1)?.status).toBe(400);
    expect(t.board.content).toContain('3 actions left');
  });

  test('40060: a repeated move, look-up or refusal is answered once, and a move once even after a restart', async () => {
    const t = await newGame();
    const all = [t.ann.command(t.channel, 'treat'), t.startTap(t.ann, 'Position'), t.startTap(t.bob, /Treat/)];
    await t.settle();
    for (const interaction of all) interaction.redeliver();
    await t.settle();
    await t.restart();
    all[0]?.redeliver();
    await t.settle();
    expect(all.map(({ created }) => created.length)).toEqual([1, 1, 1]);
    expect(await t.actionsLeft()).toBe(3);
  });

  test('30034: when the day’s command creations are used up, the old commands serve', async () => {
    const t = await newGame();
    t.discord.faults.fail(/^PUT .*commands/, { status: 400, code: 30034 });
    await t.restart();
    await t.command(t.ann, 'treat');
    expect(await t.actionsLeft()).toBe(3);
    expect(t.logged()).toEqual(['The commands could not be registered']);
  });
});

describe('refused messages', () => {
  test.each([
    [40005, 413],
    [50045, 400],
  ])('%i: a picture or a replay that is too large is left out', async (code, status) => {
    const t = await newGame();
    t.discord.faults.fail(({ files }) => files.length > 0, { status, code });
    await t.tap(t.ann, /Treat/);
    expect(t.board).toMatchObject({ content: expect.stringContaining('3 actions left'), attachments: [] });
    t.discord.faults.fail(({ files }) => files[0]?.name === 'replay.gif', { status, code, times: 100 });
    await t.abandon();
    expect(t.messages.flatMap(({ attachments }) => attachments.map(({ name }) => name))).toEqual(['board.png']);
  });

  test('50035: a refused board or private answer is logged, and goes out as plain text', async () => {
    const t = await newGame();
    const hasControls = ({ body }) => body?.components?.length > 0;
    t.discord.faults.fail(hasControls, { status: 400, code: 50035, times: 100 });
    const receipt = await t.command(t.ann, 'treat');
    for (const message of [receipt, t.last])
      expect(message).toMatchObject({ content: expect.stringContaining('3 actions left'), components: [] });
    expect(t.logged().sort()).toEqual(['Discord refused a message', 'Discord refused a private answer']);
  });

  test('50006: a message that can never be sent is logged, and holds up no other', async () => {
    const t = await newGame();
    t.discord.faults.fail(({ body }) => body?.content?.startsWith('**Turn 1'), {
      status: 400,
      code: 50006,
      times: 100,
    });
    await t.endTurn(t.ann);
    await t.command(t.bob, 'move', { city: 'miami' });
    expect(t.board.content).toContain('Researcher in Miami');
    expect(t.logged()).toEqual(['A message was passed over']);
  });

  test('200000: what AutoMod blocks is sent again without the players’ own words', async () => {
    const t = await newGame();
    const isRude = ({ path, body }) => path.startsWith('/channels') && /Bob|blast/.test(body?.content);
    t.discord.faults.fail(isRude, { status: 400, code: 200000, times: 100 });
    await t.command(t.bob, 'propose', { plan: 'treat blue', note: 'blast it' });
    expect(t.last.reactions).toHaveLength(2);
    expect(t.last.content).toMatch(/#\d/);
  });
});

describe('an overloaded Discord', () => {
  test('30046: while edits have to wait, several moves become one edit', async () => {
    const t = await newGame();
    const hold = t.discord.faults.hold(/^PATCH \/channels/);
    t.discord.faults.rateLimit(/^PATCH \/channels/);
    for (let moves = 0; moves < 3; moves++) {
      await t.ann.command(t.channel, 'treat').reply();
      await hold.reached;
    }
    hold.release();
    await t.settle();
    expect(t.sent(/^PATCH \/channels/).map(({ status }) => status)).toEqual([200, 429, 200]);
    expect(t.board.content).toContain('1 action left');
  });

  test.each([
    [0, 500],
    [130000, 503],
  ])('code %i, status %i: a send is tried again later with the same nonce, and no clock runs', async (code, status) => {
    const t = await newGame();
    t.discord.faults.fail(SEND, { status, code, times: 8 });
    await t.endTurn(t.ann);
    expect(t.sent(SEND)).toHaveLength(4);
    expect((await t.match()).pending.wait.since).toBeNull();
    await t.clock.advance(MINUTE);
    expect(new Set(t.sent(SEND).map(({ body }) => body.nonce)).size).toBe(1);
    expect(t.discord.pings.map(({ userId }) => userId)).toEqual([t.bob.id]);
    expect(t.logged()).toEqual([UNDELIVERED, UNDELIVERED]);
  });

  test('tries grow rare and come to an end, with the game paused', async () => {
    const t = await newGame();
    t.discord.faults.fail(/\/channels\//, { status: 400, times: 1000 });
    await t.command(t.ann, 'end');
    await t.clock.advance(3 * DAY);
    const tries = t.logged().length;
    expect(tries).toBeLessThan(150);
    await t.clock.advance(20 * DAY);
    expect(t.logged()).toEqual([]);
    expect((await t.match()).clock.pause?.why).toBe('unreachable');
  });
});
