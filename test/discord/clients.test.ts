import { describe, expect, test } from 'vitest';
import { controlsOf } from '../../src/playground/index.js';
import { MINUTE } from '../../src/table/index.js';
import { POSITION, sharedBot } from '../support/faults.js';

const newGame = sharedBot();
const privateOf = (t, user) => t.channel.messages(user).filter(({ privateTo }) => privateTo);

/** Taps a control of the board as it is now, whatever the board has become by then. */
async function staleTap(t, user, words) {
  const [board, { id, counter }] = [t.board, await t.match()];
  return () => t.answer(user.click(board, `1|${id}|c${counter}||${words}`, { force: true }));
}

describe('a tap before the new board has arrived', () => {
  test('counts if it is deliberate, and not if it is a double tap', async () => {
    const t = await newGame();
    const treat = await staleTap(t, t.ann, 'move.treat');
    await treat();
    await t.clock.advance(150);
    await treat();
    expect(await t.actionsLeft()).toBe(3);
    for (const left of [2, 1]) {
      await t.clock.advance(400);
      expect(await treat()).toBeUndefined();
      expect(await t.actionsLeft()).toBe(left);
    }
  });

  test('counts while the first is still being saved', async () => {
    const t = await newGame();
    const treat = await staleTap(t, t.ann, 'move.treat');
    const release = t.discord.gateway.holdEvents();
    const first = treat();
    await t.clock.advance(400);
    const second = treat();
    release();
    await Promise.all([first, second]);
    expect(await t.actionsLeft()).toBe(2);
  });

  test('makes the move that its button named, or none', async () => {
    const t = await newGame({ position: { ...POSITION, cubes: { atlanta: { blue: 1, red: 2 } } } });
    const [blue, red] = [await staleTap(t, t.ann, 'move.treat.blue'), await staleTap(t, t.ann, 'move.treat.red')];
    for (const tap of [blue, blue, red]) {
      await tap();
      await t.clock.advance(400);
    }
    expect([await t.actionsLeft(), (await t.match()).view.cubes.atlanta]).toEqual([2, { red: 1 }]);
  });

  test('may be another action, or a second Undo', async () => {
    const t = await newGame();
    const [treat, drive] = [await staleTap(t, t.ann, 'move.treat'), await staleTap(t, t.ann, 'move.drive.#miam')];
    await treat();
    await t.clock.advance(400);
    await drive();
    expect(await t.actionsLeft()).toBe(2);
    const undo = await staleTap(t, t.ann, 'undo');
    await undo();
    await t.clock.advance(400);
    await undo();
    expect(await t.actionsLeft()).toBe(4);
  });

  test('is refused after the pawn has moved, after another’s move, from another, and when it comes late', async () => {
    const t = await newGame({ position: { ...POSITION, cubes: { atlanta: { blue: 3 }, miami: { blue: 1 } } } });
    const refused = async (tap, wait = 400) => {
      const left = await t.actionsLeft();
      await t.clock.advance(wait);
      expect((await tap())?.content).toContain('moved on');
      expect(await t.actionsLeft()).toBe(left);
    };
    const [treat, bobs] = [await staleTap(t, t.ann, 'move.treat'), await staleTap(t, t.bob, 'move.treat')];
    await treat();
    await refused(bobs);
    await refused(treat, MINUTE);
    const again = await staleTap(t, t.ann, 'move.treat');
    await again();
    await t.command(t.ann, 'undo');
    await refused(again);
    const inAtlanta = await staleTap(t, t.ann, 'move.treat');
    await (await staleTap(t, t.ann, 'move.drive.#miam'))();
    await refused(inAtlanta);
  });
});

test('a menu whose pick changed nothing takes the same pick again, also in an archived thread', async () => {
  const t = await newGame({ inThread: true });
  const menu = controlsOf(t.board).find(({ type }) => type === 3);
  const pick = () => t.answer(t.bob.select(t.board, menu.custom_id, [menu.options[0].value]));
  expect((await pick()).content).toContain('for Ann to make');
  t.channel.archive();
  expect((await pick()).content).toContain('for Ann to make');
});

describe('mentions', () => {
  test('an edit keeps the turn’s mention, and pings nobody', async () => {
    const t = await newGame();
    await t.command(t.ann, 'treat');
    expect(t.board).toMatchObject({ editedAt: expect.any(Number), mentions: [t.ann.id] });
    expect(t.discord.pings).toEqual([]);
  });

  test('a sleeper is named but not pinged', async () => {
    const t = await newGame();
    await t.command(t.bob, 'preferences', { zone: 'UTC', quiet: '9-20' });
    await t.clock.advance(20 * MINUTE);
    await t.command(t.ann, 'end');
    expect(t.board.mentions).toEqual([t.bob.id]);
    expect(t.discord.pings).toEqual([]);
  });
});

const pictures = (t) => t.messages.slice(-2).map(({ attachments }) => attachments.map(({ name }) => name));

test('the replay and the last board have a message each', async () => {
  const t = await newGame();
  await t.abandon();
  expect(pictures(t)).toEqual([['replay.gif'], ['board.png']]);
});

test('a replay that is refused leaves no message', async () => {
  const t = await newGame();
  t.discord.faults.fail(({ files }) => files[0]?.name === 'replay.gif', { status: 413, code: 40005 });
  await t.abandon();
  expect(pictures(t)).toEqual([[], ['board.png']]);
  expect(t.messages.filter(({ content }) => content.includes('turn by turn'))).toEqual([]);
});

describe('private panels', () => {
  test('replace each other, for each person and channel', async () => {
    const t = await newGame();
    const elsewhere = await t.command(t.ann, 'help', {}, t.ann.dm);
    const bobs = await t.command(t.bob, 'risk');
    await t.command(t.ann, 'help');
    await t.answer(t.ann.click(t.board, '1||||history', { force: true }));
    await t.tap(t.ann, 'Plan');
    t.ann.dismiss(privateOf(t, t.ann)[0]);
    await t.command(t.ann, 'treat');
    const last = await t.command(t.ann, 'risk');
    expect([privateOf(t, t.ann), privateOf(t, t.bob)]).toEqual([[last], [bobs]]);
    expect(elsewhere.deleted).toBe(false);
  });

  test('leave an exported file, and one whose token has run out', async () => {
    const t = await newGame();
    const file = await t.command(t.ann, 'export');
    const old = await t.command(t.ann, 'risk');
    await t.clock.advance(20 * MINUTE);
    t.discord.requests.length = 0;
    const fresh = await t.command(t.ann, 'risk');
    expect(privateOf(t, t.ann)).toEqual([file, old, fresh]);
    expect(t.sent(/^DELETE/)).toEqual([]);
  });

  test('lose no draft', async () => {
    const t = await newGame();
    const draft = await t.tap(t.bob, /^Treat/, await t.tap(t.bob, 'Plan'));
    await t.command(t.bob, 'risk');
    expect(draft.deleted).toBe(true);
    expect((await t.tap(t.bob, 'Plan')).content).toBe(draft.content);
  });
});

describe('a buried board', () => {
  const below = (t) => t.messages.length - 1 - t.messages.indexOf(t.board);

  test('comes down before a third proposal, with no second ping', async () => {
    const t = await newGame();
    await t.command(t.bob, 'propose', { plan: 'treat blue' });
    await t.command(t.bob, 'propose', { plan: 'go miami' });
    expect(below(t)).toBe(2);
    await t.command(t.ann, 'propose', { plan: 'go chicago' });
    expect(below(t)).toBe(1);
    expect(t.boardsOf(t.ann)).toHaveLength(1);
    expect(t.discord.pings).toEqual([]);
  });

  test('comes down once the plan under it leaves no controls at the bottom', async () => {
    const t = await newGame();
    await t.command(t.bob, 'propose', { plan: 'treat blue' });
    await t.tap(t.bob, 'Withdraw', t.last);
    expect(below(t)).toBe(0);
    const board = t.board;
    await t.tap(t.ann, /^Treat/);
    expect(t.board).toBe(board);
  });
});
