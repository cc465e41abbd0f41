import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/table/index.js';
import { labelsOf, openTable, START } from '../support/memory-table.js';
import { ASLEEP, pinged, players, stamp } from '../support/time.js';

const EPIDEMIC = {
  playerDeck: ['epidemic', 'osaka', 'seoul', 'taipei', 'manila', 'sydney'],
  infectionDeck: ['...', 'lima'],
};

async function atEpidemic(hands: string[][]) {
  const t = await openTable();
  // Without a pawn that protects a city, nobody would be asked about Airlift.
  const [first, ...others] = players(...hands);
  await t.startAt({ players: [{ ...first, role: 'quarantine-specialist' }, ...others], ...EPIDEMIC });
  pinged(t);
  return t;
}

test('after an epidemic all holders are asked at once, and silence passes at the deadline, once', async () => {
  const t = await atEpidemic([[], ['forecast'], ['airlift']]);
  await t.endTurn(t.ann);
  const call = t.last;
  expect(pinged(t)).toEqual(['Bob', 'Cy']);
  expect(call.content).toMatch(/1 of the .* would outbreak: Lima/);
  expect(call.content).toContain(stamp(START + 30 * MINUTE));
  expect(labelsOf(call)).toEqual(['⭐ Forecast', '⭐ Airlift', 'Pass', 'More time', 'Leave it to Ann']);
  expect((await t.tap(t.ann, 'Pass', call))?.content).toContain('not waiting for your answer');

  await t.tap(t.bob, 'More time', call);
  expect(call.content).toContain(stamp(START + HOUR));
  expect(labelsOf(call)).not.toContain('More time');
  await t.clock.advance(10 * MINUTE);
  await t.tap(t.bob, 'Pass', call);
  await t.tap(t.cy, 'Leave it to Ann', call);
  expect(pinged(t)).toEqual(['Ann']);
  expect(t.last.content).toContain(stamp(START + HOUR));

  // Neither a deleted prompt nor a restart loses the deadline.
  t.channel.deleteMessage(t.last);
  await t.restart();
  await t.clock.advance(50 * MINUTE - 1);
  expect((await t.match()).pending.wait.kind).toBe('window');
  await t.clock.advance(1);
  expect((await t.match()).view.turn).toBe(2);
  expect(pinged(t)).toEqual(['Bob']);
});

test('a tap that arrives with the deadline gives one result', async () => {
  const t = await atEpidemic([[], ['one-quiet-night']]);
  await t.endTurn(t.ann);
  await t.clock.advance(30 * MINUTE - 1);
  pinged(t);
  const tap = t.startTap(t.bob, '⭐ One Quiet Night', t.last);
  await Promise.all([t.clock.advance(1), t.answer(tap)]);
  const { view } = await t.match();
  const isKept = view.players[1]?.hand.includes('one-quiet-night');
  expect([view.turn, view.outbreaks]).toEqual([2, isKept ? 1 : 0]);
  expect(pinged(t)).toEqual(['Bob']);
});

test('a sleeper’s standing choice applies at once, and a quiet night ends the asking', async () => {
  const t = await atEpidemic([[], ['one-quiet-night'], ['airlift'], ['forecast']]);
  await t.command(t.bob, 'preferences', ASLEEP);
  await t.command(t.cy, 'preferences', { ...ASLEEP, consent: 'ask' });
  await t.clock.advance(HOUR - MINUTE);
  await t.endTurn(t.ann);
  expect((await t.match()).pending.window?.asks.map(({ state }) => state)).toEqual(['handed-over', 'passed', 'open']);
  expect(pinged(t)).toEqual(['Di']);
  await t.command(t.ann, 'event', { card: 'one quiet night' });
  expect((await t.match()).view).toMatchObject({ turn: 2, outbreaks: 0 });
  expect(t.messages.at(-2)?.content).toMatch(/^-# Ann decided for Bob\.$/m);
  expect(pinged(t)).toEqual([]);
});

test('an ordinary turn stops only for a card just drawn, or for those who asked for it', async () => {
  const t = await openTable();
  await t.startAt({
    players: players([], ['airlift']),
    cubes: { lima: { yellow: 3 } },
    playerDeck: 'osaka seoul forecast taipei manila sydney bangkok beijing tokyo jakarta'.split(' '),
    infectionDeck: ['...', 'lima'],
  });
  await t.endTurn(t.ann);
  expect((await t.match()).view.turn).toBe(2);
  await t.endTurn(t.bob);
  expect(t.board.content).toContain(`With no answer, play goes on ${stamp(START + 2 * MINUTE)}`);
  await t.clock.advance(2 * MINUTE);
  expect((await t.match()).view.turn).toBe(3);

  await t.tap(t.bob, /^Ask me before/, await t.tap(t.bob, 'Events'));
  pinged(t);
  await t.endTurn(t.ann);
  // Both infection cards are asked about in the one message.
  const call = t.last;
  await t.tap(t.bob, 'Pass', call);
  expect((await t.match()).view.turn).toBe(3);
  expect(pinged(t)).toEqual(['Bob']);
  await t.tap(t.bob, 'Pass', call);
  expect((await t.match()).view.turn).toBe(4);

  await t.command(t.ann, 'settings', { interrupts: 'always' });
  await t.endTurn(t.bob);
  pinged(t);
  await t.clock.advance(5 * MINUTE);
  expect(t.last.content).toContain('your turn is not finished yet. Play an event');
  expect(pinged(t)).toEqual(['Bob']);
});
