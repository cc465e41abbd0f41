import { expect, test } from 'vitest';
import { labelsOf, openTable } from '../support/memory-table.js';
import { force, pressFor, refusal, viewOf } from '../support/playing.js';
import { pinged } from '../support/time.js';

const FULL = ['lima', 'cairo', 'delhi', 'tokyo', 'osaka', 'paris'];
const AHEAD = 'End turn after that';

/** Ann has given Bob an eighth card. */
async function heldUp(actionsLeft = 1, seventh = 'essen') {
  const t = await openTable();
  await t.startAt(
    {
      players: [
        { role: 'medic', hand: ['atlanta'] },
        { role: 'scientist', hand: [...FULL, seventh] },
        { role: 'researcher', city: 'lagos' },
      ],
      playerDeck: ['seoul', 'manila', 'sydney', 'taipei'],
      actionsLeft,
    },
    {},
    { edition: 'brink' },
  );
  await t.tap(t.ann, /^Give/);
  pinged(t);
  return t;
}

const discard = (t) => t.command(t.bob, 'discard', { card: 'lima' });

test('whoever gave a card with their last action can end the turn at once, and is not called back', async () => {
  const t = await heldUp();
  const press = pressFor(t.board, AHEAD);
  for (const user of [t.bob, t.cy]) expect(await refusal(t, () => t.tap(user, AHEAD, t.board))).toContain('for Ann');
  await t.tap(t.ann, AHEAD, t.board);
  await force(t, t.ann, press);
  expect(t.board.content).toContain('Then the turn ends.');
  expect(labelsOf(t.board)).not.toContain(AHEAD);
  expect((await viewOf(t)).players[0].hand).toEqual([]);

  await t.restart();
  await discard(t);
  expect(await viewOf(t)).toMatchObject({ turn: 2, players: [{ hand: ['seoul', 'manila'] }, {}, {}] });
  expect(pinged(t)).not.toContain('Ann');
  await refusal(t, () => force(t, t.ann, press));
});

test('otherwise the turn comes back to them', async () => {
  const t = await heldUp();
  await discard(t);
  expect([(await viewOf(t)).turn, pinged(t)]).toEqual([1, ['Ann']]);
});

test('with actions left there is no button, but a typed /end counts', async () => {
  const t = await heldUp(3);
  expect(labelsOf(t.board)).not.toContain(AHEAD);
  await refusal(t, () => t.command(t.bob, 'end'));
  expect((await t.command(t.ann, 'end')).content).toContain('has chosen, with 2 actions unused');
  await discard(t);
  expect((await viewOf(t)).turn).toBe(2);
});

test('Undo takes it back with the card', async () => {
  const t = await heldUp();
  await t.tap(t.ann, AHEAD, t.board);
  await t.tap(t.ann, 'Undo', t.board);
  await t.tap(t.ann, /^Give/);
  await discard(t);
  expect((await viewOf(t)).turn).toBe(1);
});

test('actions that the teammate’s event brings keep the turn open', async () => {
  const t = await heldUp(1, 'borrowed-time');
  await t.tap(t.ann, AHEAD, t.board);
  await t.command(t.bob, 'event', { card: 'borrowed time' });
  expect([await viewOf(t), pinged(t)]).toMatchObject([{ turn: 1, actionsLeft: 2 }, ['Ann']]);
});

test('the answer to a typed /share has the button too', async () => {
  const t = await heldUp();
  await t.tap(t.ann, 'Undo', t.board);
  await t.tap(t.ann, AHEAD, await t.command(t.ann, 'share'));
  await discard(t);
  expect((await viewOf(t)).turn).toBe(2);
});

test('a typed plan that goes on after such a gift is told of the hand limit', async () => {
  const t = await heldUp(3);
  await t.tap(t.ann, 'Undo', t.board);
  const refused = (rest) => refusal(t, () => t.command(t.cy, 'propose', { plan: `give atlanta to Bob, ${rest}` }));
  expect(await refused('go to washington')).toMatch(/Bob has to get down to the hand limit.*Put `discard`/);
  expect(await refused('end, go to washington')).toMatch(/Move 3/);
});

test.each(['give atlanta to Bob, end', 'give Atlanta to bob then end turn', 'give atlanta to Bob and pass'])(
  'the plan "%s" ends the turn once the discard is made',
  async (plan) => {
    const t = await heldUp(3);
    await t.tap(t.ann, 'Undo', t.board);
    await t.command(t.cy, 'propose', { plan });
    await t.tap(t.ann, 'Play this plan', t.messages.at(-1));
    expect([(await viewOf(t)).turn, pinged(t)]).toEqual([1, ['Bob']]);
    await discard(t);
    expect((await viewOf(t)).turn).toBe(2);
  },
);

test('so does one that is built by taps', async () => {
  const t = await heldUp(3);
  await t.tap(t.ann, 'Undo', t.board);
  let draft = await t.tap(t.cy, 'Plan', t.board);
  for (const label of [/^Give/, 'End turn', 'Post']) draft = (await t.tap(t.cy, label, draft)) ?? draft;
  await t.tap(t.ann, 'Play this plan', t.messages.at(-1));
  await discard(t);
  expect((await viewOf(t)).turn).toBe(2);
});
