import { describe, expect, test } from 'vitest';
import { BOT, HOUR, MINUTE, type Settings } from '../../src/table/index.js';
import { moveFrom } from '../support/games.js';
import { PaperTable } from '../support/paper-table.js';

const ROLES = ['scientist', 'researcher', 'medic', 'dispatcher'];
const tableOf = (seats: number, settings: Partial<Settings>) =>
  new PaperTable(
    { players: ROLES.slice(0, seats).map((role) => ({ role })), cubes: { atlanta: { blue: 3 }, miami: { yellow: 2 } } },
    settings,
  );
const progress = ({ match: { view } }: PaperTable) =>
  `turn ${view.turn}, ${view.actionsLeft} left, ${view.players[0]?.city}`;
const UNTOUCHED = 'turn 1, 4 left, atlanta';

test('advise: votes play nothing, and only the active player takes a plan up', () => {
  const t = tableOf(3, {});
  const plan = t.propose('Bob', 'treat; treat; treat; drive miami');
  t.vote(plan, ['Ann', 'Bob', 'Cy']);
  t.wait(9 * HOUR);
  expect(progress(t)).toBe(UNTOUCHED);
  expect(t.ask('Bob', { kind: 'play-plan', proposal: plan })).toEqual({ why: 'not-your-plan', seat: 0 });
  t.vote(plan, [], ['Bob', 'Cy']);
  t.must('Ann', { kind: 'play-plan', proposal: plan });
  expect(progress(t)).toBe('turn 1, 0 left, miami');
  expect(t.ask('Ann', { kind: 'play-plan', proposal: plan })).toEqual({ why: 'proposal-closed' });
});

describe('majority', () => {
  test('takes more than half of the seated people, and no veto', () => {
    const t = tableOf(4, { votes: 'majority' });
    const plan = t.propose('Bob', 'drive miami');
    t.vote(plan, ['Bob', 'Cy'], [], 50);
    t.vote(plan, ['Bob', 'Cy', 'Di'], ['Ann']);
    expect(progress(t)).toBe(UNTOUCHED);
    t.vote(plan, ['Bob', 'Cy', 'Di']);
    expect(progress(t)).toBe('turn 1, 3 left, miami');
  });

  test.each(['drive miami; end', 'treat; treat; treat; drive miami'])('“%s” ends the turn', (moves) => {
    const t = tableOf(2, { votes: 'majority' });
    t.vote(t.propose('Bob', moves), ['Ann', 'Bob']);
    expect(progress(t)).toBe('turn 2, 4 left, miami');
  });

  test('plays only on the recount that it asked for', () => {
    const t = tableOf(2, { votes: 'majority' });
    const plan = t.propose('Bob', 'drive miami');
    const tally = (job: number | null, up: string[]) =>
      t.report({ kind: 'tally', gameId: 'game', job, votes: { [plan]: { up, down: [], othersUp: 0, othersDown: 0 } } });
    tally(null, ['Ann', 'Bob']);
    const job = t.match.planning.recount ?? 0;
    expect(t.jobs).toMatchObject([{ kind: 'recount', id: job, proposals: [plan] }]);
    tally(job, ['Bob']);
    tally(job, ['Ann', 'Bob']);
    expect(progress(t)).toBe(UNTOUCHED);
  });

  test.each([
    ['plans', 'treat', 'drive miami'],
    ['aims', 'treat atlanta', 'go miami'],
  ])('of two %s that get there together, the older plays', (_, older, newer) => {
    const t = tableOf(2, { votes: 'majority' });
    for (const id of [t.propose('Bob', older), t.propose('Bob', newer)]) t.react(id, ['Ann', 'Bob']);
    t.count();
    expect(progress(t)).toBe('turn 1, 3 left, atlanta');
  });

  test('a plan voted for in advance plays when its turn comes, and none plays in a pause', () => {
    const t = tableOf(2, { votes: 'majority' });
    t.vote(t.propose('Ann', 'drive miami', { seat: 1 }), ['Ann', 'Bob']);
    t.play('Ann', 'end');
    t.must('Ann', { kind: 'pause' });
    t.count();
    expect(t.cityOf(1)).toBe('atlanta');
    t.must('Ann', { kind: 'resume' });
    t.recount();
    expect(t.cityOf(1)).toBe('miami');
  });
});

describe('crowd', () => {
  const PLANS = ['drive chicago', 'drive miami', 'drive washington', 'treat', 'treat; treat'];

  test('a poll holds five, one a person; aims out of reach take no place in it', () => {
    const t = tableOf(2, { votes: 'crowd' });
    for (const [index, city] of ['delhi', 'cairo', 'lagos', 'tokyo', 'lima'].entries())
      t.propose(`fan ${index}`, `build ${city}`);
    expect(t.match.planning.pollSince).toBeNull();
    t.propose('fan 0', 'drive chicago');
    expect(t.ask('fan 0', t.proposal('treat'))).toEqual({ why: 'one-in-poll' });
    for (const [index, plan] of PLANS.slice(1).entries()) t.propose(`fan ${index + 1}`, plan);
    expect(t.ask('Ann', t.proposal('end'))).toEqual({ why: 'poll-full', limit: 5 });
    expect(t.ask('Ann', t.proposal('go chicago; end'))).toBeNull();
  });

  test('plans that come to the same are merged, and stand until all who proposed them withdraw', () => {
    const t = tableOf(2, { votes: 'crowd' });
    const plan = t.propose('Eve', 'drive chicago; drive montreal', { note: 'North!' });
    t.propose('Cy', 'drive washington; drive montreal; end');
    t.propose('Di', 'go montreal');
    expect(t.open).toMatchObject([{ id: plan, by: 'Eve', seconders: ['Cy', 'Di'] }]);
    expect(t.ask('Cy', t.proposal('go montreal'))).toEqual({ why: 'same-proposal' });
    expect(t.ask('Cy', t.proposal('treat'))).toEqual({ why: 'one-in-poll' });

    t.must('Eve', { kind: 'withdraw', proposal: plan });
    t.report({ kind: 'forget', person: 'Di' });
    expect(t.open).toMatchObject([{ id: plan, by: 'Cy', seconders: [], note: '' }]);
    t.must('Cy', { kind: 'withdraw', proposal: plan });
    expect(t.open).toEqual([]);
  });

  test('lasts the window from its first proposal; the highest net vote plays, the oldest on a tie', () => {
    const t = tableOf(2, { votes: 'crowd' });
    t.wait(HOUR);
    t.vote(t.propose('fan 0', 'drive chicago'), [], ['Ann', 'Bob'], 8);
    t.wait(20 * MINUTE);
    t.react(t.propose('fan 1', 'drive miami'), [], [], 7);
    t.vote(t.propose('fan 2', 'treat'), ['Bob'], [], 6);
    t.wait(10 * MINUTE - 1);
    expect(progress(t)).toBe(UNTOUCHED);
    t.wait(1);
    expect(progress(t)).toBe('turn 2, 4 left, miami');
    expect(t.open).toEqual([]);
  });

  test('leaves the discard to the host', () => {
    const hand = ['paris', 'essen', 'lima', 'lagos', 'cairo', 'delhi'];
    const t = new PaperTable({ players: [{ role: 'medic', hand }, { role: 'scientist' }] }, { votes: 'crowd' });
    t.vote(t.propose('Eve', 'drive miami'), [], [], 1);
    t.wait(HOUR);
    expect(t.match.pending.wait.kind).toBe('choice');
    expect(t.ask('Eve', { kind: 'play', moves: [moveFrom('discard paris')] })).toEqual({ why: 'not-yours', seat: 0 });
  });
});

describe('a plan that leaves a choice owed', () => {
  const FULL = ['paris', 'essen', 'lima', 'lagos', 'cairo', 'delhi', 'borrowed-time'];
  const overfilling = (settings: Partial<Settings>) =>
    new PaperTable(
      {
        players: [
          { role: 'medic', hand: ['atlanta', 'forecast'] },
          { role: 'scientist', hand: FULL },
        ],
        actionsLeft: 1,
      },
      settings,
      { edition: 'brink' },
    );

  test.each<Partial<Settings>>([{ votes: 'crowd' }, { votes: 'majority' }, { overdue: 'top-plan' }])(
    'ends the turn after the discard, under %j',
    (settings) => {
      const t = overfilling(settings);
      t.vote(t.propose('Bob', 'give atlanta to Bob'), ['Ann', 'Bob']);
      t.wait(8 * HOUR);
      expect([t.match.view.turn, t.match.pending.wait.kind]).toEqual([1, 'choice']);
      t.play('Bob', 'discard paris');
      expect(t.match.view.turn).toBe(2);
    },
  );

  test('ends the turn after a Forecast is ordered', () => {
    const t = overfilling({ votes: 'crowd' });
    t.vote(t.propose('Eve', 'forecast'), ['Ann']);
    t.wait(HOUR);
    t.play('Ann', `order ${t.match.secret.hidden.infectionDeck.slice(0, 6).join(' ')}`);
    expect(t.match.view.turn).toBe(2);
  });

  test('keeps the turn open for actions that are gained in place of the discard', () => {
    const t = overfilling({ votes: 'majority' });
    t.vote(t.propose('Bob', 'give atlanta to Bob'), ['Ann', 'Bob']);
    t.play('Bob', 'play borrowed-time');
    t.play('Ann', 'drive miami', 'drive bogota');
    expect(progress(t)).toBe('turn 1, 0 left, bogota');
  });

  test.each(['discard paris', 'borrowed time'])('takes “%s” from a host, and not from the crowd', (answer) => {
    const t = overfilling({ votes: 'crowd' });
    const plan = t.proposal(`give atlanta to Bob; ${answer}`);
    expect([t.ask('Eve', plan), t.ask('Bob', plan)]).toEqual([{ why: 'not-yours', seat: 1 }, null]);
  });
});

describe('overdue: top-plan', () => {
  test('plays the best-voted plan, by a fresh count, and ends the turn', () => {
    const t = tableOf(3, { overdue: 'top-plan' });
    t.vote(t.propose('Bob', 'drive chicago'), ['Bob']);
    t.react(t.propose('Cy', 'drive miami'), ['Bob', 'Cy']);
    t.wait(8 * HOUR - 1);
    expect(progress(t)).toBe(UNTOUCHED);
    t.wait(1);
    expect(progress(t)).toBe('turn 2, 4 left, miami');
  });

  test('waits if there is none, or only one that was voted down', () => {
    const t = tableOf(3, { overdue: 'top-plan' });
    t.vote(t.propose('Bob', 'drive chicago'), [], ['Cy']);
    t.wait(20 * HOUR);
    expect([progress(t), t.match.pending.call?.why]).toEqual([UNTOUCHED, 'overdue']);
  });
});

describe('the bot’s advice', () => {
  function botToMove(settings: Partial<Settings> = {}) {
    const t = tableOf(2, settings);
    t.must('Ann', { kind: 'offer-seat', seat: 0, to: BOT });
    const job = String(t.jobs[0]?.id);
    const advise = (...moves: string[]) =>
      t.report({ kind: 'advice', job, advice: { moves: moves.map(moveFrom), reasons: [] } });
    return { t, advise };
  }

  test('is played once', () => {
    const { t, advise } = botToMove();
    advise('treat blue');
    advise('treat blue');
    expect(progress(t)).toBe('turn 1, 3 left, atlanta');
  });

  test('is dropped if the seat was taken back meanwhile', () => {
    const { t, advise } = botToMove();
    t.must('Ann', { kind: 'join', seats: null });
    advise('treat blue');
    expect(progress(t)).toBe(UNTOUCHED);
  });

  test('is asked for again if consent was taken back meanwhile', () => {
    const { t, advise } = botToMove();
    t.must('Bob', { kind: 'settings', change: { consent: 'ask' } });
    advise('treat blue');
    expect(progress(t)).toBe(UNTOUCHED);
    expect(t.jobs).toMatchObject([{ kind: 'think', situation: { willing: [] } }]);
  });

  test('fails if it passes where a move is owed', () => {
    expect(() => botToMove().advise()).toThrow(/owes a move/);
  });
});
