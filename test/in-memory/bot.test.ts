import { expect, test } from 'vitest';
import type { Situation, Thinker } from '../../src/advisor/index.js';
import { waitingFor } from '../../src/engine/index.js';
import { BOT, HOUR } from '../../src/table/index.js';
import { moveFrom } from '../support/games.js';
import { labelsOf, openTable, type TestTable } from '../support/memory-table.js';
import { quickThinker } from '../support/teammate.js';

const cubes = { chicago: { blue: 3 }, miami: { yellow: 2 } };
const pair = (ann: object = {}, bob: object = {}) => ({
  players: [
    { role: 'scientist', ...ann },
    { role: 'medic', ...bob },
  ],
  cubes,
});

/** A mind that gives these answers to its turns, in order, and passes in windows. */
function scripted(...turns: string[]): Thinker {
  const movesFor = ({ view }: Situation) =>
    waitingFor(view)?.for === 'action' ? (turns.shift() ?? 'end').split('; ') : [];
  return {
    ...quickThinker(),
    advise: async (situation) => ({ moves: movesFor(situation).map(moveFrom), reasons: [{ kind: 'holds' }] }),
  };
}

const holders = async (t: TestTable) =>
  (await t.match()).seats.map(({ person }) => (person === BOT ? 'bot' : 'person'));
const turnOf = (t: TestTable, number: number) =>
  t.messages.filter(({ content }) => content.startsWith(`**Turn ${number}**`));

test('the lobby seats bots by command and by button, and the last person cannot give way to one', async () => {
  const t = await openTable({ thinker: quickThinker() });
  await t.command(t.ann, 'join');
  await t.command(t.ann, 'game add-bot');
  await t.tap(t.ann, 'Add bot');
  await t.tap(t.ann, 'Start');
  expect(await holders(t)).toEqual(['person', 'bot', 'bot']);
  expect((await t.match()).standing).toBe('assisted');
  expect((await t.command(t.ann, 'game add-bot')).content).toMatch(/person/);
  expect(await holders(t)).toEqual(['person', 'bot', 'bot']);
});

test('a lent seat plays its turn in one message with its why, spares an unwilling person, and is taken back', async () => {
  const thinker = quickThinker();
  const t = await openTable({ thinker });
  // Moving the Medic, or taking the fifth blue card, would both be fine moves.
  const blues = ['paris', 'essen', 'milan', 'madrid'];
  await t.startAt(pair({ role: 'medic', hand: ['atlanta'] }, { role: 'dispatcher', hand: blues }));
  await t.command(t.ann, 'preferences', { consent: 'ask' });
  expect((await t.command(t.ann, 'game add-bot', { seat: 'Bob' })).content).toMatch(/not overdue/);
  await t.command(t.bob, 'game add-bot');
  const before = t.messages.length;
  await t.endTurn(t.ann);
  expect(t.messages.filter(({ content }) => !content.startsWith('🤖'))).toHaveLength(before + 2);
  expect(turnOf(t, 2)).toMatchObject([
    { content: expect.stringMatching(/Bot · Dispatcher\n[\s\S]*-# Why: .+\./), components: [] },
  ]);
  expect((await t.match()).view.turn).toBe(3);
  expect(thinker.asked).toMatchObject([{ seat: 1, willing: [] }]);
  expect((await t.match()).view.players[0]).toMatchObject({ city: 'atlanta', hand: ['atlanta', 'osaka', 'seoul'] });
  expect(thinker.asked[0]?.view).not.toHaveProperty('hidden');

  await t.command(t.bob, 'join');
  await t.endTurn(t.ann);
  expect([await holders(t), (await t.match()).view.turn]).toEqual([['person', 'person'], 4]);
});

test('it gives consent, discards and answers windows without holding anyone up', async () => {
  const thinker = quickThinker();
  const t = await openTable({ thinker });
  const hand = ['paris', 'lima', 'cairo', 'tokyo', 'lagos', 'essen', 'delhi'];
  const players = [
    { role: 'dispatcher', hand: ['atlanta'] },
    { role: 'scientist' },
    { role: 'medic', hand },
    { role: 'researcher', hand: ['airlift'] },
  ];
  await t.startAt({ players, cubes }, { consent: 'ask' });
  for (const user of [t.cy, t.di]) await t.command(user, 'game add-bot');
  await t.command(t.ann, 'share', { card: 'atlanta', player: '3' });
  expect((await t.match()).view.players.map(({ hand }) => hand.length)).toEqual([0, 0, 7, 1]);
  await t.command(t.ann, 'move', { city: 'miami', pawn: '3' });
  expect((await t.match()).view.players[2]?.city).toBe('miami');
  await t.endTurn(t.ann);
  expect(new Set(thinker.asked.map(({ view, seat }) => `${seat} ${waitingFor(view)?.for}`))).toEqual(
    new Set(['2 discard', '3 infection']),
  );
  expect((await t.match()).view.turn).toBe(2);
  expect(t.discord.pings.at(-1)?.userId).toBe(t.bob.id);
  expect(t.discord.pings.filter(({ userId }) => [t.cy.id, t.di.id].includes(userId))).toEqual([]);
});

test('it follows a plan or an aim that was voted for, and no other', async () => {
  const t = await openTable({ thinker: scripted('end', 'end') });
  await t.startAt(pair());
  await t.command(t.bob, 'game add-bot');
  await t.command(t.ann, 'propose', { plan: 'drive chicago', for: 'medic' });
  await t.command(t.ann, 'propose', { plan: 'drive washington; end', for: 'medic' });
  // The event is lost, so only the count before the bot's turn can find this vote.
  const release = t.discord.gateway.holdEvents();
  t.ann.react(t.last, '👍');
  release(() => []);
  await t.endTurn(t.ann);
  expect(turnOf(t, 2)[0]?.content).toMatch(/Washington[\s\S]*From a proposal/);

  await t.command(t.ann, 'propose', { plan: 'go medic to paris' });
  const aim = t.last;
  t.ann.react(aim, '👍');
  await t.endTurn(t.ann);
  expect((await t.match()).view).toMatchObject({ turn: 5, players: [{}, { city: 'paris' }] });
  expect(aim.content).toMatch(/Played/);
});

test('a thought that a restart cut short is had again, and played once', async () => {
  const mind = scripted('drive miami; end');
  let isDying = true;
  const advise: Thinker['advise'] = (situation) =>
    isDying ? Promise.reject(new Error('Cut short')) : mind.advise(situation);
  const t = await openTable({ thinker: { ...mind, advise } });
  await t.startAt(pair());
  await t.command(t.bob, 'game add-bot');
  await t.endTurn(t.ann);
  expect([(await t.match()).view.turn, t.errors.splice(0).length]).toEqual([2, 1]);
  expect(labelsOf(t.board)).not.toContainEqual(expect.stringMatching(/^End turn/));
  isDying = false;
  await t.restart();
  expect((await t.match()).view.turn).toBe(3);
  await t.clock.advance(HOUR);
  expect((await t.match()).view).toMatchObject({ turn: 3, players: [{}, { city: 'miami' }] });
  expect(turnOf(t, 2)).toHaveLength(1);
});

test('the channel is told, without a ping, each time that a seat changes hands', async () => {
  const t = await openTable({ thinker: scripted('end') });
  await t.startAt(pair());
  await t.command(t.bob, 'game add-bot');
  await t.command(t.bob, 'join');
  await t.command(t.bob, 'leave');
  await t.tap(
    t.cy,
    'Take the seat',
    t.messages.findLast(({ content }) => content.includes('has left')),
  );
  const told = t.messages.filter(({ content }) => content.includes('now plays the'));
  expect(told.map(({ content }) => [content.split('**')[1], content.includes('\n-# ')])).toEqual([
    ['Bot', false],
    ['Bob', true],
    ['Cy', true],
  ]);
  // Ann's clock starts again whenever she has company again.
  expect(t.discord.pings.filter(({ userId }) => userId !== t.ann.id)).toEqual([]);
});

test('a teammate’s event that the bot spends is told as the bot’s decision', async () => {
  const t = await openTable({ thinker: scripted('play one-quiet-night; end') });
  await t.startAt(
    { players: [{ role: 'medic' }, { role: 'scientist', hand: ['one-quiet-night'] }] },
    { overdue: 'bot' },
  );
  await t.clock.advance(8 * HOUR);
  expect(turnOf(t, 1)[0]?.content).toContain('Played by Bot. Bot decided for Bob.');
  expect(t.board.content).toContain('Your One Quiet Night was played');
});

test('overdue: bot plays a late turn, and a round with no person in it pauses the game', async () => {
  const t = await openTable({ thinker: scripted('drive miami; end') });
  await t.startAt(pair(), { overdue: 'bot' });
  await t.clock.advance(8 * HOUR);
  expect(turnOf(t, 1)[0]?.content).toMatch(/Ann[\s\S]*Miami[\s\S]*Played by Bot\. Why: /);
  expect([await holders(t), (await t.match()).standing]).toEqual([['person', 'person'], 'assisted']);
  await t.clock.advance(100 * HOUR);
  expect(await t.match()).toMatchObject({ clock: { pause: { why: 'deserted' } }, view: { turn: 4 } });
  await t.tap(t.bob, 'Resume');
  expect(labelsOf(t.board)).toContain('End turn · 4 unused');
});

test('/hint privately gives plans with reasons, and one tap proposes one', async () => {
  const t = await openTable({ thinker: quickThinker() });
  await t.startAt(pair());
  expect((await t.command(t.cy, 'hint')).content).toMatch(/seat/);
  expect((await t.match()).standing).toBe('ranked');
  const hint = await t.command(t.bob, 'hint');
  const plans = [...hint.content.matchAll(/^\*\*\d\\\.\*\* (.+)\n-# Why: .+/gm)].map(([, plan]) => plan);
  expect([2, 3]).toContain(plans.length);
  expect([hint.privateTo, (await t.match()).standing]).toEqual([t.bob.id, 'assisted']);
  await t.tap(t.bob, 'Propose 2', hint);
  expect(t.last.content.split('\n')[1]).toBe(`${plans[1]} → End turn`);

  const old = await t.command(t.bob, 'hint');
  await t.command(t.ann, 'move', { city: 'washington' });
  const count = (await t.match()).planning.proposals.length;
  await t.tap(t.bob, 'Propose 1', old);
  expect((await t.match()).planning.proposals).toHaveLength(count);
});
