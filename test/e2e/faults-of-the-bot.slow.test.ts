import { Client } from 'discord.js';
import { describe, expect, test, vi } from 'vitest';
import { Rest } from '../../src/discord/rest.js';
import { controlsOf } from '../../src/playground/index.js';
import { DAY, HOUR, MINUTE } from '../../src/table/index.js';
import { EDIT, gate, SEND, sharedBot } from '../support/faults.js';
import { labelsOf, sketcher } from '../support/table.js';

const newGame = sharedBot();
const UNDELIVERED = 'A message could not be delivered';

const cubesPictured = ({ attachments }) => JSON.parse(attachments[0].bytes).view.cubes.atlanta?.blue;

describe('faults reported against other bots', () => {
  test('a button works after a restart, and a day later in the same turn', async () => {
    const t = await newGame();
    const { board } = t;
    await t.restart();
    await t.tap(t.ann, /Treat/, board);
    await t.clock.advance(DAY);
    expect(labelsOf(board).join()).toContain('Cover');
    await t.tap(t.ann, /Treat/, board);
    expect(board.content).toContain('2 actions left');
  });

  test('two taps at once spend one action, and a stale board spends none', async () => {
    const t = await newGame();
    const old = structuredClone(t.board);
    const taps = [t.startTap(t.ann, /Treat/), t.startTap(t.ann, /Treat/)];
    await t.settle();
    expect(taps.flatMap(({ replies }) => replies)).toHaveLength(1);
    const treat = controlsOf(old).find(({ custom_id }) => custom_id?.endsWith('treat'));
    expect(await t.answer(t.ann.click(t.board, treat?.custom_id ?? '', { force: true }))).toBeDefined();
    expect(await t.actionsLeft()).toBe(3);
  });

  test('a tap just as a window closes is refused, and the turn moves on once', async () => {
    const t = await newGame({
      position: { players: [{ role: 'scientist' }, { role: 'medic', hand: ['one-quiet-night'] }] },
      settings: { interrupts: 'always', pace: 'live' },
    });
    await t.endTurn(t.ann);
    const { window } = (await t.match()).pending;
    const hold = t.discord.faults.hold(/callback$/, { accepted: true });
    const tap = t.startTap(t.bob, 'Pass');
    await hold.reached;
    const { settle } = t.clock;
    t.clock.settle = async () => {};
    await t.clock.advance(MINUTE);
    t.clock.settle = settle;
    const closed = await t.match();
    expect(closed.pending.window?.id).not.toBe(window?.id);
    hold.release();
    await t.answer(tap);
    expect(await t.match()).toMatchObject({ counter: closed.counter, pending: { window: closed.pending.window } });
  });

  test('a city that several ways reach, and a flight to any of 47, make menus that Discord takes', async () => {
    const t = await newGame();
    expect(labelsOf(t.board).filter((label) => label.includes('Chicago'))).toEqual([
      'Chicago · 1 action',
      'Chicago + build · 2 actions · spends Chicago',
    ]);
    const actions = await t.tap(t.ann, 'Every action', await t.tap(t.ann, 'More'));
    const cities = await t.tap(t.ann, /Charter/, actions);
    expect(controlsOf(cities as never).flatMap((control) => control.options ?? [])).toHaveLength(47);
  });

  test('the next player is pinged by a new message, once, even if the connection is reset after the send', async () => {
    const t = await newGame();
    t.discord.faults.resetAfterAccepting(SEND);
    await t.command(t.ann, 'end');
    expect(t.sent(SEND)).toHaveLength(2);
    expect(t.discord.pings).toMatchObject([{ userId: t.bob.id, messageId: t.board.id }]);
  });
});

describe('uncertain requests', () => {
  test('a send is found again after its nonce has run out, under 150 other messages', async () => {
    const t = await newGame();
    t.discord.faults.resetAfterAccepting(SEND, { times: 4 });
    await t.endTurn(t.ann);
    await t.stopBot();
    for (let line = 0; line < 150; line++) t.ann.say(t.channel, 'Hello?');
    await t.clock.advance(HOUR);
    await t.startBot();
    await t.tap(t.bob, /Miami/);
    expect(t.boardsOf(t.bob).map(({ content }) => content)).toEqual([expect.stringContaining('in Miami')]);
    expect(t.discord.pings).toHaveLength(1);
    expect(t.logged()).toEqual([UNDELIVERED]);
  });

  test.each([
    ['its picture is', { status: 403, code: 50013 }],
    ['its names are', { status: 400, code: 200000 }],
  ])('a send that got through unanswered is not doubled when %s refused on the next try', async (_, refusal) => {
    const t = await newGame();
    t.discord.faults.resetAfterAccepting(SEND);
    t.discord.faults.fail(SEND, refusal);
    await t.endTurn(t.ann);
    expect(t.boardsOf(t.bob)).toHaveLength(1);
  });

  test('a nonce that brings back an older board is followed by an edit', async () => {
    const t = await newGame();
    t.channel.denyBot('ReadMessageHistory');
    t.discord.faults.resetAfterAccepting(SEND, { times: 4 });
    await t.endTurn(t.ann);
    await t.command(t.bob, 'move', { city: 'miami' });
    expect(t.boardsOf(t.bob).map(({ content }) => content)).toEqual([expect.stringContaining('in Miami')]);
    expect(t.logged()).toEqual([UNDELIVERED]);
  });

  test('an edit that got through unanswered is put right when the move is undone', async () => {
    const t = await newGame();
    t.discord.faults.resetAfterAccepting(/^PATCH \/channels/, { times: 4 });
    await t.command(t.ann, 'treat');
    expect(cubesPictured(t.board)).toBe(2);
    await t.command(t.ann, 'undo');
    expect(cubesPictured(t.board)).toBe(3);
    expect(t.logged()).toEqual([UNDELIVERED]);
  });

  test('a move made while an edit is failing is shown at once', async () => {
    const t = await newGame();
    const hold = t.discord.faults.hold(/^PATCH \/channels/);
    await t.ann.command(t.channel, 'treat').reply();
    await hold.reached;
    await t.ann.command(t.channel, 'treat').reply();
    t.channel.denyBot('ViewChannel');
    t.discord.until(() => t.errors.length > 0).then(() => t.channel.allowBot('ViewChannel'));
    hold.release();
    await t.settle();
    expect(t.board.content).toContain('treated 2 blue');
    expect(t.logged()).toEqual([UNDELIVERED]);
  });

  test('requests that hang, or are told to wait, are given up when the client is closed', async () => {
    const t = await newGame();
    const client = new Client({ intents: [], rest: { api: t.discord.apiUrl } });
    client.rest.setToken(t.discord.token);
    const rest = new Rest(client);
    const hold = t.discord.faults.hold(/users/);
    t.discord.faults.rateLimit(/channels/, { seconds: 3600 });
    const requests = [rest.asBot('GET', '/users/@me'), rest.asBot('GET', `/channels/${t.channel.id}`)];
    await Promise.all([hold.reached, t.discord.until(() => t.sent(/channels/)[0]?.status)]);
    rest.close();
    const ends = await Promise.allSettled([...requests, rest.asBot('GET', '/users/@me')]);
    expect(ends.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected']);
    await client.destroy();
  });
});

describe('the database', () => {
  test.each(['Table', 'Turn', 'Post'])('a failed write to %s saves nothing, and says so', async (name) => {
    const t = await newGame();
    const before = await t.match();
    const mend = t.failWrites(name);
    expect((await t.endTurn(t.ann))?.content).toContain('nothing was saved');
    expect(await t.match()).toEqual(before);
    expect(t.sent(/\/channels\//)).toEqual([]);
    mend();
    await t.endTurn(t.ann);
    expect(t.boardsOf(t.bob)).toHaveLength(1);
    expect(t.logged()).toEqual(['An interaction failed']);
  });

  test('a newcomer and a change of preferences are told too that nothing was saved', async () => {
    const t = await newGame();
    t.failWrites('Person');
    const joined = await t.command(t.discord.addUser('Eve'), 'join', {}, t.discord.addChannel());
    expect(joined.content).toContain('nothing was saved');
    expect((await t.command(t.ann, 'preferences', { dms: 'on' })).content).toContain('nothing was saved');
    expect(t.logged()).toEqual(['An interaction failed', 'An interaction failed']);
  });

  test('a reminder that cannot be saved is tried a few times a minute, and comes once it can be', async () => {
    const t = await newGame();
    const mend = t.failWrites('Table');
    await t.clock.advance(HOUR + MINUTE);
    expect(t.discord.pings).toEqual([]);
    expect(t.logged().length).toBeLessThan(20);
    mend();
    await t.clock.advance(10 * MINUTE);
    expect(t.discord.pings.map(({ userId }) => userId)).toEqual([t.ann.id]);
  });

  test('a send that cannot be noted is not sent twice', async () => {
    const t = await newGame();
    const question = await t.tap(t.ann, /^End turn/);
    const hold = t.discord.faults.hold(SEND, { accepted: true });
    t.startTap(t.ann, /^End turn/, question);
    await hold.reached;
    const mend = t.failWrites('Post');
    hold.release();
    await t.clock.advance(5 * MINUTE);
    expect(t.logged().length).toBeLessThan(20);
    mend();
    await t.clock.advance(5 * MINUTE);
    expect(t.boardsOf(t.bob)).toHaveLength(1);
    expect((await t.match()).pending.wait.since).not.toBeNull();
  });

  test.each([
    ['state = substr(state, 1, 99)', 'cannot be read'],
    ['version = 999', 'newer version'],
  ])('a save with %s stops only its own game, and is kept', async (damage, said) => {
    const t = await newGame();
    const other = t.discord.addChannel();
    await t.start(2, {}, other);
    const own = `WHERE channelId = '${t.channel.id}'`;
    t.sql(`UPDATE "Table" SET ${damage} ${own}`);
    const saved = () => t.sql(`SELECT state, version, revision FROM "Table" ${own}`);
    const before = saved();
    await t.restart();
    t.discord.pings.length = 0;
    expect((await t.tap(t.ann, /Treat/))?.content).toContain(said);
    expect((await t.command(t.ann, 'join')).content).toContain(said);
    await t.clock.advance(2 * HOUR);
    expect(t.discord.pings.map(({ channelId }) => channelId)).toEqual([other.id]);
    expect(saved()).toEqual(before);
    expect(new Set(t.logged())).toEqual(new Set(['An interaction failed', 'A deadline could not be fired']));
  });

  test('a damaged turn in the log does not hold up the channel’s next game', async () => {
    const t = await newGame();
    t.sql(`UPDATE Turn SET record = '{'`);
    await t.abandon();
    await t.command(t.ann, 'join');
    expect(t.last.content).toContain('1 of 4 seats');
    expect(new Set(t.logged())).toEqual(new Set(['A message was passed over']));
  });
});

describe('the painter', () => {
  test('when it is slow, text and controls go first, and only the latest board follows', async () => {
    const t = await newGame();
    const { open, opened } = gate();
    t.painter.paint = vi.fn((scene) => opened.then(() => sketcher.paint(scene)));
    const look = t.discord.addUser('Eve').command(t.channel, 'board');
    for (const left of ['3 actions', '2 actions', '1 action']) {
      await t.startTap(t.ann, /Treat/).acknowledged;
      await t.discord.until(() => t.board.content.includes(`${left} left`));
    }
    expect(cubesPictured(t.board)).toBe(3);
    expect((await look.reply()).attachments).toEqual([]);
    open();
    await t.settle();
    expect(cubesPictured(t.board) ?? 0).toBe(0);
    expect(look.replies[0]?.attachments).toHaveLength(1);
    expect(t.painter.paint).toHaveBeenCalledTimes(3);
  });

  test('when it fails, the board is text with no outdated picture, and play goes on', async () => {
    const t = await newGame();
    t.painter.paint = () => Promise.reject(new Error('Out of memory'));
    await t.tap(t.ann, /Treat/);
    expect(t.board).toMatchObject({ content: expect.stringContaining('3 actions left'), attachments: [] });
    Object.assign(t.painter, sketcher);
    await t.tap(t.ann, /Treat/);
    expect(cubesPictured(t.board)).toBe(1);
    expect(t.logged()).toEqual(['A picture could not be drawn']);
  });

  test('the next game does not wait for the last one’s replay, and that game is not announced twice', async () => {
    const t = await newGame();
    const { open, opened } = gate();
    const reached = gate();
    t.painter.animate = (scenes) => {
      reached.open();
      return opened.then(() => sketcher.animate(scenes));
    };
    const over = t.abandon();
    await reached.opened;
    t.ann.command(t.channel, 'join');
    await t.discord.until(() => t.last.content.includes('1 of 4 seats'));
    open();
    await over;
    await t.command(t.bob, 'join');
    const endings = t.messages.filter(({ content }) => /^## |turn by turn/.test(content));
    expect(endings.map(({ attachments }) => attachments.map(({ name }) => name))).toEqual([
      ['replay.gif'],
      ['board.png'],
    ]);
  });
});

test('a user who floods is told when to try again, and nobody else is slowed', async () => {
  const t = await newGame();
  t.options.userRateLimit = 3;
  await t.restart();
  for (let key = 0; key < 3; key++) expect(await t.suggest(t.ann, 'move', { city: 'mia' })).not.toEqual([]);
  expect(await t.suggest(t.ann, 'move', { city: 'mia' })).toEqual([]);
  for (let taps = 0; taps < 3; taps++) await t.tap(t.ann, /Treat/);
  const edits = t.sent(EDIT).length;
  const freeAt = `<t:${(t.clock.now() + MINUTE) / 1000}:R>`;
  expect((await t.endTurn(t.ann))?.content).toContain(`nothing changed. Try again ${freeAt}`);
  expect(t.sent(EDIT)).toHaveLength(edits);
  expect((await t.command(t.bob, 'help')).content).not.toContain('faster');
  await t.clock.advance(MINUTE);
  await t.endTurn(t.ann);
  expect(t.boardsOf(t.bob)).toHaveLength(1);
  t.options.userRateLimit = 0;
  await t.restart();
});
